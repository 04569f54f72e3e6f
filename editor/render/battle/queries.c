#include "render/battle/queries.h"

#include "render/ship/ship.h"

/* The margin around the units in cells, and above them for the HUD in pixels. */
#define MARGIN 3.0F
#define HUD_MARGIN_PIXELS 18
/* How long a ship stays in view after it is wrecked or sinking. */
#define WRECK_TICKS (4 * BN_TICKS_PER_SECOND)
#define CREW_RADIUS 0.36F
#define MAX_FRAMING_SCALE 22
/* The maximum distance from the ships at which a flyer extends the view, in cells. */
#define MAX_FLYER_DISTANCE 12.0F

static BnBox get_active_bounds(const BnBattle *battle)
{
    BnBox box = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    int32_t count;
    const BnShip *ships = bn_battle_ships(battle, &count);
    for (int32_t i = 0; i < count; i++)
        if (ships[i].state < BN_SHIP_WRECKED ||
            (ships[i].state != BN_SHIP_GONE &&
             bn_battle_tick(battle) - ships[i].state_since < WRECK_TICKS))
            box = bn_box_unite(box, ships[i].bounds);
    if (box.left > box.right)
        for (int32_t i = 0; i < count; i++)
            box = bn_box_unite(box, bn_box_make_square(ships[i].position, MARGIN));

    const BnBox flyer_limit = bn_box_grow(box, MAX_FLYER_DISTANCE);
    const bool has_fleet = box.left <= box.right;
    const BnTroop *troops = bn_battle_get_troops(battle, &count);
    for (int32_t i = 0; i < count; i++) {
        const bool moored = troops[i].stats->ground.seats > 0 &&
                            bn_troop_get_rider_count(&troops[i]) == 0 &&
                            bn_length(troops[i].velocity) == 0;
        if (!bn_troop_is_outside(&troops[i]) || troops[i].ship != BN_NONE || moored)
            continue;
        const bool is_clamped = has_fleet && troops[i].home.kind != BN_UNIT_NONE;
        const BnPoint position =
            is_clamped ? bn_box_clamp_point(flyer_limit, troops[i].position) : troops[i].position;
        box = bn_box_unite(box, bn_box_make_square(position, is_clamped ? 0 : MARGIN));
    }
    return box;
}

static const BnTerrain *get_terrain(const BnBattle *battle)
{
    return &bn_setup_parts(bn_battle_get_setup(battle))->terrain;
}

void bn_battle_fit_camera(const BnBattle *battle, BnCamera *camera)
{
    const BnTerrain *terrain = get_terrain(battle);
    const BnBox bounds = get_active_bounds(battle);
    const BnArea area = bounds.left <= bounds.right ? bn_box_to_area(bn_box_grow(bounds, MARGIN))
                                                    : (BnArea){terrain->left, terrain->top,
                                                               terrain->width, terrain->height};
    const int height = camera->height;
    camera->height = MAX(height - HUD_MARGIN_PIXELS, 1);
    bn_camera_fit(camera, area, 0, MAX_FRAMING_SCALE);
    camera->y -= (height - camera->height) / camera->scale;
    camera->height = height;
    bn_battle_clamp_camera(battle, camera);
}

static double clamp_interval(double start, double length, double low, double extent)
{
    return length >= extent ? low + (extent - length) / 2
                            : CLAMP(start, low, low + extent - length);
}

void bn_battle_clamp_camera(const BnBattle *battle, BnCamera *camera)
{
    const BnTerrain *terrain = get_terrain(battle);
    const BnArea view = bn_camera_get_visible_area(camera);
    camera->x = clamp_interval(view.x, view.width, terrain->left, terrain->width);
    camera->y = terrain->view == BN_VIEW_TOP
                    ? clamp_interval(view.y, view.height, terrain->top, terrain->height)
                    : fmin(view.y, terrain->top + terrain->height - view.height);
}

void bn_view_state_apply_camera(const BnViewState *state, const BnBattle *battle, BnCamera *camera)
{
    bn_battle_fit_camera(battle, camera);
    const bool is_other_tick = bn_battle_tick(battle) != state->tick;
    if (state->scale <= 0 || (state->camera == BN_CAMERA_WHOLE && is_other_tick))
        return;
    const BnRef followed = bn_selection_resolve(battle, (BnSelection){state->selection.unit, 0});
    const bool follows =
        state->camera == BN_CAMERA_FOLLOW && is_other_tick && bn_ref_is_alive(battle, followed);
    const BnPoint centre =
        follows ? bn_ref_get_position(battle, followed) : (BnPoint){state->x, state->y};
    const double scale_factor =
        state->width > 0 && state->height > 0
            ? fmin((double)camera->width / state->width, (double)camera->height / state->height)
            : 1;
    camera->scale = CLAMP(state->scale * scale_factor, BN_MIN_ZOOM, BN_MAX_ZOOM);
    bn_camera_centre(camera, centre.x, centre.y);
    if (follows)
        bn_battle_clamp_camera(battle, camera);
}

static BnUnitId pick_troop(const BnBattle *battle, BnPoint point, float tolerance, bool over_ship)
{
    BnUnitId nearest = 0;
    float best = 0;
    int32_t count;
    const BnTroop *troops = bn_battle_get_troops(battle, &count);
    for (const BnTroop *troop = troops; troop < troops + count; troop++) {
        if (!bn_troop_is_drawn(troop))
            continue;
        /* A troop inside a ship is picked only within CREW_RADIUS and in a close view; otherwise
         * its module could never be picked. */
        if (over_ship && !bn_troop_is_outside(troop) && tolerance > 1)
            continue;
        const float radius = over_ship && !bn_troop_is_outside(troop)
                                 ? CREW_RADIUS
                                 : bn_max(troop->stats->size / 2, 0.5F) + tolerance;
        const float depth = radius - bn_distance(bn_troop_get_position(battle, troop), point);
        if (depth > best) {
            best = depth;
            nearest = troop->id;
        }
    }
    return nearest;
}

BnSelection bn_battle_pick(const BnBattle *battle, BnPoint point, float tolerance)
{
    BnSelection module_selection = {0};
    int32_t count;
    const BnShip *ships = bn_battle_ships(battle, &count);
    for (const BnShip *ship = ships; ship < ships + count; ship++) {
        const int32_t module =
            bn_hull_find_module_at(ship->hull, bn_point_to_local(&ship->transform, point));
        if (ship->state != BN_SHIP_GONE && module != BN_NONE &&
            bn_ship_get_modules(battle, ship)[module].state != BN_MODULE_FALLEN)
            module_selection = (BnSelection){ship->id, ship->hull->modules[module].placement.id};
    }
    const BnUnitId troop = pick_troop(battle, point, tolerance, module_selection.unit != 0);
    return troop ? (BnSelection){troop, 0} : module_selection;
}

BnColour bn_side_get_tint(const BnCompiled *scene, int32_t side)
{
    return 0xFF000000U | (side == BN_NONE ? 0x9A917F : scene->sides[side].colour);
}
