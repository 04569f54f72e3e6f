#include "cli/open-scene.h"
#include "model/analysis/expect.h"
#include "model/document/number.h"
#include "model/map/files.h"
#include "model/schema/elements.h"
#include "render/battle/queries.h"
#include "render/battle/renderer.h"
#include "render/common/raster.h"
#include "render/map/renderer.h"
#include "render/ship/ship.h"

#include <glib/gi18n.h>

#define SHIP_PIXELS_PER_CELL 32
#define SHIP_MARGIN_CELLS 0.25
#define MIN_SCALE 0.001
#define MAX_SCALE 1000
#define MAP_OVERLAYS "depth cost passability route"
#define SCENE_WIDTH 1280
#define SCENE_HEIGHT 720

/* The comma-separated numbers of one option. */
typedef struct {
    int count; /* 0 where the option is absent. */
    double values[4];
} Numbers;

typedef enum { TICK, SCALE, SIZE, CAMERA, SELECT, PROBE, OPTION_COUNT } Option;

static const struct {
    const char *name;
    const char *syntax;
    int min_count;
    int max_count;
    double min;
    double max;
    bool is_integer;
    const char *help;
} options[OPTION_COUNT] = {
    [TICK] = {"tick", "N", 1, 1, 0, G_MAXINT32, true,
              N_("Draw a scene, or a map's animated tiles, at this tick")},
    [SCALE] = {"scale", "F", 1, 1, MIN_SCALE, MAX_SCALE, false,
               N_("Make the image this many times larger")},
    [SIZE] = {"size", "WIDTH,HEIGHT", 2, 2, 16, BN_RASTER_MAX_SIDE, true,
              N_("The size of a scene's image before scaling")},
    [CAMERA] = {"camera", "X,Y,ZOOM", 3, 3, -BN_MAX_COORDINATE, BN_MAX_COORDINATE, false,
                N_("Centre a scene on this cell, at ZOOM pixels a cell")},
    [SELECT] = {"select", "UNIT[,MODULE]", 1, 2, 1, 1e15, true,
                N_("Select the unit with this id, and perhaps one of its modules")},
    [PROBE] = {"probe", "X0,Y0,X1,Y1", 4, 4, -BN_MAX_COORDINATE, BN_MAX_COORDINATE, false,
               N_("Show the route between two cells")},
};

typedef struct {
    Numbers numbers[OPTION_COUNT];
    BnOverlays overlays;
    bool no_hud;
} Request;

static double get_option_value(const Request *request, Option option, int index, double fallback)
{
    return index < request->numbers[option].count ? request->numbers[option].values[index]
                                                  : fallback;
}

static bool parse_numbers(Option option, const char *text, Numbers *numbers)
{
    g_auto(GStrv) parts = g_strsplit(text, ",", -1);
    numbers->count = (int)g_strv_length(parts);
    if (numbers->count < options[option].min_count || numbers->count > options[option].max_count)
        return false;
    for (int i = 0; i < numbers->count; i++) {
        double *value = &numbers->values[i];
        if (!bn_number_parse(parts[i], value) || *value < options[option].min ||
            *value > options[option].max || (options[option].is_integer && *value != floor(*value)))
            return false;
    }
    return true;
}

static BnExit parse_options(const BnCommand *command, char *const *texts, Request *request)
{
    for (Option option = 0; option < OPTION_COUNT; option++)
        if (texts[option] && !parse_numbers(option, texts[option], &request->numbers[option]))
            return bn_command_report_usage_error(
                command,
                options[option].is_integer
                    ? _("--%s takes %s, in whole numbers from %s to %s, not '%s'")
                    : _("--%s takes %s, in numbers from %s to %s, not '%s'"),
                options[option].name, options[option].syntax,
                bn_number_format(options[option].min).text,
                bn_number_format(options[option].max).text, texts[option]);
    const double zoom = get_option_value(request, CAMERA, 2, 1);
    if (zoom < BN_MIN_ZOOM || zoom > BN_MAX_ZOOM)
        return bn_command_report_usage_error(
            command, _("the zoom must be from %s to %s pixels a cell"),
            bn_number_format(BN_MIN_ZOOM).text, bn_number_format(BN_MAX_ZOOM).text);
    return BN_EXIT_OK;
}

static BnExit parse_overlays(const BnCommand *command, char **lists, Request *request)
{
    for (char **list = lists; list && *list; list++) {
        g_auto(GStrv) names = g_strsplit(*list, ",", -1);
        for (char **name = names; *name; name++) {
            request->overlays |= bn_overlay_find_by_name(*name);
            if (bn_overlay_find_by_name(*name))
                continue;
            g_autofree char *known = bn_overlays_format(~0U);
            return bn_command_report_usage_error(command, _("unknown overlay '%s'; use one of: %s"),
                                                 *name, known);
        }
    }
    if (request->numbers[PROBE].count)
        request->overlays |= bn_overlay_find_by_name("route");
    return BN_EXIT_OK;
}

static BnPoints get_probe(const Request *request)
{
    const double *coordinates = request->numbers[PROBE].values;
    return (BnPoints){request->numbers[PROBE].count / 2,
                      {{coordinates[0], coordinates[1]}, {coordinates[2], coordinates[3]}}};
}

/* Overlays need a battle, so this creates one with no units on `map`. */
static bool draw_map_overlays(BnWorkspace *workspace, BnMap *map, const Request *request,
                              cairo_surface_t *image, BnProblems *problems)
{
    BnNode *root = bn_root_new("scene");
    bn_node_set(root, "map", map->path);
    g_autoptr(BnDocument) document = bn_document_new(map->path, root);
    g_autoptr(BnCompiled) scene = bn_compile_scene(workspace, document, problems);
    if (!scene)
        return false;
    g_autoptr(BnRun) run = bn_run_new(scene);
    const BnBounds box = bn_map_get_image_bounds(map);
    const double tile_width = map->geometry.tile_width;
    const double tile_height = map->geometry.tile_height;
    const BnBattleView view = {
        .run = run,
        .battle = bn_run_get_latest_battle(run),
        .camera = {box.left / tile_width, box.top / tile_height,
                   tile_width * get_option_value(request, SCALE, 0, 1),
                   cairo_image_surface_get_width(image),
                   (int)(cairo_image_surface_get_height(image) * tile_width / tile_height)},
        .overlays = request->overlays,
        .probe = get_probe(request),
    };
    g_autoptr(BnBattleRenderer) renderer = bn_battle_renderer_new(workspace);
    cairo_t *cr = cairo_create(image);
    cairo_scale(cr, 1, tile_height / tile_width);
    bn_battle_draw_terrain_overlays(renderer, cr, &view);
    cairo_destroy(cr);
    return true;
}

static cairo_surface_t *render_map(BnWorkspace *workspace, BnDocument *document,
                                   const Request *request, BnProblems *problems, GError **error)
{
    g_autoptr(BnMap) map = bn_map_get(workspace, document);
    cairo_surface_t *image =
        bn_map_render(map, get_option_value(request, SCALE, 0, 1),
                      get_option_value(request, TICK, 0, 0) / BN_TICKS_PER_SECOND, error);
    /* Checking second reuses the decoded images. */
    bn_map_check(workspace, document, NULL, problems);
    if (image && request->overlays && !draw_map_overlays(workspace, map, request, image, problems))
        g_clear_pointer(&image, cairo_surface_destroy);
    return image;
}

static cairo_surface_t *render_ship(BnWorkspace *workspace, BnDocument *document,
                                    const Request *request, BnProblems *problems, GError **error)
{
    g_autoptr(BnDesign) design = bn_design_get(workspace, document);
    const BnHull *hull = bn_design_get_hull(design);
    if (!hull) {
        bn_design_check(design, problems);
        return NULL;
    }
    bn_problems_add_all(problems, design->problems);
    const BnCamera camera = {hull->left - SHIP_MARGIN_CELLS, hull->top - SHIP_MARGIN_CELLS,
                             SHIP_PIXELS_PER_CELL * get_option_value(request, SCALE, 0, 1), 0, 0};
    cairo_surface_t *image =
        bn_raster_new(ceil((hull->width + 2 * SHIP_MARGIN_CELLS) * camera.scale),
                      ceil((hull->height + 2 * SHIP_MARGIN_CELLS) * camera.scale), error);
    if (!image)
        return NULL;
    cairo_t *cr = cairo_create(image);
    bn_paint_apply_camera(cr, &camera);
    bn_hull_draw(&(BnRenderStyle){bn_art_get(workspace), design->catalogue, hull->view, BN_CLEAR},
                 cr, hull, NULL);
    cairo_destroy(cr);
    return image;
}

/* Returns the scene's saved view, if any, overridden by `request`. Sets the size of `viewport`. */
static BnViewState choose_view(BnDocument *scene, const Request *request, BnCamera *viewport)
{
    BnViewState state;
    if (!bn_view_state_read(bn_document_get_root(scene), &state))
        state.overlays = BN_DEFAULT_OVERLAYS;
    const bool has_size = state.width > 0 && state.height > 0;
    viewport->width = (int)get_option_value(request, SIZE, 0, has_size ? state.width : SCENE_WIDTH);
    viewport->height =
        (int)get_option_value(request, SIZE, 1, has_size ? state.height : SCENE_HEIGHT);
    if (request->numbers[PROBE].count)
        state.probe = get_probe(request);
    if (request->numbers[SELECT].count)
        state.selection = (BnSelection){get_option_value(request, SELECT, 0, 0),
                                        fmin(get_option_value(request, SELECT, 1, 0), BN_MAX_ID)};
    if (request->numbers[CAMERA].count) {
        state.camera = BN_CAMERA_FREE;
        state.x = request->numbers[CAMERA].values[0];
        state.y = request->numbers[CAMERA].values[1];
        state.scale = request->numbers[CAMERA].values[2];
        state.width = state.height = 0;
    }
    return state;
}

static cairo_surface_t *render_scene(BnWorkspace *workspace, BnDocument *document,
                                     const Request *request, BnProblems *problems, GError **error)
{
    g_autoptr(BnCompiled) scene = bn_compile_scene(workspace, document, problems);
    bn_scene_check_extras(bn_document_get_root(document), problems);
    if (bn_problems_get_error_count(problems) > 0)
        return NULL;
    BnCamera viewport;
    const BnViewState state = choose_view(document, request, &viewport);
    const int tick = (int)get_option_value(request, TICK, 0, state.tick);
    g_autoptr(BnRun) run = bn_run_new(scene);
    bn_run_extend_with_progress(run, tick);
    const char *path = bn_document_get_path(document);
    if (bn_run_get_length(run) < tick)
        bn_problems_add_at(problems, BN_WARNING, path, 0,
                           _("the battle ends at tick %d, so that tick is drawn"),
                           bn_run_get_length(run));

    BnBattleView view =
        bn_battle_view_from_state(&state, run, tick, viewport.width, viewport.height);
    view.overlays |= request->overlays;
    if (request->no_hud)
        view.overlays &= ~bn_overlay_find_by_name("hud");
    if (request->numbers[SELECT].count &&
        bn_selection_resolve(view.battle, view.selection).kind == BN_UNIT_NONE)
        bn_problems_add_at(problems, BN_WARNING, path, 0,
                           _("no unit has the id that --select gives, so nothing is selected"));
    g_autoptr(BnBattleRenderer) renderer = bn_battle_renderer_new(workspace);
    return bn_battle_render(renderer, &view, get_option_value(request, SCALE, 0, 1), error);
}

static BnExit render_file(const BnCommand *command, const char *path, const char *output,
                          const Request *request)
{
    g_autoptr(BnWorkspace) workspace = NULL;
    g_autoptr(BnProblems) problems = bn_problems_new();
    BnDocument *document =
        bn_command_load_document(path, BN_DOCUMENT_UNKNOWN, &workspace, problems);
    if (!document)
        return bn_command_report_problems(problems);
    const BnDocumentKind kind = bn_document_get_kind(document);
    bool needs_scene =
        request->overlays & ~(kind == BN_DOCUMENT_MAP ? bn_overlays_parse(MAP_OVERLAYS) : 0);
    for (Option option = SIZE; option <= SELECT; option++)
        needs_scene |= request->numbers[option].count > 0;
    if (needs_scene && kind != BN_DOCUMENT_SCENE)
        return bn_command_report_usage_error(
            command,
            _("--size, --camera, --select and --overlay are for scenes, "
              "though a map takes these overlays: %s"),
            MAP_OVERLAYS);

    g_autoptr(GError) error = NULL;
    cairo_surface_t *image = NULL;
    if (kind == BN_DOCUMENT_MAP)
        image = render_map(workspace, document, request, problems, &error);
    else if (kind == BN_DOCUMENT_SHIP)
        image = render_ship(workspace, document, request, problems, &error);
    else if (kind == BN_DOCUMENT_SCENE)
        image = render_scene(workspace, document, request, problems, &error);
    else
        bn_problems_add_at(problems, BN_ERROR, path, 0,
                           _("this file has no image; name a map, a ship or a scene"));
    if (kind != BN_DOCUMENT_MAP)
        bn_image_report_failures(workspace, problems);
    if (error)
        bn_problems_add_at(problems, BN_ERROR, path, 0, "%s", error->message);
    if (image) {
        g_autoptr(GBytes) bytes = bn_raster_encode_png(image);
        cairo_surface_destroy(image);
        bn_command_write_file(output, bytes, problems);
    }
    return bn_command_report_problems(problems);
}

static BnExit run_render(const BnCommand *command, char **argv)
{
    g_autofree char *output = NULL;
    g_auto(GStrv) overlays = NULL;
    gboolean no_hud = false;
    char *texts[OPTION_COUNT] = {0};
    GOptionEntry entries[OPTION_COUNT + 4] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The image to write"), N_("OUT.png")},
        {"overlay", 0, 0, G_OPTION_ARG_STRING_ARRAY, &overlays,
         N_("Add an overlay; may be repeated"), N_("NAME")},
        {"no-hud", 0, 0, G_OPTION_ARG_NONE, &no_hud,
         N_("Omit a scene's health bars and gun markers"), NULL},
    };
    for (Option option = 0; option < OPTION_COUNT; option++)
        entries[3 + option] = (GOptionEntry){
            options[option].name,  0, 0, G_OPTION_ARG_STRING, &texts[option], options[option].help,
            options[option].syntax};

    g_auto(GStrv) files = bn_command_parse_arguments(command, argv, entries, 1, 1);
    Request request = {.no_hud = no_hud};
    BnExit status = files ? parse_options(command, texts, &request) : BN_EXIT_USAGE;
    for (Option option = 0; option < OPTION_COUNT; option++)
        g_free(texts[option]);
    if (status == BN_EXIT_OK)
        status = parse_overlays(command, overlays, &request);
    if (status != BN_EXIT_OK)
        return status;
    if (!bn_option_require_output(command, output))
        return BN_EXIT_USAGE;
    return render_file(command, files[0], output, &request);
}

const BnCommand bn_command_render = {
    "render",
    "FILE -o OUT.png [--tick N] [--overlay NAME] [--scale F]",
    N_("Draw a map, a ship or a scene"),
    run_render,
};
