/* Resize, rename, delete and export, where other files refer to the subject. */
#include "suites.h"

#include "support/editor-fixture.h"
#define CANVAS "Map canvas"
#define CELL 32

/* Opens "mod" on top of "under", at the map "m" of 8x8 cells in `map_pack`. That pack has the scene
 * "first" on the map, and "mod" the scene "s". With `infinite_chunk`, the map is infinite. */
static BnWindow *open_map_with_scenes(const char *map_pack, const char *infinite_chunk)
{
    g_autoptr(GString) map = g_string_new(NULL);
    g_string_printf(map,
                    "<map orientation='orthogonal' width='8' height='8' tilewidth='32' "
                    "tileheight='32' infinite='%d'><tileset firstgid='1' source='t.tsx'/>"
                    "<layer id='1' name='l' width='8' height='8'><data encoding='csv'>%s",
                    infinite_chunk != NULL, infinite_chunk ? infinite_chunk : "1");
    for (int i = 1; !infinite_chunk && i < 64; i++)
        g_string_append(map, ",1");
    g_string_append(map, "</data></layer></map>");
    const char *const files[][2] = {
        {"maps/t.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='32' height='32'>"
                       "<rect width='32' height='32' fill='#6a4'/></svg>"},
        {"maps/t.tsx", "<tileset name='t' tilewidth='32' tileheight='32' tilecount='1' columns='1'>"
                       "<image source='t.svg' width='32' height='32'/></tileset>"},
        {"maps/o.tx",
         "<template><tileset firstgid='1' source='t.tsx'/><object gid='1'/></template>"},
        {"scenes/first.xml", "<scene format='1' map='m'><troop id='1' type='marine'/></scene>"},
        {"maps/m.tmx", map->str},
    };
    g_autofree char *path = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_free(path);
        path = g_build_filename(map_pack, files[i][0], NULL);
        bn_test_write_file(path, files[i][1]);
    }
    bn_test_write_pack("under", "1", "<depends pack='base'/>");
    bn_test_write_pack("mod", "1", "<depends pack='under'/>");
    bn_test_write_file(
        "mod/scenes/s.xml",
        "<scene format='1' map='m'><troop id='1' type='marine' x='4.5' y='4.5'/></scene>");
    BnWindow *window = bn_drive_open_paused_window(bn_test_get_path("mod"));
    gtk_widget_activate_action(GTK_WIDGET(window), "win.open", "s", bn_test_get_path(path));
    bn_drive_wait_for_widget(CANVAS);
    return window;
}

static double get_troop_x(BnWindow *window)
{
    return bn_record_get_number(
        bn_node_get_child(get_file_root(window, "mod/scenes/s.xml"), "troop"), "x", 0);
}

static void crop_to_cells(int left, int top, int right, int bottom)
{
    bn_drive_click_canvas(CANVAS, CELL / 2.0, CELL / 2.0);
    bn_drive_press_keys("r");
    bn_drive_drag_on_canvas(CANVAS, (left + 0.5) * CELL, (top + 0.5) * CELL, (right + 0.5) * CELL,
                            (bottom + 0.5) * CELL);
    bn_drive_run_command("Crop to the Selection");
}

static void test_resize_moves_scene_and_saves_it_with_map(void)
{
    BnWindow *window = open_map_with_scenes("mod", NULL);
    bn_drive_run_command("Resize the Map…");
    bn_drive_click_widget("Anchor");
    bn_drive_press_keys("End Return");
    bn_drive_click_widget("Width");
    bn_drive_press_keys("ctrl+a");
    bn_drive_type_text("12\t");
    bn_drive_click_widget("Resize");
    bn_test_wait_until(get_troop_x(window) == 8.5 && !bn_drive_find_widget("Resize the Map"));
    bn_drive_press_keys("ctrl+s");
    bn_assert_contains(bn_test_read_file("mod/scenes/s.xml"), "x='8.5' y='4.5'");
    bn_drive_press_keys("ctrl+z");
    g_assert_cmpfloat(get_troop_x(window), ==, 4.5);
}

static void test_crop_lists_dependency_scene(void)
{
    BnWindow *window = open_map_with_scenes("under", NULL);
    crop_to_cells(2, 2, 6, 6);
    const char *details = bn_drive_get_buffer_text("Details");
    g_assert_cmpstr(details, ==,
                    "under/scenes/first.xml:1: the scene's positions were not moved: the file "
                    "belongs to the dependency 'under'");
    g_assert_cmpfloat(get_troop_x(window), ==, 2.5);
}

static void test_finite_conversion_lists_dependency_scene(void)
{
    BnWindow *window =
        open_map_with_scenes("under", "<chunk x='-3' y='0' width='1' height='1'>1</chunk>");
    bn_drive_click_widget("Map");
    bn_drive_click_widget("Infinite");
    bn_drive_wait_for_widget("Check These Positions");
    g_assert_cmpfloat(get_troop_x(window), ==, 7.5);
}

static void test_discarding_resized_map_reverts_its_scenes(void)
{
    BnWindow *window = open_map_with_scenes("mod", NULL);
    crop_to_cells(0, 0, 6, 6);
    bn_drive_press_keys("ctrl+s");
    bn_drive_run_command("Resize the Map…");
    bn_drive_click_widget("Anchor");
    bn_drive_press_keys("End Return");
    bn_drive_click_widget("Width");
    bn_drive_press_keys("ctrl+a");
    bn_drive_type_text("11\t");
    bn_drive_click_widget("Resize");
    bn_test_wait_until(get_troop_x(window) == 8.5 && !bn_drive_find_widget("Resize the Map"));
    bn_drive_press_keys("ctrl+w");
    bn_drive_click_widget("Discard");
    bn_test_wait_until(get_troop_x(window) == 4.5);
}

static void choose_file_action(const char *menu, const char *choice)
{
    bn_drive_click_widget(menu);
    bn_drive_click_widget(choice);
}

static void test_tileset_rename_and_delete_find_template(void)
{
    BnWindow *window = open_map_with_scenes("mod", NULL);
    bn_drive_press_keys("ctrl+f");
    bn_drive_type_text(".tsx");
    choose_file_action("Actions for t", "Rename…");
    bn_drive_wait_for_widget("Rename File");
    bn_drive_type_text("u\n");
    bn_test_wait_until(get_file_root(window, "mod/maps/u.tsx") &&
                       !bn_drive_find_widget("Rename File"));
    bn_drive_press_keys("ctrl+s");
    bn_assert_contains(bn_test_read_file("mod/maps/o.tx"), "source='u.tsx'");

    choose_file_action("Actions for u", "Delete");
    const char *details = bn_drive_get_buffer_text("Details");
    bn_assert_contains(details, "maps/o.tx:2: <tileset source=\"u.tsx\">");
    bn_assert_contains(details, "maps/m.tmx:2: <tileset source=\"u.tsx\">");
    bn_drive_click_widget("Cancel");
    bn_test_wait_until(!bn_drive_find_widget("Still in Use"));
    g_assert_nonnull(get_file_root(window, "mod/maps/u.tsx"));
}

static void test_record_delete_lists_its_uses(void)
{
    bn_test_write_file("mod/stats/weapons.xml",
                       "<stats format='1'><weapon id='zapper' name='Zapper'/>"
                       "<weapon id='child' name='Child' parent='zapper'/></stats>");
    BnWindow *window = open_new_mod();
    bn_drive_run_command("Zapper");
    bn_drive_click_widget("Delete Records");
    const char *details = bn_drive_get_buffer_text("Details");
    g_assert_cmpstr(details, ==, "stats/weapons.xml:1: <weapon parent=\"zapper\">");
    bn_drive_click_widget("Delete Anyway");
    bn_test_wait_until(
        !bn_test_get_stat(bn_window_get_workspace(window), BN_KIND_WEAPON, "zapper", "id"));
}

static void test_export_lists_omitted_files(void)
{
    bn_test_write_file("mod/notes <b>.txt", "text");
    open_new_mod();
    bn_drive_run_command("Export Pack…");
    bn_drive_choose_file(bn_test_get_path("mod.zip"));
    const char *details = bn_drive_get_buffer_text("Details");
    g_assert_cmpstr(details, ==, "notes <b>.txt");
}

void add_pack_references_tests(void)
{
    BN_ADD_TEST(test_resize_moves_scene_and_saves_it_with_map);
    BN_ADD_TEST(test_crop_lists_dependency_scene);
    BN_ADD_TEST(test_finite_conversion_lists_dependency_scene);
    BN_ADD_TEST(test_discarding_resized_map_reverts_its_scenes);
    BN_ADD_TEST(test_tileset_rename_and_delete_find_template);
    BN_ADD_TEST(test_record_delete_lists_its_uses);
    BN_ADD_TEST(test_export_lists_omitted_files);
}
