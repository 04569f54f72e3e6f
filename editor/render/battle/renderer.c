#include "render/battle/renderer.h"

#include "render/battle/frame.h"
#include "render/common/raster.h"
#include "render/common/sky.h"
#include "render/map/renderer.h"

#define VOID_COLOUR 0xFF12202EU
#define OUTSIDE_SHADE_COLOUR 0x2412202EU
#define MAX_DETAILED_SHIPS 16
#define GROUND_SAMPLES 32
/* Cells above the ground that trees and houses reach. */
#define SCENERY_HEIGHT 7

#define EDGE_BLOCK_PIXELS 128

/* The image of the ground beyond one edge of a side map, and its cache key. */
typedef struct {
    cairo_surface_t *image;
    BnMap *map;
    BnBox box;
    double density;
} EdgeCache;

struct BnBattleRenderer {
    BnWorkspace *workspace;
    BnMapRenderer *map;
    BnSky *sky;
    BnFleetCache *fleet;
    BnFleetCache *ghost_fleet;
    BnPathCache *paths;
    BnMapRenderer *edge_map;
    EdgeCache edge_caches[2];
};

BnBattleView bn_battle_view_from_state(const BnViewState *state, BnRun *run, int tick, int width,
                                       int height)
{
    BnBattleView view = {.run = run,
                         .battle = bn_run_seek(run, tick),
                         .camera = {.width = width, .height = height},
                         .overlays = bn_overlays_parse(state->overlays),
                         .selection = state->selection,
                         .probe = state->probe};
    bn_view_state_apply_camera(state, view.battle, &view.camera);
    return view;
}

BnBattleRenderer *bn_battle_renderer_new(BnWorkspace *workspace)
{
    BnBattleRenderer *renderer = g_new(BnBattleRenderer, 1);
    *renderer = (BnBattleRenderer){.workspace = workspace,
                                   .map = bn_map_renderer_new(),
                                   .sky = bn_sky_new(),
                                   .fleet = bn_fleet_cache_new(),
                                   .ghost_fleet = bn_fleet_cache_new(),
                                   .paths = bn_path_cache_new(),
                                   .edge_map = bn_map_renderer_new()};
    return renderer;
}

static void clear_edge_cache(EdgeCache *edge_cache)
{
    g_clear_pointer(&edge_cache->image, cairo_surface_destroy);
    g_clear_pointer(&edge_cache->map, bn_map_unref);
}

void bn_battle_renderer_free(BnBattleRenderer *renderer)
{
    bn_map_renderer_free(renderer->map);
    bn_sky_free(renderer->sky);
    bn_fleet_cache_free(renderer->fleet);
    bn_fleet_cache_free(renderer->ghost_fleet);
    bn_path_cache_free(renderer->paths);
    bn_map_renderer_free(renderer->edge_map);
    clear_edge_cache(&renderer->edge_caches[0]);
    clear_edge_cache(&renderer->edge_caches[1]);
    g_free(renderer);
}

static void set_battle(BnFrame *frame, BnRun *run, const BnBattle *battle)
{
    frame->run = run;
    frame->battle = battle;
    frame->scene = bn_run_get_scene(run);
    frame->parts = bn_setup_parts(frame->scene->setup);
    frame->is_top_view = frame->parts->terrain.view == BN_VIEW_TOP;
    frame->tick = bn_battle_tick(battle);
    frame->seconds = (double)frame->tick / BN_TICKS_PER_SECOND;
    frame->ships = bn_battle_ships(battle, &frame->ship_count);
    frame->troops = bn_battle_get_troops(battle, &frame->troop_count);
    frame->is_low_detail =
        frame->camera.scale < BN_CLOSE_SCALE && frame->ship_count > MAX_DETAILED_SHIPS;
    frame->selected = bn_selection_resolve(battle, frame->view->selection);
}

BnFrame bn_frame_derive_ghost(const BnFrame *frame)
{
    BnFrame ghost = *frame;
    ghost.fleet = frame->ghost_fleet;
    set_battle(&ghost, frame->view->ghost, frame->view->ghost_battle);
    return ghost;
}

BnRenderStyle bn_frame_get_style(const BnFrame *frame, int32_t side)
{
    return (BnRenderStyle){frame->art, frame->scene->catalogue, frame->parts->terrain.view,
                           side == BN_NONE ? BN_CLEAR : bn_side_get_tint(frame->scene, side)};
}

BnPoint bn_frame_snap_point(const BnFrame *frame, BnPoint point)
{
    return (BnPoint){round(point.x * frame->density) / frame->density,
                     round(point.y * frame->density) / frame->density};
}

void bn_frame_push_ship_transform(const BnFrame *frame, const BnShip *ship)
{
    BnTransform transform = ship->transform;
    if (!frame->is_top_view)
        transform.origin = bn_frame_snap_point(frame, transform.origin);
    cairo_save(frame->cr);
    bn_paint_apply_transform(frame->cr, &transform);
}

const BnEvent *bn_frame_get_events(const BnFrame *frame, double seconds, int *count)
{
    const int first = frame->tick - (int)(seconds * BN_TICKS_PER_SECOND);
    return bn_run_get_events(frame->run, MAX(first, 0), frame->tick, count);
}

typedef struct {
    double mean;
    double highest;
} GroundHeight;

/* Returns the mean and the highest y of the ground or water surface of a side map. */
static GroundHeight measure_ground(const BnTerrain *terrain)
{
    GroundHeight ground = {0, INFINITY};
    for (int i = 0; i < GROUND_SAMPLES; i++) {
        const int32_t x = terrain->left + (int32_t)(terrain->width * (i + 0.5) / GROUND_SAMPLES);
        int32_t y = terrain->top + terrain->height;
        while (y > terrain->top && (bn_terrain_get_rule(terrain, x, y - 1)->solid ||
                                    bn_terrain_get_rule(terrain, x, y - 1)->water))
            y--;
        ground.mean += (double)y / GROUND_SAMPLES;
        ground.highest = fmin(ground.highest, y);
    }
    return ground;
}

/* An object that spawns a boat is hidden, since the boat is drawn at its current position. */
static bool is_boat_object(const BnMapObject *object, gpointer catalogue)
{
    const BnRecord *type = bn_catalogue_find(catalogue, BN_KIND_TROOP, object->class_name);
    return type && ((const BnTroopStats *)type->stats)->ground.seats > 0;
}

static void draw_map(BnMapRenderer *renderer, cairo_t *cr, const BnFrame *frame)
{
    BnMap *map = frame->scene->map;
    const BnMapStyle style = {.seconds = frame->seconds,
                              .objects = true,
                              .parallax = true,
                              .hides = is_boat_object,
                              .hides_data = frame->scene->catalogue};
    cairo_save(cr);
    cairo_scale(cr, 1.0 / map->geometry.tile_width, 1.0 / map->geometry.tile_height);
    bn_map_draw(renderer, cr, map, &style);
    cairo_restore(cr);
}

/* Renders the mirror image of the map inside the x coordinate `edge`, at tick 0. */
static void render_edge(BnBattleRenderer *renderer, const BnFrame *frame, EdgeCache *edge_cache,
                        BnBox box, float edge)
{
    BnFrame static_frame = *frame;
    static_frame.seconds = 0;
    const BnArea area = bn_box_to_area(box);
    const int width = (int)round(area.width * frame->density);
    const int height = (int)round(area.height * frame->density);
    cairo_surface_t *source = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cairo_t *cr = cairo_create(source);
    bn_paint_apply_camera(
        cr, &(BnCamera){.x = 2 * edge - box.right, .y = box.top, .scale = frame->density});
    draw_map(renderer->edge_map, cr, &static_frame);
    cairo_destroy(cr);

    clear_edge_cache(edge_cache);
    *edge_cache = (EdgeCache){cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height),
                              bn_map_ref(frame->scene->map), box, frame->density};
    cr = cairo_create(edge_cache->image);
    cairo_scale(cr, -1, 1);
    cairo_set_source_surface(cr, source, -width, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(source);
}

/* Continues a side map beyond `edge` with its shaded mirror image, so that the ground has no
 * visible end. `band` is the visible area outside the map. */
static void draw_edge(BnBattleRenderer *renderer, const BnFrame *frame, EdgeCache *edge_cache,
                      BnBox band, float edge, float top)
{
    if (band.left >= band.right)
        return;
    /* Aligned to blocks, so that small pans reuse the image. */
    const double block = EDGE_BLOCK_PIXELS / frame->density;
    const BnBox box = {edge + floor((band.left - edge) / block) * block,
                       fmax(floor(band.top / block) * block, top),
                       edge + ceil((band.right - edge) / block) * block,
                       ceil(band.bottom / block) * block};
    if (box.top < box.bottom) {
        if (edge_cache->map != frame->scene->map || edge_cache->density != frame->density ||
            box.left != edge_cache->box.left || box.top != edge_cache->box.top ||
            box.right != edge_cache->box.right || box.bottom != edge_cache->box.bottom)
            render_edge(renderer, frame, edge_cache, box, edge);
        bn_paint_image(frame->cr, edge_cache->image, bn_box_to_area(box), 1);
    }
    bn_paint_box(frame->cr, bn_box_to_area(band), OUTSIDE_SHADE_COLOUR);
}

static void draw_outside_map(BnBattleRenderer *renderer, const BnFrame *frame, GroundHeight ground)
{
    const BnTerrain *terrain = &frame->parts->terrain;
    const BnPoint low =
        bn_frame_snap_point(frame, (BnPoint){terrain->left, ground.highest - SCENERY_HEIGHT});
    const BnPoint high = bn_frame_snap_point(
        frame, (BnPoint){terrain->left + terrain->width, terrain->top + terrain->height});
    const BnBox view = frame->visible;
    draw_edge(renderer, frame, &renderer->edge_caches[0],
              (BnBox){view.left, view.top, bn_min(low.x, view.right), view.bottom}, low.x, low.y);
    draw_edge(renderer, frame, &renderer->edge_caches[1],
              (BnBox){bn_max(high.x, view.left), view.top, view.right, view.bottom}, high.x, low.y);
    if (high.y < view.bottom)
        bn_paint_box(
            frame->cr,
            bn_box_to_area((BnBox){view.left, bn_max(high.y, view.top), view.right, view.bottom}),
            VOID_COLOUR);
}

static BnFrame begin_frame(BnBattleRenderer *renderer, cairo_t *cr, const BnBattleView *view)
{
    BnFrame frame = {.cr = cr,
                     .view = view,
                     .art = bn_art_get(renderer->workspace),
                     .fleet = renderer->fleet,
                     .ghost_fleet = renderer->ghost_fleet,
                     .paths = renderer->paths,
                     .camera = view->camera,
                     .density = bn_paint_get_density(cr) * view->camera.scale};
    frame.camera.x = round(frame.camera.x * frame.density) / frame.density;
    frame.camera.y = round(frame.camera.y * frame.density) / frame.density;
    const BnArea area = bn_camera_get_visible_area(&frame.camera);
    frame.visible = (BnBox){area.x, area.y, area.x + area.width, area.y + area.height};
    set_battle(&frame, view->run, view->battle);
    return frame;
}

void bn_battle_draw(BnBattleRenderer *renderer, cairo_t *cr, const BnBattleView *view)
{
    const BnFrame frame = begin_frame(renderer, cr, view);
    const GroundHeight ground = measure_ground(&frame.parts->terrain);
    const BnArea viewport = {0, 0, view->camera.width, view->camera.height};
    if (frame.is_top_view)
        bn_paint_box(cr, viewport, VOID_COLOUR);
    else
        bn_sky_draw(renderer->sky, cr, &frame.camera, ground.mean, frame.seconds);

    cairo_save(cr);
    bn_paint_apply_camera(cr, &frame.camera);
    draw_map(renderer->map, cr, &frame);
    if (frame.is_top_view)
        bn_draw_wakes(&frame);
    else
        draw_outside_map(renderer, &frame, ground);
    bn_draw_overlays(&frame, BN_DEPTH_UNDER_UNITS);
    bn_draw_debris(&frame);
    bn_draw_ships(&frame);
    bn_draw_troops(&frame);
    bn_draw_effects(&frame);
    bn_draw_overlays(&frame, BN_DEPTH_OVER_UNITS);
    cairo_restore(cr);

    bn_draw_selection(&frame);
    bn_draw_messages(&frame);
    bn_draw_overlays(&frame, BN_DEPTH_PANELS);
    bn_draw_legends(&frame);
}

void bn_battle_draw_terrain_overlays(BnBattleRenderer *renderer, cairo_t *cr,
                                     const BnBattleView *view)
{
    const BnFrame frame = begin_frame(renderer, cr, view);
    cairo_save(cr);
    bn_paint_apply_camera(cr, &frame.camera);
    bn_draw_overlays(&frame, BN_DEPTH_UNDER_UNITS);
    bn_draw_overlays(&frame, BN_DEPTH_OVER_UNITS);
    cairo_restore(cr);
    bn_draw_legends(&frame);
}

cairo_surface_t *bn_battle_render(BnBattleRenderer *renderer, const BnBattleView *view,
                                  double density, GError **error)
{
    cairo_surface_t *image =
        bn_raster_new(view->camera.width * density, view->camera.height * density, error);
    if (!image)
        return NULL;
    cairo_surface_set_device_scale(image, density, density);
    cairo_t *cr = cairo_create(image);
    bn_battle_draw(renderer, cr, view);
    cairo_destroy(cr);
    cairo_surface_set_device_scale(image, 1, 1);
    return image;
}
