#include "model/schema/replay-elements.h"

#include "model/document/number.h"
#include "model/schema/record.h"
#include "model/schema/view-state.h"

#include <glib/gi18n.h>

/* The largest id of a spawned unit. */
#define MAX_UNIT_ID 999999999999999.0
#define MAX_SCALE 4096
/* The size of an 8K screen. `render` allocates the size that an untrusted scene requests. */
#define MAX_WIDTH 7680
#define MAX_HEIGHT 4320

#define ROW(name_, type_, offset_, label_, help_, ...)                                             \
    {                                                                                              \
        .name = (name_), .type = (type_), .offset = (offset_), .label = (label_), .help = (help_), \
        __VA_ARGS__                                                                                \
    }
#define TEXT(name, label, help, required_)                                                         \
    ROW(name, BN_FIELD_TEXT, BN_NO_MEMBER, label, help, .required = (required_))
#define TICK(name, offset, label, help, default_)                                                  \
    ROW(name, BN_FIELD_INT, offset, label, help, .max = BN_LAST_TICK, .default_value = (default_))
#define UNIT(name, offset, label, help)                                                            \
    ROW(name, BN_FIELD_UNIT, offset, label, help, .max = MAX_UNIT_ID)
#define MODULE(offset, help)                                                                       \
    ROW("module", BN_FIELD_INT, offset, N_("Module"), help, .max = BN_MAX_ID)
#define CELLS(name, offset, label, help, min_)                                                     \
    ROW(name, BN_FIELD_REAL, offset, label, help, .min = (min_), .max = 2 * BN_MAX_COORDINATE,     \
        .unit = N_("cells"))
#define MIN_COORDINATE (-2 * BN_MAX_COORDINATE)

static const char *const expectation_kinds[] = {"wins",   "draw",    "alive", "dead",
                                                "within", "happens", "never", NULL};
static const char *const camera_modes[] = {"whole", "follow", "free", NULL};

#define OFFSET(member) offsetof(BnExpectation, member)
static const BnField expect_fields[] = {
    ROW("that", BN_FIELD_CHOICE, OFFSET(kind), N_("That"), N_("The condition that must hold."),
        .choices = expectation_kinds, .required = true),
    ROW("side", BN_FIELD_NAME, OFFSET(side), N_("Side"), N_("The id of the side that must win."),
        .required = false),
    UNIT("unit", OFFSET(unit), N_("Unit"),
         N_("The id of the unit that must be alive, dead or within the area.")),
    MODULE(OFFSET(module),
           N_("The id of one module of the unit or of the target, or 0 for the whole of it.")),
    TICK("tick", OFFSET(tick), N_("Tick"),
         N_("The tick at which the unit is checked. A second has 60 ticks."), 0),
    CELLS("x", OFFSET(x), N_("X"), N_("The left edge of the area."), MIN_COORDINATE),
    CELLS("y", OFFSET(y), N_("Y"), N_("The top edge of the area."), MIN_COORDINATE),
    CELLS("width", OFFSET(width), N_("Width"), N_("The width of the area."), 0),
    CELLS("height", OFFSET(height), N_("Height"), N_("The height of the area."), 0),
    ROW("event", BN_FIELD_CHOICE, OFFSET(event), N_("Event"),
        N_("The kind of event that must happen, or never happen."), .choices = bn_event_names),
    UNIT("source", OFFSET(source), N_("Source"),
         N_("The id of the source unit of the event, or 0 for any.")),
    UNIT("target", OFFSET(target), N_("Target"),
         N_("The id of the target unit of the event, or 0 for any.")),
    TICK("from", OFFSET(from), N_("From tick"), N_("Events before this tick do not count."), 0),
    TICK("by", OFFSET(by), N_("By tick"), N_("The last tick for the win, the draw or the event."),
         BN_LAST_TICK),
};
#undef OFFSET

static const BnField note_fields[] = {
    TICK("tick", offsetof(BnNote, tick), N_("Tick"), N_("The tick that the note refers to."), 0),
    UNIT("unit", offsetof(BnNote, unit), N_("Unit"),
         N_("The id of the unit that it is about, or 0 for none.")),
};

#define OFFSET(member) offsetof(BnViewState, member)
static const BnField view_fields[] = {
    TICK("tick", OFFSET(tick), N_("Tick"), N_("The scene opens paused at this tick."), 0),
    ROW("camera", BN_FIELD_CHOICE, OFFSET(camera), N_("Camera"),
        N_("Whether it shows the whole battle, follows the selection, or is positioned manually."),
        .choices = camera_modes),
    CELLS("x", OFFSET(x), N_("X"), N_("The middle of the image, from the left."), MIN_COORDINATE),
    CELLS("y", OFFSET(y), N_("Y"), N_("The middle of the image, from the top."), MIN_COORDINATE),
    ROW("scale", BN_FIELD_REAL, OFFSET(scale), N_("Scale"),
        N_("Pixels per cell, or 0 to fit the battle."), .max = MAX_SCALE),
    ROW("width", BN_FIELD_INT, OFFSET(width), N_("Width"),
        N_("The width of the image in pixels, or 0 for any."), .max = MAX_WIDTH),
    ROW("height", BN_FIELD_INT, OFFSET(height), N_("Height"),
        N_("The height of the image in pixels, or 0 for any."), .max = MAX_HEIGHT),
    ROW("fills-window", BN_FIELD_BOOL, OFFSET(fills_window), N_("Fills the window"),
        N_("Whether the battle was shown without the editors."), .max = 1),
    ROW("probe", BN_FIELD_POINTS, OFFSET(probe), N_("Route probe"),
        N_("The two ends of the route probe."), .min = MIN_COORDINATE, .max = 2 * BN_MAX_COORDINATE,
        .unit = N_("cells")),
    UNIT("unit", OFFSET(selection.unit), N_("Unit"),
         N_("The id of the selected unit, or 0 for none.")),
    MODULE(OFFSET(selection.module), N_("The id of its selected module, or 0 for none.")),
    TEXT("overlays", N_("Overlays"), N_("The names of the visible overlays, separated by spaces."),
         false),
};
#undef OFFSET

static const BnField saved_fields[] = {
    ROW("rules", BN_FIELD_INT, 0, N_("Rules"),
        N_("The version of the rules that gave the checkpoints."), .max = INT32_MAX,
        .required = true),
    TEXT("program", N_("Program"), N_("The version of Ballonet that saved it."), false),
    TEXT("packs", N_("Packs"), N_("The packs that its files were taken from."), false),
};

const char *const bn_part_names[] = {"ships", "modules", "troops", "shots"};

static const BnField checkpoint_fields[] = {
    ROW("tick", BN_FIELD_INT, 0, N_("Tick"), N_("The tick at which the hashes were computed."),
        .max = BN_LAST_TICK, .required = true),
    TEXT("ships", N_("Ships"), N_("The hash of the ships, as 16 hex digits."), true),
    TEXT("modules", N_("Modules"), N_("The hash of the modules, as 16 hex digits."), true),
    TEXT("troops", N_("Troops"), N_("The hash of the troops, as 16 hex digits."), true),
    TEXT("shots", N_("Shots"), N_("The hash of the shots, as 16 hex digits."), true),
};

static const BnField file_fields[] = {
    TEXT("path", N_("Path"), N_("The path of the file, relative to a pack's directory."), true),
};

#define TABLE(element, size, fields)                                                               \
    {                                                                                              \
        element, size, fields, .count = G_N_ELEMENTS(fields)                                       \
    }

const BnTable bn_expect_table = TABLE("expect", sizeof(BnExpectation), expect_fields);
const BnTable bn_note_table = TABLE("note", sizeof(BnNote), note_fields);
const BnTable bn_view_table = TABLE("view", sizeof(BnViewState), view_fields);
const BnTable bn_saved_table = TABLE("saved", sizeof(int32_t), saved_fields);
const BnTable bn_checkpoint_table = TABLE("checkpoint", sizeof(int32_t), checkpoint_fields);
const BnTable bn_image_table = {.element = "picture"};
const BnTable bn_file_table = TABLE("file", 0, file_fields);

BnNode *bn_scene_get_saved_element(const BnNode *scene)
{
    return bn_node_is(scene, "scene") ? bn_node_get_child(scene, "saved") : NULL;
}

BnNode *bn_scene_find_insertion_point(const BnNode *scene, const char *name)
{
    static const char *const element_order[] = {"order", "expect", "note", "view", "saved", NULL};
    const char *const *later_names = element_order;
    while (*later_names && !g_str_equal(*later_names++, name))
        continue;
    BnNode *insertion_point = NULL;
    for (BnNode *child = scene->last; child && !bn_node_is(child, name); child = child->previous) {
        if (bn_node_is(child, NULL) && g_strv_contains(later_names, child->name))
            insertion_point = child;
    }
    return insertion_point;
}

BnNode *bn_note_new(BnNote note, const char *text)
{
    BnNode *node = bn_node_new_element("note", NULL);
    bn_node_set_number(node, "tick", note.tick);
    if (note.unit)
        bn_node_set_number(node, "unit", (double)note.unit);
    bn_node_insert(node, NULL, bn_node_new(BN_NODE_TEXT, text));
    return node;
}

BnNote bn_note_read(const BnNode *node)
{
    BnNote note;
    bn_record_read(&bn_note_table, node, NULL, &note, NULL);
    return note;
}

bool bn_view_state_read(const BnNode *scene, BnViewState *state)
{
    const BnNode *view = bn_node_get_child(scene, "view");
    bn_table_set_defaults(&bn_view_table, state);
    if (view)
        bn_record_apply(&bn_view_table, view, NULL, state, NULL);
    state->overlays = bn_node_get(view, "overlays");
    return view != NULL;
}

BnNode *bn_view_state_to_node(const BnViewState *state)
{
    BnNode *node = bn_node_new_element("view", NULL);
    bn_node_set_number(node, "tick", state->tick);
    bn_node_set(node, "camera", camera_modes[state->camera]);
    if (state->scale > 0) {
        bn_node_set(node, "x", bn_number_format_float(state->x).text);
        bn_node_set(node, "y", bn_number_format_float(state->y).text);
        bn_node_set(node, "scale", bn_number_format_float(state->scale).text);
    }
    if (state->width > 0) {
        bn_node_set_number(node, "width", MIN(state->width, MAX_WIDTH));
        bn_node_set_number(node, "height", MIN(state->height, MAX_HEIGHT));
    }
    if (state->fills_window)
        bn_node_set(node, "fills-window", "true");
    g_autofree char *probe = bn_points_format(&state->probe);
    if (*probe)
        bn_node_set(node, "probe", probe);
    if (state->selection.unit)
        bn_node_set_number(node, "unit", (double)state->selection.unit);
    if (state->selection.module)
        bn_node_set_number(node, "module", state->selection.module);
    if (state->overlays && *state->overlays)
        bn_node_set(node, "overlays", state->overlays);
    return node;
}
