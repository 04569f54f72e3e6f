/* The scene editor's gestures and commands, without a display. */
#include "suites.h"
#include "undo-checks.h"

#include "model/scene/session.h"
#include "support/support.h"

#define SCENE "mod/scenes/duel.xml"
#define RANDOM_GESTURE_COUNT 600
#define POINT_INPUT(x, y, ...) (&(BnSceneInput){.point = {x, y}, .pick_radius = 1, __VA_ARGS__})

typedef struct {
    BnWorkspace *workspace;
    BnHistory *history;
    BnSceneSession *session;
} Fixture;

static Fixture open_fixture(void)
{
    bn_test_write_pack("mod", "1", "<depends pack='base'/>");
    bn_test_write_stats("mod", "<troop id='scout'/>");
    const char *path =
        bn_test_write_file(SCENE, "<scene format='1' map='meadows'>\n"
                                  "  <side id='red'>\n"
                                  "    <ship id='1' blueprint='wren' x='30' y='20'/>\n"
                                  "  </side>\n"
                                  "</scene>\n");
    BnWorkspace *workspace = bn_test_open_workspace(bn_test_get_path("mod"));
    BnDocument *document = bn_workspace_get_document(workspace, path, NULL);
    return (Fixture){workspace, bn_workspace_get_history(workspace),
                     bn_scene_session_new(workspace, document)};
}

static void fixture_clear(Fixture *fixture)
{
    g_signal_handlers_disconnect_by_data(fixture->workspace, fixture->session);
    bn_scene_session_free(fixture->session);
    g_object_unref(fixture->workspace);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Fixture, fixture_clear)

static void click_pointer(BnSceneSession *session, const BnSceneInput *input)
{
    g_assert_null(bn_scene_session_press(session, input));
    bn_scene_session_release(session);
}

static void test_drag_keeps_offset_and_cancel_rolls_back(void)
{
    g_auto(Fixture) fixture = open_fixture();
    BnSceneSession *session = fixture.session;
    g_assert_null(bn_scene_session_press(session, POINT_INPUT(31, 20)));
    bn_scene_session_move_pointer(session, POINT_INPUT(35, 22));
    bn_scene_session_move_pointer(session, POINT_INPUT(41.4F, 25));
    bn_scene_session_delete_unit(session);
    bn_scene_session_release(session);
    g_assert_cmpstr(bn_node_get(session->unit, "x"), ==, "40.5");
    g_assert_cmpint(bn_history_get_step_count(fixture.history), ==, 1);

    g_assert_null(bn_scene_session_press(session, POINT_INPUT(40.5F, 25)));
    bn_scene_session_move_pointer(session, POINT_INPUT(0, 0));
    g_assert_cmpstr(bn_node_get(session->unit, "x"), ==, "0");
    bn_scene_session_cancel(session);
    g_assert_cmpstr(bn_node_get(session->unit, "x"), ==, "40.5");
    click_pointer(session, POINT_INPUT(0, 0));
    g_assert_null(session->unit);
    g_assert_cmpint(bn_history_get_step_count(fixture.history), ==, 1);
}

static void test_brush_places_preview_on_current_side(void)
{
    g_auto(Fixture) fixture = open_fixture();
    BnSceneSession *session = fixture.session;
    bn_scene_session_set_side(session, 1);
    bn_scene_session_set_brush(session, BN_KIND_BLUEPRINT, "wren");
    bn_assert_contains(bn_scene_session_press(session, POINT_INPUT(80, 20)), "needs a side");
    g_assert_true(bn_scene_session_add_side(session));
    g_auto(BnLayoutUnit) preview = bn_scene_session_create_preview(session);
    click_pointer(session, POINT_INPUT(80, 20, .repeat = true));
    const BnLayoutUnit *placed = &g_array_index(session->layout->units, BnLayoutUnit, 1);
    g_assert_true(placed->node == session->unit);
    g_assert_cmpint(bn_side_get_index(session->unit->parent), ==, 1);
    g_assert_cmphex(placed->colour, ==, preview.colour);
    g_assert_cmpfloat(placed->transform.origin.x, ==, preview.transform.origin.x);
    click_pointer(session, POINT_INPUT(120, 20));
    g_assert_null(session->brush_id);
    g_assert_cmpuint(session->layout->units->len, ==, 3);
    bn_scene_session_remove_side(session);
    g_assert_null(session->unit);
    g_assert_cmpuint(session->layout->units->len, ==, 1);
}

static void test_troop_is_picked_before_ship(void)
{
    g_auto(Fixture) fixture = open_fixture();
    bn_scene_session_set_brush(fixture.session, BN_KIND_TROOP, "scout");
    click_pointer(fixture.session, POINT_INPUT(30, 20));
    click_pointer(fixture.session, POINT_INPUT(32, 20));
    g_assert_true(bn_node_is(fixture.session->unit, "ship"));
    click_pointer(fixture.session, POINT_INPUT(30.5F, 20));
    g_assert_true(bn_node_is(fixture.session->unit, "troop"));
}

static void test_secondary_button_reuses_selected_move_order(void)
{
    g_auto(Fixture) fixture = open_fixture();
    BnSceneSession *session = fixture.session;
    click_pointer(session, POINT_INPUT(30, 20));
    click_pointer(session, POINT_INPUT(50, 10, .secondary = true));
    BnNode *first_order = session->order;
    click_pointer(session, POINT_INPUT(60, 10, .secondary = true));
    g_assert_true(session->order == first_order);
    g_assert_cmpstr(bn_node_get(first_order, "x"), ==, "60");
    bn_scene_session_add_order(session);
    g_assert_cmpstr(bn_node_get(session->order, "do"), ==, "hold");
    click_pointer(session, POINT_INPUT(70, 10, .secondary = true));
    g_autoptr(GPtrArray) orders = bn_scene_session_list_orders(session);
    g_assert_cmpuint(orders->len, ==, 3);
    bn_scene_session_remove_order(session);
    g_assert_true(session->order == first_order);
    bn_scene_session_select(session, NULL, NULL);
    bn_scene_session_select_node(session, orders->pdata[1]);
    g_assert_true(bn_node_is(session->unit, "ship"));
    g_assert_true(session->order == orders->pdata[1]);
}

static void run_random_command(GRand *random, BnSceneSession *session)
{
    static void (*const commands[])(BnSceneSession * session) = {
        bn_scene_session_remove_side, bn_scene_session_change_side, bn_scene_session_turn_unit,
        bn_scene_session_delete_unit, bn_scene_session_add_order,   bn_scene_session_remove_order,
    };
    const guint choice = g_rand_int_range(random, 0, G_N_ELEMENTS(commands) + 4);
    if (choice < G_N_ELEMENTS(commands))
        commands[choice](session);
    else if (choice == G_N_ELEMENTS(commands))
        bn_scene_session_add_side(session);
    else if (choice == G_N_ELEMENTS(commands) + 1)
        bn_scene_session_set_side(session, g_rand_int_range(random, 0, 3));
    else if (g_rand_boolean(random))
        bn_scene_session_set_brush(session, BN_KIND_BLUEPRINT, "wren");
    else
        bn_scene_session_set_brush(session, BN_KIND_TROOP, "scout");
}

static BnSceneInput make_random_input(GRand *random)
{
    const float x = (float)g_rand_double_range(random, 20, 40);
    const float y = (float)g_rand_double_range(random, 15, 25);
    const int buttons = g_rand_int_range(random, 0, 6);
    return (BnSceneInput){{x, y}, 3, .secondary = buttons == 0, .repeat = buttons == 1};
}

/* Returns whether the gesture was a drag that was cancelled. */
static bool run_random_gesture(GRand *random, BnSceneSession *session)
{
    BnSceneInput input = make_random_input(random);
    bn_scene_session_press(session, &input);
    for (int i = g_rand_int_range(random, 0, 4); i > 0; i--) {
        input = make_random_input(random);
        bn_scene_session_move_pointer(session, &input);
        if (session->dragging && g_rand_int_range(random, 0, 8) == 0)
            run_random_command(random, session);
    }
    const bool cancel = session->dragging && g_rand_int_range(random, 0, 4) == 0;
    if (cancel)
        bn_scene_session_cancel(session);
    else
        bn_scene_session_release(session);
    return cancel;
}

static void test_random_gestures_are_single_reversible_steps(void)
{
    g_auto(Fixture) fixture = open_fixture();
    /* The editor syncs its session from within each edit. */
    g_signal_connect_swapped(fixture.workspace, "changed", G_CALLBACK(bn_scene_session_sync),
                             fixture.session);
    g_autoptr(GRand) random = g_rand_new_with_seed(16);
    g_autoptr(GPtrArray) texts = g_ptr_array_new();
    g_ptr_array_add(texts, (char *)bn_test_serialise_file(fixture.workspace, SCENE));
    for (int i = 0; i < RANDOM_GESTURE_COUNT; i++) {
        run_random_command(random, fixture.session);
        assert_at_most_one_step(fixture.workspace, SCENE, texts, false);
        const bool cancelled = run_random_gesture(random, fixture.session);
        assert_at_most_one_step(fixture.workspace, SCENE, texts, cancelled);
    }
    g_assert_cmpuint(texts->len, >, RANDOM_GESTURE_COUNT / 2);
    assert_undo_restores_texts(fixture.workspace, SCENE, texts);
}

void add_scene_session_tests(void)
{
    BN_ADD_TEST(test_drag_keeps_offset_and_cancel_rolls_back);
    BN_ADD_TEST(test_brush_places_preview_on_current_side);
    BN_ADD_TEST(test_troop_is_picked_before_ship);
    BN_ADD_TEST(test_secondary_button_reuses_selected_move_order);
    BN_ADD_TEST(test_random_gestures_are_single_reversible_steps);
}
