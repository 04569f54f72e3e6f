#include "suites.h"

#include "model/ship/edits.h"
#include "support/editor-fixture.h"

#define BLUEPRINT_CANVAS "Blueprint"

static void choose_from_palette(const char *name)
{
    bn_drive_fill_entry("Search the palette", name);
}

/* The first free cell to the right of the ship's bridge. */
static BnRect find_cell_beside_bridge(BnWindow *window, BnNode *ship)
{
    g_autoptr(BnDesign) design =
        bn_design_get(bn_window_get_workspace(window), bn_node_get_document(ship));
    BnRect cell = {0};
    BN_FOR_EACH_CHILD (module, ship, "module") {
        if (g_str_equal(bn_node_get(module, "type"), "bridge"))
            cell = (BnRect){(int)bn_record_get_number(module, "x", 0),
                            (int)bn_record_get_number(module, "y", 0), 1, 1};
    }
    while (bn_ship_find_placement(design, cell.x, cell.y) != BN_NONE)
        cell.x++;
    return cell;
}

static int count_weapon_shots(BnWindow *window, BnUnitId ship, const char *weapon)
{
    BnRun *run = bn_playback_get_run(bn_window_get_playback(window));
    int count;
    int shots = 0;
    const BnEvent *events = bn_run_get_events(run, 0, bn_run_get_length(run), &count);
    for (const BnEvent *event = events; event < events + count; event++) {
        shots +=
            event->kind == BN_EVENT_SHOT && event->source_id == ship &&
            event->detail ==
                bn_catalogue_find(bn_run_get_scene(run)->catalogue, BN_KIND_WEAPON, weapon)->index;
    }
    return shots;
}

static void test_added_gun_changes_battle_and_undo_restores_it(void)
{
    BnWindow *window = bn_drive_open_window(bn_test_copy_bundled_pack());
    BnPlayback *playback = bn_window_get_playback(window);
    g_assert_true(
        g_str_has_suffix(bn_document_get_path(bn_playback_get_scene(playback)), "/skirmish.xml"));
    bn_test_wait_until(bn_playback_get_tick(playback) > 0);
    bn_playback_set_playing(playback, false);
    const uint64_t first = wait_for_final_hash(window);
    const int first_length = bn_run_get_length(bn_playback_get_run(playback));
    g_assert_cmpint(count_weapon_shots(window, 1, "cannon"), ==, 0);

    BnNode *ship = get_file_root(window, "base/ships/albatross.xml");
    const BnRect cell = find_cell_beside_bridge(window, ship);
    choose_from_palette("cannon");
    bn_drive_click_canvas(BLUEPRINT_CANVAS, cell.x + 1.5, cell.y + 0.5);
    g_assert_cmpint(count_children(ship, "module", "type", "cannon"), ==, 1);
    g_assert_cmpuint(wait_for_final_hash(window), !=, first);
    g_assert_cmpint(bn_run_get_length(bn_playback_get_run(playback)), !=, first_length);
    g_assert_cmpint(count_weapon_shots(window, 1, "cannon"), >, 0);

    bn_drive_press_keys("ctrl+z");
    g_assert_cmpint(count_children(ship, "module", "type", "cannon"), ==, 0);
    g_assert_cmpuint(wait_for_final_hash(window), ==, first);
    g_assert_false(bn_document_is_modified(bn_node_get_document(ship)));
}

static BnNode *create_ship(BnWindow *window)
{
    bn_drive_press_keys("ctrl+n");
    bn_drive_wait_for_widget("Cutaway");
    bn_drive_type_text("Little Tern");
    bn_drive_press_keys("Return");
    bn_test_wait_until(get_file_root(window, "mod/ships/little-tern.xml"));
    return get_file_root(window, "mod/ships/little-tern.xml");
}

static void test_new_ship_is_built_saved_and_reopened(void)
{
    BnWindow *window = open_new_mod();
    BnNode *ship = create_ship(window);
    choose_from_palette("corridor");
    bn_drive_drag_on_canvas(BLUEPRINT_CANVAS, -3.5, 6.5, 0.5, 6.7);
    g_assert_cmpint(count_children(ship, "module", "y", "6"), ==, 5);
    bn_assert_contains(gtk_label_get_text(GTK_LABEL(
                           gtk_widget_get_first_child(bn_drive_wait_for_widget("Diagnostics")))),
                       "little-tern");

    /* A module that does not fit is not placed. */
    g_autofree char *cost = g_strdup(bn_drive_get_label_text("Cost"));
    choose_from_palette("bridge");
    bn_drive_click_canvas(BLUEPRINT_CANVAS, 0, 6.5);
    g_assert_cmpstr(bn_drive_get_label_text("Cost"), ==, cost);
    bn_drive_press_keys("x");
    bn_drive_click_canvas(BLUEPRINT_CANVAS, 2, 6.5);
    g_assert_cmpint(count_children(ship, "module", "flip", "true"), ==, 1);
    g_assert_cmpstr(bn_drive_get_label_text("Cost"), !=, cost);

    bn_drive_press_keys("e");
    bn_drive_click_canvas(BLUEPRINT_CANVAS, -3.5, 6.5);
    bn_drive_press_keys("f");
    choose_from_palette("iron");
    bn_drive_click_canvas(BLUEPRINT_CANVAS, -1.5, 6.5);
    bn_drive_press_keys("ctrl+s");
    const char *saved = bn_test_read_file("mod/ships/little-tern.xml");
    bn_assert_contains(saved,
                       "\n  <module id=\"6\" type=\"bridge\" x=\"1\" y=\"6\" flip=\"true\"/>\n");
    bn_assert_contains(saved, "<plate armour=\"iron\" x=\"-3\" y=\"6\" width=\"6\"/>");

    bn_drive_press_keys("ctrl+q");
    window = bn_drive_open_window("mod");
    bn_drive_wait_for_widget("Little Tern");
    bn_drive_wait_for_widget(BLUEPRINT_CANVAS);
    g_assert_cmpint(
        count_children(get_file_root(window, "mod/ships/little-tern.xml"), "module", NULL, NULL),
        ==, 5);
}

static void test_modules_are_selected_moved_mirrored_and_copied(void)
{
    bn_test_write_file(
        "mod/ships/stack.xml",
        "<ship format='1' name='Stack'>"
        "<module id='1' type='berth' x='0' y='0'/><module id='2' type='berth' x='2' y='0'/>"
        "<module id='3' type='berth' x='4' y='0'/><module id='4' type='berth' x='0' y='1'/>"
        "<module id='5' type='berth' x='2' y='1'/><module id='6' type='berth' x='4' y='1'/>"
        "<module id='7' type='berth' x='0' y='-1'/></ship>");
    BnWindow *window = open_new_mod();
    bn_drive_run_command("Stack");
    bn_drive_drag_on_canvas(BLUEPRINT_CANVAS, -0.5, 2.5, 5.5, 0.5);
    bn_drive_wait_for_widget("6 modules");
    bn_drive_press_keys("ctrl+c");
    BnNode *ship = create_ship(window);
    bn_drive_click_canvas(BLUEPRINT_CANVAS, 0, 3);
    bn_drive_press_keys("ctrl+v");
    bn_drive_click_canvas(BLUEPRINT_CANVAS, 0, 4);
    g_assert_cmpint(count_children(ship, "module", "y", "3"), ==, 3);
    bn_drive_drag_on_canvas(BLUEPRINT_CANVAS, -0.5, 3.5, -0.5, 7.5);
    g_assert_cmpint(count_children(ship, "module", "y", "7"), ==, 3);

    /* In mirror mode one click places two, here by the keyboard alone. */
    choose_from_palette("corridor");
    bn_drive_move_on_canvas(BLUEPRINT_CANVAS, -0.5, 7.5);
    bn_drive_press_keys("m Left Left Up Return");
    g_assert_cmpint(count_children(ship, "module", "type", "corridor"), ==, 2);
    g_assert_cmpint(count_children(ship, "module", "y", "6"), ==, 2);

    choose_from_palette("hatch");
    bn_drive_press_keys("s");
    bn_drive_click_canvas(BLUEPRINT_CANVAS, -2.5, 6.5);
    bn_drive_press_keys("r");
    g_assert_cmpint(count_children(ship, "module", "type", "hatch"), ==, 2);
    bn_drive_press_keys("ctrl+a Delete");
    g_assert_cmpint(count_children(ship, NULL, NULL, NULL), ==, 0);
}

static void test_preview_scene_uses_unsaved_ship(void)
{
    BnWindow *window = open_new_mod();
    bn_drive_run_command("Wren");
    bn_drive_click_canvas(BLUEPRINT_CANVAS, 10.5, 4.5);
    for (char key[] = "2"; key[0] <= '9'; key[0]++)
        bn_drive_press_keys(key);
    bn_drive_press_keys("Delete");
    bn_drive_click_widget("Try Against");
    wait_for_final_hash(window);
    const BnCompiled *preview =
        bn_run_get_scene(bn_playback_get_run(bn_window_get_playback(window)));
    const BnDesign *wren = preview->designs->pdata[0];
    g_assert_cmpstr(wren->id, ==, "wren");
    g_assert_cmpint(
        count_children(bn_document_get_root(wren->document), "module", "type", "cannon"), ==, 0);
    g_assert_cmpint(bn_setup_parts(preview->setup)->ship_count, ==, 2);

    /* The bundled pack stays as it is: the ship goes into the mod. */
    bn_drive_press_keys("ctrl+s");
    bn_drive_click_widget("Override");
    g_assert_null(strstr(bn_test_read_file("mod/ships/wren.xml"), "cannon"));
    bn_assert_contains(bn_test_read_file("mod/pack.xml"), "<override file=\"ships/wren.xml\"/>");
    bn_assert_contains(bn_test_read_file(bn_test_get_bundled_path("ships/wren.xml")), "cannon");
}

static void test_problem_list_fixes_duplicate_ids(void)
{
    g_assert_cmpint(bn_test_run_cli("new", "mod", NULL).status, ==, 0);
    bn_test_write_file("mod/scenes/merged.xml",
                       "<scene format='1' map='meadows'><side id='red'>"
                       "<ship id='3' blueprint='wren' x='30' y='24'/>"
                       "<ship id='3' blueprint='piper' x='60' y='24'/></side></scene>");
    BnWindow *window = bn_drive_open_window("mod");
    const BnNode *side = bn_node_get_child(get_file_root(window, "mod/scenes/merged.xml"), "side");
    bn_drive_click_widget("Problems 1");
    bn_drive_click_widget("Renumber Duplicates");
    bn_drive_wait_for_widget("No Problems");
    g_assert_cmpint(count_children(side, "ship", "id", "3"), ==, 1);
    g_assert_cmpint(count_children(side, "ship", "id", "4"), ==, 1);
    bn_drive_press_keys("ctrl+z");
    g_assert_cmpint(count_children(side, "ship", "id", "3"), ==, 2);
}

void add_ship_editor_tests(void)
{
    BN_ADD_TEST(test_problem_list_fixes_duplicate_ids);
    BN_ADD_TEST(test_added_gun_changes_battle_and_undo_restores_it);
    BN_ADD_TEST(test_new_ship_is_built_saved_and_reopened);
    BN_ADD_TEST(test_modules_are_selected_moved_mirrored_and_copied);
    BN_ADD_TEST(test_preview_scene_uses_unsaved_ship);
}
