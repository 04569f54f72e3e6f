/* The ship editor's gestures and commands, without a display. */
#include "suites.h"
#include "undo-checks.h"

#include "model/ship/session.h"
#include "support/support.h"

#define SHIP "mod/ships/hut.xml"
#define RANDOM_GESTURE_COUNT 600

typedef struct {
    BnWorkspace *workspace;
    BnHistory *history;
    BnShipSession *session;
} Fixture;

/* The ship is a row of three ladders, from (0, 0) to (2, 0). */
static Fixture open_fixture(void)
{
    bn_test_write_pack("mod", "1", "<depends pack='base'/>");
    const char *path =
        bn_test_write_file(SHIP, "<ship format='1' kind='building'>\n"
                                 "  <module id='1' type='ladder' x='0' y='0'/>\n"
                                 "  <module id='2' type='ladder' x='1' y='0' flip='true'/>\n"
                                 "  <module id='3' type='ladder' x='2' y='0'/>\n"
                                 "</ship>\n");
    BnWorkspace *workspace = bn_test_open_workspace(bn_test_get_path("mod"));
    return (Fixture){
        workspace, bn_workspace_get_history(workspace),
        bn_ship_session_new(workspace, bn_workspace_get_document(workspace, path, NULL))};
}

static void fixture_clear(Fixture *fixture)
{
    g_signal_handlers_disconnect_by_data(fixture->workspace, fixture->session);
    bn_ship_session_free(fixture->session);
    g_object_unref(fixture->workspace);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Fixture, fixture_clear)

#define CELL_INPUT(x, y, ...) (&(BnShipInput){.point = {(x) + 0.5, (y) + 0.5}, __VA_ARGS__})

static void drag_pointer(BnShipSession *session, const BnShipInput *start, const BnShipInput *end)
{
    bn_ship_session_press(session, start);
    bn_ship_session_move_pointer(session, end);
    bn_ship_session_release(session, end);
}

static void click_pointer(BnShipSession *session, const BnShipInput *input)
{
    drag_pointer(session, input, input);
}

static const BnPlacement *find_placement(const BnShipSession *session, int x, int y)
{
    const int index = bn_ship_find_placement(session->design, x, y);
    return index == BN_NONE ? NULL : &session->design->blueprint.placements[index];
}

static void test_stroke_is_one_step_and_cancel_rolls_back(void)
{
    g_auto(Fixture) fixture = open_fixture();
    BnShipSession *session = fixture.session;
    bn_ship_session_set_module(session, "ladder");
    drag_pointer(session, CELL_INPUT(0, 1), CELL_INPUT(4, 1));
    g_assert_cmpint(session->design->blueprint.placement_count, ==, 8);
    g_assert_cmpint(bn_history_get_step_count(fixture.history), ==, 1);

    const char *expected = bn_test_serialise_file(fixture.workspace, SHIP);
    bn_ship_session_set_tool(session, BN_SHIP_TOOL_ERASE);
    bn_ship_session_press(session, CELL_INPUT(0, 0));
    bn_ship_session_move_pointer(session, CELL_INPUT(2, 0));
    g_assert_cmpint(session->design->blueprint.placement_count, ==, 5);
    bn_ship_session_set_tool(session, BN_SHIP_TOOL_SELECT);
    g_assert_cmpint(session->tool, ==, BN_SHIP_TOOL_ERASE);
    bn_ship_session_cancel(session);
    g_assert_cmpstr(bn_test_serialise_file(fixture.workspace, SHIP), ==, expected);
    g_assert_cmpint(bn_history_get_step_count(fixture.history), ==, 1);
}

static void test_preview_reports_overlap_and_is_mirrored(void)
{
    g_auto(Fixture) fixture = open_fixture();
    BnShipSession *session = fixture.session;
    bn_ship_session_set_module(session, "ladder");
    bn_ship_session_move_pointer(session, CELL_INPUT(0, 0));
    bn_assert_contains(session->preview_error, "Ladder");
    g_assert_null(bn_ship_session_get_pending_addition(session));
    bn_ship_session_set_mirrored(session, true);
    bn_ship_session_move_pointer(session, CELL_INPUT(-1, 0));
    g_assert_cmpuint(bn_ship_session_get_pending_addition(session)->placements->len, ==, 2);
    g_assert_cmpint(bn_history_get_step_count(fixture.history), ==, 0);
    click_pointer(session, CELL_INPUT(-1, 0));
    g_assert_false(find_placement(session, -1, 0)->flip);
    g_assert_true(find_placement(session, 3, 0)->flip);
    bn_ship_session_move_pointer(session, NULL);
    g_assert_null(session->preview);
}

static void test_selection_extends_and_moves_only_where_it_fits(void)
{
    g_auto(Fixture) fixture = open_fixture();
    BnShipSession *session = fixture.session;
    drag_pointer(session, CELL_INPUT(-1, -1), CELL_INPUT(2, 1));
    g_assert_cmpuint(g_hash_table_size(session->selection), ==, 3);
    click_pointer(session, CELL_INPUT(2, 0, .extend = true));
    g_assert_cmpuint(g_hash_table_size(session->selection), ==, 2);
    drag_pointer(session, CELL_INPUT(0, 0), CELL_INPUT(1, 0));
    g_assert_cmpint(bn_history_get_step_count(fixture.history), ==, 0);
    drag_pointer(session, CELL_INPUT(0, 0), CELL_INPUT(1, 3));
    g_assert_cmpint(find_placement(session, 1, 3)->id, ==, 1);
    g_assert_cmpint(find_placement(session, 2, 3)->id, ==, 2);
    bn_ship_session_delete(session);
    g_assert_cmpuint(g_hash_table_size(session->selection), ==, 0);
    g_assert_cmpint(session->design->blueprint.placement_count, ==, 1);
}

static void test_secondary_button_picks_module_or_armour(void)
{
    g_auto(Fixture) fixture = open_fixture();
    BnShipSession *session = fixture.session;
    click_pointer(session, CELL_INPUT(1, 0, .secondary = true));
    g_assert_cmpint(session->tool, ==, BN_SHIP_TOOL_PLACE);
    g_assert_cmpstr(session->module_id, ==, "ladder");
    g_assert_true(session->brush.flip);

    g_autofree char *armour_id = g_strdup(session->armour_id);
    g_assert_nonnull(armour_id);
    bn_ship_session_set_tool(session, BN_SHIP_TOOL_PAINT);
    click_pointer(session, CELL_INPUT(0, 0));
    click_pointer(session, CELL_INPUT(1, 0, .secondary = true));
    g_assert_null(session->armour_id);
    click_pointer(session, CELL_INPUT(0, 0, .secondary = true));
    g_assert_cmpstr(session->armour_id, ==, armour_id);
}

static void test_pasted_fragment_follows_pointer_until_it_fits(void)
{
    g_auto(Fixture) fixture = open_fixture();
    BnShipSession *session = fixture.session;
    g_assert_null(bn_ship_session_copy(session));
    bn_assert_error_message(bn_ship_session_paste(session, NULL), "clipboard");
    bn_ship_session_select_all(session);
    g_autoptr(BnNode) clipboard = bn_ship_session_copy(session);
    g_assert_null(bn_ship_session_paste(session, clipboard));
    click_pointer(session, CELL_INPUT(1, 0));
    g_assert_nonnull(session->pasted);
    g_assert_null(bn_ship_session_flip(session, false));
    click_pointer(session, CELL_INPUT(1, 5));
    g_assert_null(session->pasted);
    g_assert_cmpint(find_placement(session, 2, 5)->id, ==, 4);
    g_assert_cmpint(bn_ship_get_bounds(session->design, session->selection).y, ==, 5);
    g_assert_cmpint(bn_history_get_step_count(fixture.history), ==, 1);
}

static const char *pick_random_id(GRand *random, const BnShipSession *session, BnKind kind)
{
    const BnCatalogue *catalogue = session->design->catalogue;
    const int index = g_rand_int_range(random, 0, bn_catalogue_get_count(catalogue, kind));
    return bn_catalogue_get_record(catalogue, kind, index)->id;
}

static void run_random_command(GRand *random, BnShipSession *session)
{
    g_autoptr(BnNode) clipboard = bn_ship_session_copy(session);
    switch (g_rand_int_range(random, 0, 12)) {
    case 0:
    case 1:
        bn_ship_session_set_module(session, pick_random_id(random, session, BN_KIND_MODULE));
        break;
    case 2:
        bn_ship_session_set_armour(session, pick_random_id(random, session, BN_KIND_ARMOUR));
        break;
    case 3:
        bn_ship_session_set_mirrored(session, g_rand_boolean(random));
        break;
    case 4:
        g_free(bn_ship_session_flip(session, g_rand_boolean(random)));
        break;
    case 5:
        g_free(bn_ship_session_replace(session));
        break;
    case 6:
        g_free(bn_ship_session_paste(session, clipboard));
        break;
    case 7:
        bn_ship_session_delete(session);
        break;
    default:
        bn_ship_session_set_tool(session, g_rand_int_range(random, 0, BN_SHIP_TOOL_COUNT));
    }
}

/* Returns whether the gesture was in progress and was cancelled. */
static bool run_random_gesture(GRand *random, BnShipSession *session)
{
    BnShipInput input = {{g_rand_double_range(random, -4, 8), g_rand_double_range(random, -4, 4)},
                         g_rand_int_range(random, 0, 10) == 0,
                         g_rand_int_range(random, 0, 5) == 0};
    bn_ship_session_move_pointer(session, &input);
    bn_ship_session_press(session, &input);
    for (int i = g_rand_int_range(random, 0, 4); i > 0; i--) {
        input.point.x += g_rand_double_range(random, -3, 3);
        input.point.y += g_rand_double_range(random, -3, 3);
        bn_ship_session_move_pointer(session, &input);
    }
    const bool cancel =
        g_rand_int_range(random, 0, 6) == 0 && session->gesture != BN_SHIP_GESTURE_NONE;
    if (cancel)
        bn_ship_session_cancel(session);
    else
        bn_ship_session_release(session, &input);
    return cancel;
}

static void test_random_gestures_are_single_reversible_steps(void)
{
    g_auto(Fixture) fixture = open_fixture();
    /* The editor syncs its session from within each edit. */
    g_signal_connect_swapped(fixture.workspace, "changed", G_CALLBACK(bn_ship_session_sync),
                             fixture.session);
    g_autoptr(GRand) random = g_rand_new_with_seed(16);
    g_autoptr(GPtrArray) texts = g_ptr_array_new();
    g_ptr_array_add(texts, (char *)bn_test_serialise_file(fixture.workspace, SHIP));
    for (int i = 0; i < 2 * RANDOM_GESTURE_COUNT; i++) {
        bool cancelled = false;
        if (i % 2 == 0)
            run_random_command(random, fixture.session);
        else
            cancelled = run_random_gesture(random, fixture.session);
        assert_at_most_one_step(fixture.workspace, SHIP, texts, cancelled);
    }
    g_assert_cmpuint(texts->len, >, RANDOM_GESTURE_COUNT / 6);
    assert_undo_restores_texts(fixture.workspace, SHIP, texts);
}

void add_ship_session_tests(void)
{
    BN_ADD_TEST(test_stroke_is_one_step_and_cancel_rolls_back);
    BN_ADD_TEST(test_preview_reports_overlap_and_is_mirrored);
    BN_ADD_TEST(test_selection_extends_and_moves_only_where_it_fits);
    BN_ADD_TEST(test_secondary_button_picks_module_or_armour);
    BN_ADD_TEST(test_pasted_fragment_follows_pointer_until_it_fits);
    BN_ADD_TEST(test_random_gestures_are_single_reversible_steps);
}
