/* The automatic camera modes, and the view that a scene was saved with. */
#include "ui/battle/pane-private.h"

/* Each new scale redraws the map and every ship, so the whole-battle camera retains its scale until
 * the battle no longer fits, or would fit at this multiple of the scale. */
#define ZOOM_HYSTERESIS 1.35
/* The new scale, as a fraction of the scale that fits exactly. */
#define ZOOM_FIT_FRACTION 0.92
/* Time constants of the camera's exponential approach to its target. */
#define PAN_SECONDS 0.35
#define ZOOM_SECONDS 0.07
#define FOLLOW_TROOP_ZOOM 26.0

void bn_pane_set_camera_mode(BnPane *self, BnCameraMode mode)
{
    self->camera_controller.mode = mode;
    self->camera_controller.shows_saved_view = false;
    self->camera_controller.zoom = 0;
    self->camera_controller.tick = BN_NONE;
    bn_pane_refresh(self);
}

void bn_pane_on_camera_moved(BnPane *self)
{
    BnCameraController *controller = &self->camera_controller;
    controller->shows_saved_view = false;
    const double scale = bn_canvas_get_camera(self->canvas)->scale;
    const bool zoomed =
        scale != controller->last.scale || scale == BN_MAX_ZOOM || scale == BN_MIN_ZOOM;
    if (controller->mode == BN_CAMERA_FOLLOW && zoomed) {
        controller->zoom = scale;
        controller->tick = BN_NONE;
    } else if (controller->mode != BN_CAMERA_FREE) {
        bn_pane_set_camera_mode(self, BN_CAMERA_FREE);
    }
}

static BnPosition get_camera_centre(const BnCamera *camera)
{
    return bn_camera_to_document(camera, camera->width / 2.0, camera->height / 2.0);
}

static BnCamera fit_battle(BnCameraController *controller, const BnBattle *battle, BnCamera camera)
{
    bn_battle_fit_camera(battle, &camera);
    if (controller->zoom > camera.scale || controller->zoom * ZOOM_HYSTERESIS < camera.scale)
        controller->zoom = camera.scale * ZOOM_FIT_FRACTION;
    return camera;
}

static BnCamera fit_unit(BnCameraController *controller, const BnBattle *battle, BnRef unit,
                         BnCamera camera)
{
    if (controller->zoom == 0) {
        controller->zoom = fmax(camera.scale, FOLLOW_TROOP_ZOOM);
        if (unit.kind == BN_UNIT_SHIP) {
            int32_t count;
            const BnHull *hull = bn_battle_ships(battle, &count)[unit.index].hull;
            controller->zoom =
                fmin(camera.width / (hull->width * 2.5), camera.height / (hull->height * 1.7));
        }
    }
    /* The camera stays at the position where the unit died. */
    if (bn_ref_is_alive(battle, unit)) {
        const BnPoint position = bn_ref_get_position(battle, unit);
        bn_camera_centre(&camera, position.x, position.y);
    }
    return camera;
}

static void apply_saved_view(BnPane *self, const BnBattle *battle, BnCamera camera)
{
    bn_view_state_apply_camera(&self->camera_controller.saved_view, battle, &camera);
    bn_canvas_set_camera(self->canvas, &camera);
    self->camera_controller.zoom = camera.scale;
    self->camera_controller.last = camera;
}

void bn_pane_update_camera(BnPane *self)
{
    BnCameraController *controller = &self->camera_controller;
    const BnBattle *battle = bn_playback_get_battle(self->playback);
    BnCamera camera = *bn_canvas_get_camera(self->canvas);
    const bool resized =
        camera.width != controller->last.width || camera.height != controller->last.height;
    const bool playing = bn_playback_is_playing(self->playback);
    const int32_t tick = bn_battle_tick(battle);
    const BnUnitId followed =
        controller->mode == BN_CAMERA_FOLLOW ? bn_playback_get_selection(self->playback).unit : 0;
    if (!resized && !playing && tick == controller->tick && followed == controller->followed)
        return;
    controller->shows_saved_view &= controller->tick == BN_NONE ||
                                    (tick == controller->tick && followed == controller->followed);
    controller->followed = followed;
    const gint64 now = g_get_monotonic_time();
    const bool animates =
        playing && !resized && controller->tick != BN_NONE && tick >= controller->tick;
    const double seconds = animates ? (double)(now - controller->time) / G_USEC_PER_SEC : INFINITY;
    controller->time = now;
    controller->tick = tick;

    if (controller->shows_saved_view) {
        apply_saved_view(self, battle, camera);
        return;
    }
    if (controller->mode == BN_CAMERA_FREE) {
        controller->last = camera;
        return;
    }
    const BnRef unit = bn_battle_find_unit(battle, followed);
    const bool follows = unit.kind != BN_UNIT_NONE;
    if (resized && !follows)
        controller->zoom = 0;
    const BnCamera target = follows ? fit_unit(controller, battle, unit, camera)
                                    : fit_battle(controller, battle, camera);

    const double rate = fmax(bn_playback_get_speed(self->playback), 1) * (follows ? 3 : 1);
    const double pan_fraction = -expm1(-seconds / PAN_SECONDS * fmin(rate, 100));
    const BnPosition from = get_camera_centre(&camera);
    const BnPosition to = get_camera_centre(&target);
    camera.scale *= pow(controller->zoom / camera.scale, -expm1(-seconds / ZOOM_SECONDS));
    if (fabs(camera.scale / controller->zoom - 1) < 0.015)
        camera.scale = controller->zoom;
    bn_camera_centre(&camera, from.x + (to.x - from.x) * pan_fraction,
                     from.y + (to.y - from.y) * pan_fraction);
    bn_battle_clamp_camera(battle, &camera);
    bn_canvas_set_camera(self->canvas, &camera);
    controller->last = *bn_canvas_get_camera(self->canvas);
}

void bn_pane_restore_view(BnPane *self)
{
    BnCameraController *controller = &self->camera_controller;
    *controller = (BnCameraController){.mode = BN_CAMERA_WHOLE, .tick = BN_NONE};
    const BnNode *root = self->scene ? bn_document_get_root(self->scene) : NULL;
    const bool has_view = bn_view_state_read(root, &controller->saved_view);
    const char *overlays = g_steal_pointer(&controller->saved_view.overlays);
    self->probe = controller->saved_view.probe;
    controller->shows_saved_view = controller->saved_view.scale > 0;
    if (controller->shows_saved_view)
        controller->mode = controller->saved_view.camera;
    if (has_view)
        g_object_set(self, "overlays", overlays, NULL);
}

BnViewState bn_pane_get_view_state(BnPane *self)
{
    const BnCamera *camera = bn_canvas_get_camera(self->canvas);
    return (BnViewState){.tick = bn_playback_get_tick(self->playback),
                         .camera = self->camera_controller.mode,
                         .x = get_camera_centre(camera).x,
                         .y = get_camera_centre(camera).y,
                         .scale = camera->scale,
                         .width = camera->width,
                         .height = camera->height,
                         .fills_window = self->fills_window,
                         .selection = bn_playback_get_selection(self->playback),
                         .probe = self->probe};
}
