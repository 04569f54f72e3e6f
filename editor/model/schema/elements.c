#include "model/schema/elements.h"

#include "ballonet/scene.h"
#include "ballonet/stats.h"
#include "model/schema/replay-elements.h"

#include <glib/gi18n.h>

#define ROW(name_, type_, label_, help_)                                                           \
    .name = (name_), .type = (type_), .offset = BN_NO_MEMBER, .label = (label_), .help = (help_)

#define FORMAT_ROW                                                                                 \
    ROW("format", BN_FIELD_INT, N_("Format"), N_("The version of the file's format.")),            \
        .min = 1, .max = BN_MAX_FORMAT_VERSION, .default_value = BN_BASE_FORMAT_VERSION,           \
        .required = true
#define NEXT_ID_ROW                                                                                \
    ROW("next-id", BN_FIELD_INT, N_("Next id"),                                                    \
        N_("The next id to allocate. Lower ids are never reused. It requires format 2.")),         \
        .min = 1, .max = BN_MAX_ID, .default_value = 1
#define NAME_ROW ROW("name", BN_FIELD_TEXT, N_("Name"), N_("The display name."))
#define DESCRIPTION_ROW                                                                            \
    ROW("description", BN_FIELD_TEXT, N_("Description"), N_("A short description."))
#define IMAGE_ROW                                                                                  \
    ROW("picture", BN_FIELD_TEXT, N_("Image"),                                                     \
        N_("An SVG or PNG file, as a path from the pack's directory."))

/* Each array of rows ends with a zeroed row. */

static const BnField root_rows[] = {{FORMAT_ROW}, {0}};

static const BnField titled_rows[] = {{FORMAT_ROW}, {NAME_ROW}, {DESCRIPTION_ROW}, {0}};

static const BnField record_rows[] = {
    {.name = "id",
     .type = BN_FIELD_NAME,
     .offset = 0,
     .label = N_("Id"),
     .help = N_("The identifier in files. It is unique among the records of a kind."),
     .required = true},
    {NAME_ROW},
    {ROW("parent", BN_FIELD_REFERENCE, N_("Parent"),
         N_("The record from which it inherits every value that it does not set."))},
    {ROW("override", BN_FIELD_BOOL, N_("Override"),
         N_("Changes the given values of a record that a dependency has."))},
    {ROW("remove", BN_FIELD_BOOL, N_("Remove"), N_("Removes a record that a dependency has."))},
    {ROW("category", BN_FIELD_TEXT, N_("Category"),
         N_("The heading that palettes show it under."))},
    {DESCRIPTION_ROW},
    {IMAGE_ROW},
    {0},
};

static const BnField module_rows[] = {
    {ROW("bonus", BN_FIELD_NAME, N_("Needs bonus"),
         N_("The bonus, such as a coat of arms, that a side needs to build it."))},
    {0},
};

static const BnField ship_rows[] = {{NEXT_ID_ROW}, {0}};

static const BnField scene_rows[] = {
    {ROW("map", BN_FIELD_TEXT, N_("Map"),
         N_("The id of a map in the pack, or the path of a .tmx file from this one.")),
     .required = true},
    {ROW("unlock-all", BN_FIELD_BOOL, N_("Unlock everything"),
         N_("Lets every side use modules that need a bonus."))},
    {NEXT_ID_ROW},
    {0},
};

static const BnField side_rows[] = {
    {ROW("id", BN_FIELD_NAME, N_("Id"),
         N_("The identifier of the side in results and expectations.")),
     .required = true},
    {NAME_ROW},
    {ROW("colour", BN_FIELD_COLOUR, N_("Colour"),
         N_("The colour of its flags, uniforms and markers."))},
    {ROW("bonuses", BN_FIELD_TEXT, N_("Bonuses"), N_("Its bonuses, separated by spaces."))},
    {0},
};

static const BnField pack_rows[] = {
    {ROW("id", BN_FIELD_NAME, N_("Id"),
         N_("The identifier by which other packs refer to this one.")),
     .required = true},
    {ROW("version", BN_FIELD_TEXT, N_("Version"), N_("Integers separated by dots: 1.2.0.")),
     .required = true},
    {ROW("authors", BN_FIELD_TEXT, N_("Authors"), N_("The authors of the pack."))},
    {ROW("licence", BN_FIELD_TEXT, N_("Licence"), N_("The terms on which others may use it."))},
    {IMAGE_ROW},
    {0},
};

static const BnField depends_rows[] = {
    {ROW("pack", BN_FIELD_NAME, N_("Pack"), N_("The id of the dependency.")), .required = true},
    {ROW("min", BN_FIELD_TEXT, N_("From version"), N_("The minimum version, inclusive."))},
    {ROW("below", BN_FIELD_TEXT, N_("Below version"), N_("The maximum version, exclusive."))},
    {0},
};

static const BnField override_rows[] = {
    {ROW("file", BN_FIELD_TEXT, N_("File"),
         N_("A ship, map, scene or image of this pack that replaces a dependency's.")),
     .required = true},
    {0},
};

static const BnField translation_rows[] = {
    {ROW("language", BN_FIELD_TEXT, N_("Language"), N_("A code such as de or pt_BR.")),
     .required = true},
    {NAME_ROW},
    {DESCRIPTION_ROW},
    {0},
};

static BnElement elements[BN_ELEMENT_COUNT];

static void append_rows(GArray *fields, const BnField *rows)
{
    for (; rows && rows->name; rows++)
        g_array_append_vals(fields, rows, 1);
}

static void add_child(BnElement *parent, const BnElement *child)
{
    int count = 0;
    while (parent->children[count])
        count++;
    g_assert(count < BN_MAX_CHILD_KINDS);
    parent->children[count] = child;
}

/* Gives `element` the key and lists of `table`, and a child element for each list, recursively. */
static void define_lists(BnElement *element, const BnTable *table)
{
    element->table.key = table->key;
    element->table.lists = table->lists;
    element->table.list_count = table->list_count;
    for (int i = 0; i < table->list_count; i++) {
        BnElement *child = g_new0(BnElement, 1);
        child->table = *table->lists[i].table;
        define_lists(child, table->lists[i].table);
        add_child(element, child);
    }
}

/* Concatenates the three sets of rows, any of which may be NULL. Returns the element's rows. */
static BnField *define_element(int kind, const char *name, const BnField *common_rows,
                               const BnField *own_rows, const BnTable *sim_table)
{
    GArray *fields = g_array_new(FALSE, FALSE, sizeof(BnField));
    append_rows(fields, common_rows);
    append_rows(fields, own_rows);
    if (sim_table)
        g_array_append_vals(fields, sim_table->fields, sim_table->count);
    const int count = (int)fields->len;
    BnField *rows = (BnField *)g_array_free(fields, FALSE);
    elements[kind].table = (BnTable){name, sim_table ? sim_table->size : 0, rows, .count = count};
    if (sim_table)
        define_lists(&elements[kind], sim_table);
    return rows;
}

static void add_child_element(int parent, int child)
{
    add_child(&elements[parent], &elements[child]);
}

static void define_stats(void)
{
    define_element(BN_ELEMENT_STATS, "stats", root_rows, NULL, NULL);
    for (int kind = 0; kind < BN_STAT_KIND_COUNT; kind++) {
        BnField *rows =
            define_element(kind, bn_kind_get_name(kind), record_rows,
                           kind == BN_KIND_MODULE ? module_rows : NULL, bn_stats_get_table(kind));
        rows[bn_table_find_field(&elements[kind].table, "parent") - rows].kind = kind;
        add_child_element(BN_ELEMENT_STATS, kind);
        add_child_element(kind, BN_ELEMENT_TRANSLATION);
    }
}

static void define_ships(void)
{
    define_element(BN_ELEMENT_SHIP, "ship", titled_rows, ship_rows, &bn_blueprint_table);
    add_child_element(BN_ELEMENT_SHIP, BN_ELEMENT_TRANSLATION);
}

static void define_scenes(void)
{
    define_element(BN_ELEMENT_SCENE, "scene", titled_rows, scene_rows, &bn_scene_table);
    define_element(BN_ELEMENT_SIDE, "side", NULL, side_rows, NULL);
    define_element(BN_ELEMENT_SCENE_SHIP, "ship", NULL, NULL, &bn_scene_ship_table);
    define_element(BN_ELEMENT_SCENE_TROOP, "troop", NULL, NULL, &bn_scene_troop_table);
    define_element(BN_ELEMENT_ORDER, "order", NULL, NULL, &bn_order_table);
    add_child_element(BN_ELEMENT_SCENE, BN_ELEMENT_SIDE);
    add_child_element(BN_ELEMENT_SCENE, BN_ELEMENT_SCENE_TROOP);
    add_child_element(BN_ELEMENT_SCENE, BN_ELEMENT_ORDER);
    add_child_element(BN_ELEMENT_SCENE, BN_ELEMENT_TRANSLATION);
    add_child_element(BN_ELEMENT_SIDE, BN_ELEMENT_SCENE_SHIP);
    add_child_element(BN_ELEMENT_SIDE, BN_ELEMENT_SCENE_TROOP);
    add_child_element(BN_ELEMENT_SIDE, BN_ELEMENT_TRANSLATION);
}

static void define_saved_scenes(void)
{
    static const struct {
        BnElementKind kind;
        BnElementKind parent;
        const BnTable *table;
        bool allows_any_content;
    } parts[] = {
        {BN_ELEMENT_EXPECT, BN_ELEMENT_SCENE, &bn_expect_table, false},
        {BN_ELEMENT_NOTE, BN_ELEMENT_SCENE, &bn_note_table, true},
        {BN_ELEMENT_VIEW, BN_ELEMENT_SCENE, &bn_view_table, false},
        {BN_ELEMENT_SAVED, BN_ELEMENT_SCENE, &bn_saved_table, false},
        {BN_ELEMENT_CHECKPOINT, BN_ELEMENT_SAVED, &bn_checkpoint_table, false},
        {BN_ELEMENT_IMAGE, BN_ELEMENT_SAVED, &bn_image_table, true},
        {BN_ELEMENT_FILE, BN_ELEMENT_SAVED, &bn_file_table, true},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        define_element(parts[i].kind, parts[i].table->element, NULL, NULL, parts[i].table);
        elements[parts[i].kind].allows_any_content = parts[i].allows_any_content;
        add_child_element(parts[i].parent, parts[i].kind);
    }
}

static void define_packs(void)
{
    define_element(BN_ELEMENT_PACK, "pack", titled_rows, pack_rows, NULL);
    define_element(BN_ELEMENT_DEPENDS, "depends", NULL, depends_rows, NULL);
    define_element(BN_ELEMENT_OVERRIDE, "override", NULL, override_rows, NULL);
    define_element(BN_ELEMENT_TRANSLATION, "translation", NULL, translation_rows, NULL);
    add_child_element(BN_ELEMENT_PACK, BN_ELEMENT_DEPENDS);
    add_child_element(BN_ELEMENT_PACK, BN_ELEMENT_OVERRIDE);
    add_child_element(BN_ELEMENT_PACK, BN_ELEMENT_TRANSLATION);
}

const BnElement *bn_element_get(BnElementKind kind)
{
    static size_t is_defined;
    g_assert(kind < BN_ELEMENT_COUNT);
    if (g_once_init_enter(&is_defined)) {
        define_stats();
        define_ships();
        define_scenes();
        define_saved_scenes();
        define_packs();
        g_once_init_leave(&is_defined, 1);
    }
    return &elements[kind];
}

const BnElement *bn_get_pack_schema(void)
{
    return bn_element_get(BN_ELEMENT_PACK);
}

const BnElement *bn_get_stats_schema(void)
{
    return bn_element_get(BN_ELEMENT_STATS);
}

const BnElement *bn_get_ship_schema(void)
{
    return bn_element_get(BN_ELEMENT_SHIP);
}

const BnElement *bn_get_scene_schema(void)
{
    return bn_element_get(BN_ELEMENT_SCENE);
}

#define SCHEMA_GETTER(kind, name, schema, ...)                                                     \
    BN_IF_OWN_SCHEMA(schema, [kind] = bn_get_##name##_schema, )

const BnElement *bn_element_get_root(BnDocumentKind kind)
{
    static const BnElement *(*const getters[BN_DOCUMENT_KIND_COUNT])(void) = {
        BN_DOCUMENT_KINDS(SCHEMA_GETTER)};
    g_assert(kind < BN_DOCUMENT_KIND_COUNT);
    return getters[kind] ? getters[kind]() : NULL;
}

BnNode *bn_root_new(const char *name)
{
    return bn_node_new_element(name, "format", G_STRINGIFY(BN_BASE_FORMAT_VERSION), NULL);
}

/* The elements and attributes that need a later format version. */
static const struct {
    const char *element;
    const char *attribute; /* NULL for the element itself. */
    int format;
} format_additions[] = {
    {"ship", "next-id", 2},
    {"scene", "next-id", 2},
};

static int get_required_format(const BnNode *element)
{
    int format = BN_BASE_FORMAT_VERSION;
    for (size_t i = 0; i < G_N_ELEMENTS(format_additions); i++) {
        const char *attribute = format_additions[i].attribute;
        if (bn_node_is(element, format_additions[i].element) &&
            (!attribute || bn_node_get(element, attribute)))
            format = MAX(format, format_additions[i].format);
    }
    BN_FOR_EACH_CHILD (child, element, NULL) {
        const int required = get_required_format(child);
        format = MAX(format, required);
    }
    return format;
}

void bn_edit_update_format(BnHistory *history, BnNode *root)
{
    const int format = get_required_format(root);
    if (bn_record_get_number(root, "format", 0) != format)
        bn_edit_set_number(history, root, "format", format);
}

const BnTable *bn_element_get_stats_table(BnKind kind)
{
    return &bn_element_get((BnElementKind)kind)->table;
}

bool bn_field_is_inherited(const BnField *field)
{
    static const char *const own_rows[] = {"id", "name", "parent", "override", "remove", NULL};
    return !g_strv_contains(own_rows, field->name);
}

bool bn_field_is_editable(const BnField *field)
{
    static const char *const internal_names[] = {"format", "next-id", "override", "remove", NULL};
    return !g_strv_contains(internal_names, field->name);
}

bool bn_element_check_children(const BnElement *element, const BnNode *node, BnProblems *problems)
{
    if (!node->first || element->allows_any_content)
        return true;
    const char *names[BN_MAX_CHILD_KINDS + 1] = {NULL};
    for (int i = 0; element->children[i]; i++)
        names[i] = element->children[i]->table.element;
    bool is_valid = bn_record_check_children(node, names, problems);
    BN_FOR_EACH_CHILD (translation, node, "translation")
        is_valid &= bn_element_read(bn_element_get(BN_ELEMENT_TRANSLATION), translation, NULL, NULL,
                                    problems);
    return is_valid;
}

bool bn_element_read(const BnElement *element, const BnNode *node, const BnResolver *resolver,
                     void *record, BnProblems *problems)
{
    const bool is_valid = bn_record_read(&element->table, node, resolver, record, problems);
    return bn_element_check_children(element, node, problems) && is_valid;
}
