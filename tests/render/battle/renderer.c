#include "suites.h"

#include "model/pack/contents.h"
#include "render/battle/queries.h"
#include "render/battle/renderer.h"
#include "render/ship/ship.h"
#include "support/images.h"

#define WIDTH 640
#define HEIGHT 360
/* The area above the row of legends. */
#define BATTLE_AREA ((BnArea){0, 0, WIDTH, HEIGHT - 26})
#define IMAGE_AREA ((BnArea){0, 0, WIDTH, HEIGHT})

typedef struct {
    BnWorkspace *workspace;
    BnBattleRenderer *renderer;
} Fixture;

static Fixture open_fixture(void)
{
    Fixture fixture = {.workspace = bn_test_open_workspace(bn_test_get_bundled_path("."))};
    g_test_queue_unref(fixture.workspace);
    fixture.renderer = bn_battle_renderer_new(fixture.workspace);
    g_test_queue_destroy((GDestroyNotify)bn_battle_renderer_free, fixture.renderer);
    return fixture;
}

static BnDocument *find_scene(const Fixture *fixture, const char *id)
{
    g_autofree char *path = bn_content_find(fixture->workspace, BN_DOCUMENT_SCENE, id);
    return bn_workspace_get_document(fixture->workspace, path, NULL);
}

static BnRun *start_run(const Fixture *fixture, const char *id)
{
    g_autoptr(BnCompiled) scene =
        bn_compile_scene(fixture->workspace, find_scene(fixture, id), NULL);
    g_assert_nonnull(scene);
    BnRun *run = bn_run_new(scene);
    g_test_queue_destroy((GDestroyNotify)bn_run_unref, run);
    return run;
}

static BnBattleView make_view(BnRun *run, int tick, BnOverlays overlays)
{
    bn_run_extend(run, tick);
    BnBattleView view = {.run = run,
                         .battle = bn_run_seek(run, tick),
                         .camera = {.width = WIDTH, .height = HEIGHT},
                         .overlays = overlays};
    bn_battle_fit_camera(view.battle, &view.camera);
    return view;
}

static cairo_surface_t *render_view(const Fixture *fixture, const BnBattleView *view)
{
    return queue_image_destroy(bn_battle_render(fixture->renderer, view, 1, NULL));
}

static void zoom_to_point(BnBattleView *view, BnPoint point, double scale)
{
    view->camera.scale = scale;
    bn_camera_centre(&view->camera, point.x, point.y);
}

static const BnShip *get_ship(const BnBattleView *view, int index)
{
    int32_t count;
    const BnShip *ships = bn_battle_ships(view->battle, &count);
    g_assert_cmpint(index, <, count);
    return &ships[index];
}

static void test_frame_matches_between_play_and_seek(void)
{
    const char *const scenes[] = {"skirmish", "naval-duel", "overworld"};
    const int tick = 2400;
    for (size_t i = 0; i < G_N_ELEMENTS(scenes); i++) {
        const Fixture played = open_fixture();
        BnRun *run = start_run(&played, scenes[i]);
        cairo_surface_t *last = NULL;
        for (int now = tick - 1300; now <= tick; now += 100) {
            BnBattleView view = make_view(run, now, ~0U);
            zoom_to_point(&view, get_ship(&view, i == 0)->position, 9.37);
            last = render_view(&played, &view);
        }

        const Fixture seeked = open_fixture();
        run = start_run(&seeked, scenes[i]);
        BnBattleView view = make_view(run, 2 * tick, ~0U);
        zoom_to_point(&view, get_ship(&view, i == 0)->position, 9.37);
        g_assert_cmpint(count_changed_pixels(last, render_view(&seeked, &view), IMAGE_AREA), >, 0);
        view = make_view(run, tick, ~0U);
        zoom_to_point(&view, get_ship(&view, i == 0)->position, 9.37);
        g_assert_cmpint(count_changed_pixels(last, render_view(&seeked, &view), IMAGE_AREA), ==, 0);
    }
}

static void test_drawing_does_not_change_hash(void)
{
    const Fixture fixture = open_fixture();
    BnRun *run = start_run(&fixture, "overworld");
    BnBattle *undrawn = bn_battle_new(bn_run_get_scene(run)->setup, bn_run_get_scene(run)->seed);
    for (int tick = 150; tick <= 900; tick += 150) {
        BnBattleView view = make_view(run, tick, ~0U);
        view.selection.unit = 1;
        render_view(&fixture, &view);
        while (bn_battle_tick(undrawn) < tick)
            g_assert_true(bn_battle_step(undrawn));
        const BnCheckpoint actual = bn_battle_checkpoint(view.battle);
        const BnCheckpoint expected = bn_battle_checkpoint(undrawn);
        g_assert_cmpmem(&actual, sizeof actual, &expected, sizeof expected);
    }
    bn_battle_free(undrawn);
}

static void test_every_overlay_draws_in_some_bundled_scene(void)
{
    const char *const scenes[] = {"skirmish", "overworld", "boarding", "firing-patterns"};
    const Fixture fixture = open_fixture();
    BnOverlays shown = bn_overlay_find_by_name("ghost"); /* It has a test of its own. */
    for (size_t i = 0; i < G_N_ELEMENTS(scenes); i++) {
        BnRun *run = start_run(&fixture, scenes[i]);
        for (int tick = 600; tick <= 3000; tick += 800) {
            BnBattleView view = make_view(run, tick, 0);
            view.probe = (BnPoints){2, {{12, 9}, {15, 12}}};
            cairo_surface_t *plain = render_view(&fixture, &view);
            for (int index = 0; bn_overlay_get(index); index++) {
                view.overlays = 1U << index;
                if (!(shown & view.overlays) &&
                    count_changed_pixels(plain, render_view(&fixture, &view), BATTLE_AREA) > 10)
                    shown |= view.overlays;
            }
        }
    }
    g_autofree char *undrawn = bn_overlays_format(~shown);
    g_assert_cmpstr(undrawn, ==, "");
}

static void test_non_default_overlays_have_legend(void)
{
    const Fixture fixture = open_fixture();
    BnBattleView view = make_view(start_run(&fixture, "skirmish"), 0, 0);
    zoom_to_point(&view, (BnPoint){60, -500}, 8);
    cairo_surface_t *plain = render_view(&fixture, &view);
    for (int index = 0; bn_overlay_get(index); index++) {
        view.overlays = bn_overlay_find_by_name(bn_overlay_get(index)->name);
        g_assert_cmphex(view.overlays, ==, 1U << index);
        if (!(view.overlays & bn_overlays_parse(BN_DEFAULT_OVERLAYS)))
            g_assert_cmpint(count_changed_pixels(plain, render_view(&fixture, &view),
                                                 (BnArea){0, HEIGHT - 24, 100, 20}),
                            >, 1500);
    }
}

static void test_ghost_draws_only_where_runs_differ(void)
{
    const Fixture fixture = open_fixture();
    BnRun *before = start_run(&fixture, "skirmish");
    BnRun *same = start_run(&fixture, "skirmish");
    BnHistory *history = bn_workspace_get_history(fixture.workspace);
    bn_history_begin(history, "Move");
    BnNode *ship = bn_node_get_child(
        bn_node_get_child(bn_document_get_root(find_scene(&fixture, "skirmish")), "side"), "ship");
    bn_edit_set_number(history, ship, "y", g_ascii_strtod(bn_node_get(ship, "y"), NULL) - 6);
    bn_history_commit(history);

    BnRun *const runs[] = {same, start_run(&fixture, "skirmish")};
    for (size_t i = 0; i < G_N_ELEMENTS(runs); i++) {
        BnBattleView view = make_view(runs[i], 30, bn_overlay_find_by_name("ghost"));
        cairo_surface_t *alone = render_view(&fixture, &view);
        view.ghost = before;
        view.ghost_battle = make_view(before, 30, 0).battle;
        const int changes = count_changed_pixels(alone, render_view(&fixture, &view), IMAGE_AREA);
        g_assert_true(runs[i] == same ? changes == 0 : changes > 300);
    }
}

static void test_damage_is_drawn_on_damaged_module(void)
{
    const Fixture fixture = open_fixture();
    g_autoptr(BnDesign) design = bn_design_find(fixture.workspace, "wren", NULL);
    const BnHull *hull = bn_design_get_hull(design);
    g_autofree BnModule *modules = g_new0(BnModule, hull->module_count);
    g_autofree float *damage = g_new0(float, (gsize)hull->width * hull->height);
    const BnDamageState damage_state = {modules, damage, false};
    const BnHullModule *gun = hull->modules;
    while (!gun->weapon)
        gun++;
    const BnCamera camera = {hull->left, hull->top, 16, 0, 0};
    const BnPosition corner = bn_camera_to_screen(&camera, gun->box.left, gun->box.top);

    /* The levels are intact, damaged, destroyed and detached. */
    cairo_surface_t *last = NULL;
    int previous_hash = -1;
    const int32_t cell = bn_hull_get_cell_index(hull, gun->placement.x, gun->placement.y);
    for (int damage_level = 0; damage_level < 4; damage_level++) {
        modules[gun - hull->modules].state = MAX(damage_level - 1, BN_MODULE_STANDING);
        damage[cell] = damage_level ? gun->stats->health : 0;
        cairo_surface_t *image =
            queue_image_destroy(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT));
        cairo_t *cr = cairo_create(image);
        bn_paint_apply_camera(cr, &camera);
        bn_hull_draw(&(BnRenderStyle){bn_art_get(fixture.workspace), design->catalogue, hull->view,
                                      BN_CLEAR},
                     cr, hull, &damage_state);
        cairo_destroy(cr);
        if (last) {
            g_assert_cmpint(count_changed_pixels(last, image, (BnArea){corner.x, corner.y, 16, 16}),
                            >, 30);
            g_assert_cmpint(count_changed_pixels(last, image, (BnArea){0, 0, WIDTH, 16}), ==, 0);
        }
        g_assert_cmpint(bn_damage_state_hash_cell(hull, &damage_state, cell), !=, previous_hash);
        last = image;
        previous_hash = bn_damage_state_hash_cell(hull, &damage_state, cell);
    }
    g_assert_cmphex(get_pixel(last, (int)corner.x + 8, (int)corner.y + 8), ==, BN_CLEAR);
}

static void test_pick_finds_each_module_and_flyer(void)
{
    const Fixture fixture = open_fixture();
    const BnBattleView view = make_view(start_run(&fixture, "skirmish"), 300, 0);
    for (int index = 0; index < 6; index++) {
        const BnShip *ship = get_ship(&view, index);
        for (int32_t i = 0; i < ship->hull->module_count; i++) {
            const BnHullModule *module = &ship->hull->modules[i];
            const BnPoint corner = bn_point_to_world(
                &ship->transform, (BnPoint){module->box.left + 0.05F, module->box.top + 0.05F});
            const BnRef found =
                bn_selection_resolve(view.battle, bn_battle_pick(view.battle, corner, 0));
            g_assert_true(found.kind == BN_UNIT_TROOP
                              ? bn_distance(bn_ref_get_position(view.battle, found), corner) < 1.5F
                              : found.kind == BN_UNIT_SHIP && found.index == index &&
                                    found.module == i);
        }
    }
    int32_t count;
    int flyers = 0;
    const BnTroop *troops = bn_battle_get_troops(view.battle, &count);
    for (const BnTroop *troop = troops; troop < troops + count; troop++) {
        if (!bn_troop_is_airborne(troop))
            continue;
        flyers++;
        const BnRef found =
            bn_selection_resolve(view.battle, bn_battle_pick(view.battle, troop->position, 0.5F));
        g_assert_cmpint(found.kind, ==, BN_UNIT_TROOP);
        g_assert_cmpfloat(bn_distance(bn_ref_get_position(view.battle, found), troop->position), <,
                          0.01);
    }
    g_assert_cmpint(flyers, >, 0);
    g_assert_cmpuint(bn_battle_pick(view.battle, (BnPoint){60, -500}, 1).unit, ==, 0);
}

static void test_fitted_camera_contains_fighting_ships(void)
{
    const char *const scenes[] = {"skirmish", "naval-duel", "strafing-run"};
    const Fixture fixture = open_fixture();
    for (size_t i = 0; i < G_N_ELEMENTS(scenes); i++) {
        const BnBattleView view = make_view(start_run(&fixture, scenes[i]), 900, 0);
        const BnArea actual = bn_camera_get_visible_area(&view.camera);
        int32_t count;
        const BnShip *ships = bn_battle_ships(view.battle, &count);
        for (const BnShip *ship = ships; ship < ships + count; ship++)
            g_assert_true(
                ship->state != BN_SHIP_FIGHTING ||
                (ship->bounds.left >= actual.x && ship->bounds.right <= actual.x + actual.width &&
                 ship->bounds.top >= actual.y && ship->bounds.bottom <= actual.y + actual.height));
    }
}

static void test_extreme_zoom_and_position_are_drawn(void)
{
    const char *const scenes[] = {"skirmish", "naval-duel"};
    const Fixture fixture = open_fixture();
    for (size_t i = 0; i < G_N_ELEMENTS(scenes); i++) {
        BnBattleView view = make_view(start_run(&fixture, scenes[i]), 1200, ~0U);
        view.selection = (BnSelection){get_ship(&view, 0)->id, 1};
        view.probe = (BnPoints){2, {{-BN_MAX_COORDINATE, 0}, {BN_MAX_COORDINATE, 0}}};
        for (int corner = 0; corner < 4; corner++) {
            zoom_to_point(&view,
                          corner & 1 ? get_ship(&view, 0)->position
                                     : (BnPoint){-BN_MAX_COORDINATE, BN_MAX_COORDINATE},
                          corner & 2 ? BN_MIN_ZOOM : BN_MAX_ZOOM);
            cairo_surface_t *image =
                queue_image_destroy(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT));
            cairo_t *cr = cairo_create(image);
            bn_battle_draw(fixture.renderer, cr, &view);
            g_assert_cmpstr(cairo_status_to_string(cairo_status(cr)), ==,
                            cairo_status_to_string(CAIRO_STATUS_SUCCESS));
            cairo_destroy(cr);
            g_assert_cmphex(get_pixel(image, WIDTH / 2, HEIGHT / 2) >> 24, ==, 0xFF);
        }
    }
}

void add_battle_renderer_tests(void)
{
    BN_ADD_TEST(test_frame_matches_between_play_and_seek);
    BN_ADD_TEST(test_drawing_does_not_change_hash);
    BN_ADD_TEST(test_every_overlay_draws_in_some_bundled_scene);
    BN_ADD_TEST(test_non_default_overlays_have_legend);
    BN_ADD_TEST(test_ghost_draws_only_where_runs_differ);
    BN_ADD_TEST(test_damage_is_drawn_on_damaged_module);
    BN_ADD_TEST(test_pick_finds_each_module_and_flyer);
    BN_ADD_TEST(test_fitted_camera_contains_fighting_ships);
    BN_ADD_TEST(test_extreme_zoom_and_position_are_drawn);
}
