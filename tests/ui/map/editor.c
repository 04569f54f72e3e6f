/* The editors of maps and tilesets. */
#include "suites.h"

#include "model/map/terrain.h"
#include "support/editor-fixture.h"

#define CANVAS "Map canvas"
#define SHEET "Tiles of the tileset"
/* Of the bundled tiles, in the map's pixels; and from tile to tile in the two sheets. */
#define CELL 32
#define PALETTE_PITCH 26
#define SHEET_PITCH 47

static BnMap *open_window_map(BnWindow *window, const char *relative)
{
    BnMap *map = bn_map_open(bn_window_get_workspace(window), bn_test_get_path(relative), NULL);
    g_assert_nonnull(map);
    return map;
}

static uint32_t get_cell(BnWindow *window, const char *relative, int layer, int x, int y)
{
    g_autoptr(BnMap) map = open_window_map(window, relative);
    return bn_grid_get(map->layers[layer].cells, x, y);
}

static BnTileRules get_cell_rules(BnWindow *window, const char *relative, int x, int y)
{
    g_autoptr(BnMap) map = open_window_map(window, relative);
    return bn_map_get_cell_rules(map, x, y);
}

static void click_cell(double x, double y)
{
    bn_drive_click_canvas(CANVAS, (x + 0.5) * CELL, (y + 0.5) * CELL);
}

static void drag_cells(double x, double y, double to_x, double to_y)
{
    bn_drive_drag_on_canvas(CANVAS, (x + 0.5) * CELL, (y + 0.5) * CELL, (to_x + 0.5) * CELL,
                            (to_y + 0.5) * CELL);
}

/* Drags from (x, y) to (to_x, to_y) on the widget `name`, in units of `pitch` pixels. */
static void drag_on_widget(const char *name, int pitch, double x, double y, double to_x,
                           double to_y)
{
    bn_drive_move_pointer(bn_drive_wait_for_widget(name), x * pitch, y * pitch);
    bn_drive_send_input("mousedown 1");
    bn_drive_move_pointer(bn_drive_wait_for_widget(name), to_x * pitch, to_y * pitch);
    bn_drive_send_input("mouseup 1");
}

static void test_painting_changes_battle_and_undo_restores_it(void)
{
    const char *name = "base/maps/highlands.tmx";
    bn_test_copy_bundled_pack();
    const char *before = bn_test_read_file(name);
    BnWindow *window = bn_drive_open_paused_window(bn_test_get_path(name));
    const uint64_t first = wait_for_final_hash(window);
    g_assert_false(get_cell_rules(window, name, 80, 30).solid);

    bn_drive_press_keys("t bracketright bracketright bracketright");
    bn_drive_click_widget("floating");
    drag_cells(80, 12, 80, 48);
    g_assert_true(get_cell_rules(window, name, 80, 30).solid);
    g_assert_cmpuint(wait_for_final_hash(window), !=, first);

    bn_drive_press_keys("ctrl+s");
    g_assert_cmpstr(bn_test_read_file(name), !=, before);
    bn_drive_press_keys("ctrl+z");
    g_assert_cmpuint(wait_for_final_hash(window), ==, first);
    bn_drive_press_keys("ctrl+s");
    g_assert_cmpstr(bn_test_read_file(name), ==, before);
}

#define ISLE "mod/maps/isle.tmx"

/* A blank top map of 16 by 10 cells. */
static BnWindow *create_blank_map(void)
{
    BnWindow *window = open_new_mod();
    bn_drive_run_command("New Map…");
    bn_drive_wait_for_widget("Preview");
    bn_drive_type_text("Isle");
    bn_drive_click_widget("Kind");
    bn_drive_click_widget("Blank, from above");
    bn_drive_click_widget("Width");
    bn_drive_press_keys("ctrl+a 1 6 Tab 1 0");
    bn_drive_click_widget("Create");
    bn_drive_wait_for_widget(CANVAS);
    bn_playback_set_playing(bn_window_get_playback(window), false);
    return window;
}

static void test_new_map_is_painted_saved_and_reopened(void)
{
    create_blank_map();
    bn_drive_press_keys("p");
    drag_on_widget("Tiles", PALETTE_PITCH, 1.5, 0.5, 2.5, 0.5);
    drag_cells(1, 1, 4, 2);
    bn_drive_press_keys("e");
    click_cell(1, 1);
    bn_drive_press_keys("r");
    drag_cells(1, 1, 2, 2);
    bn_drive_press_keys("ctrl+c ctrl+v x");
    click_cell(10, 6);
    bn_drive_press_keys("f");
    drag_on_widget("Tiles", PALETTE_PITCH, 5.5, 0.5, 5.5, 0.5);
    click_cell(15, 9);
    bn_drive_press_keys("ctrl+shift+s");
    bn_assert_contains(bn_test_read_file(ISLE),
                       "\n6,6,3,2,3,6,6,6,6,6,6,6,6,6,6,6,\n6,2,3,2,3,6,6,");

    bn_drive_press_keys("ctrl+q");
    BnWindow *window = bn_drive_open_window("mod");
    bn_drive_wait_for_widget(CANVAS);
    g_assert_cmphex(get_cell(window, ISLE, 0, 10, 6), ==, BN_FLIP_X | 3);
    g_assert_true(get_cell_rules(window, ISLE, 0, 0).solid);
    g_assert_cmpstr(bn_test_run_cli("check", "mod", NULL).err, ==, "");
}

static const char *get_layer_name(BnWindow *window, int index)
{
    g_autoptr(BnMap) map = open_window_map(window, ISLE);
    return bn_node_get(map->layers[index].node, "name");
}

static void test_layers_and_objects_use_tiled_shortcuts(void)
{
    BnWindow *window = create_blank_map();
    bn_drive_press_keys("ctrl+shift+Up F2");
    bn_drive_wait_for_widget("Rename the Layer");
    bn_drive_type_text("Reefs\n");
    bn_test_wait_until(g_str_equal(get_layer_name(window, 1), "Reefs"));
    drag_on_widget("Reefs", 10, 8, 1, 8, 4);
    g_assert_cmpstr(get_layer_name(window, 0), ==, "Reefs");

    bn_drive_click_widget("Lock Reefs");
    click_cell(3, 3);
    g_assert_cmpuint(get_cell(window, ISLE, 0, 3, 3), ==, 0);

    bn_drive_press_keys("ctrl+Prior ctrl+Prior r");
    bn_drive_send_input("keydown ctrl");
    drag_cells(1.7, 1.7, 5.7, 3.7);
    bn_drive_send_input("keyup ctrl");
    bn_drive_press_keys("s alt+Right ctrl+d p");
    click_cell(9, 1);
    click_cell(14, 1);
    click_cell(14, 4);
    click_cell(12, 8);
    bn_drive_press_keys("BackSpace shift+Return");
    bn_drive_fill_entry("Name", "Cove");
    g_autoptr(BnMap) map = open_window_map(window, ISLE);
    const GArray *objects = map->layers[2].objects;
    g_assert_cmpuint(objects->len, ==, 3);
    g_assert_cmpstr(g_array_index(objects, BnMapObject, 0).name, ==, "Cove");
    g_assert_cmpuint(g_array_index(objects, BnMapObject, 0).points->len, ==, 3);
    g_assert_cmpfloat(g_array_index(objects, BnMapObject, 1).position.x, ==, 2 * CELL + 1);
    g_assert_cmpfloat(g_array_index(objects, BnMapObject, 2).width, ==, 4 * CELL);
}

static void test_new_tileset_accepts_rules_frames_and_terrain(void)
{
    BnWindow *window = open_new_mod();
    bn_drive_run_command("New Tileset…");
    bn_drive_wait_for_widget("Image");
    bn_drive_type_text("Reef");
    bn_drive_click_widget("Image");
    bn_drive_choose_file(bn_test_get_bundled_path("art/tiles/top.png"));
    bn_drive_click_widget("Create");
    drag_on_widget(SHEET, SHEET_PITCH, 0.5, 0.5, 1.5, 1.5);
    bn_drive_click_widget("Solid");
    g_assert_cmpint(count_children(get_file_root(window, "mod/maps/reef.tsx"), "tile", NULL, NULL),
                    ==, 4);

    bn_drive_click_widget("Animation");
    drag_on_widget(SHEET, SHEET_PITCH, 4.5, 0.5, 4.5, 0.5);
    bn_drive_press_keys("Right Return Right Return");
    bn_drive_click_widget("Terrain");
    bn_drive_click_widget("Add a Terrain");
    drag_on_widget(SHEET, SHEET_PITCH, 2.8, 2.2, 2.8, 2.8);
    bn_drive_press_keys("ctrl+s");
    const char *saved = bn_test_read_file("mod/maps/reef.tsx");
    bn_assert_contains(saved, "<tile id=\"17\">\n  <properties>\n   <property name=\"solid\" "
                              "type=\"bool\" value=\"true\"/>");
    bn_assert_contains(saved, "<frame tileid=\"5\" duration=\"200\"/>\n   <frame tileid=\"6\"");
    bn_assert_contains(saved, "<wangtile tileid=\"34\" wangid=\"0,1,0,1,0,0,0,0\"/>");
    bn_drive_press_keys("ctrl+z ctrl+s");
    g_assert_null(strstr(bn_test_read_file("mod/maps/reef.tsx"), "wangtile"));
}

static void test_external_map_reports_why_unplayable(void)
{
    const char *path = bn_test_write_file(
        "far/cave.tmx",
        "<map orientation='orthogonal' width='2' height='1' tilewidth='32' tileheight='32'>"
        "<tileset firstgid='1' name='cave' tilewidth='32' tileheight='32'><image "
        "source='gone.png'/>"
        "<tile id='0'><objectgroup><object width='32' height='32'/></objectgroup></tile></tileset>"
        "<layer name='Floor' width='2' height='1'><data encoding='csv'>1,2</data></layer></map>");
    BnWindow *window = bn_drive_open_window(path);
    bn_drive_wait_for_widget("Problems 1");
    bn_drive_wait_for_widget(
        "No tile or layer has a rule, so in a battle all of this map is open ground.");
    bn_drive_click_widget("Mark as Solid");
    g_assert_true(get_cell_rules(window, "far/cave.tmx", 0, 0).solid);
    g_assert_false(get_cell_rules(window, "far/cave.tmx", 1, 0).solid);

    bn_drive_click_widget("Orientation");
    bn_drive_click_widget("isometric");
    bn_test_wait_until(bn_playback_get_error(bn_window_get_playback(window)));
    bn_assert_contains(bn_playback_get_error(bn_window_get_playback(window))->message,
                       "only on orthogonal maps");
}

static void test_object_ids_are_fixed_copied_and_moved(void)
{
    const char *tile_layer = "<layer id='1' width='4' height='1'><data encoding='base64' "
                             "compression='zlib'>eNpjYEAFAAAQAAE=</data></layer>";
    g_autofree char *text = g_strconcat(
        "<map orientation='orthogonal' width='4' height='1' tilewidth='32' tileheight='32'>",
        tile_layer,
        "<objectgroup id='1' name='Doors'><object id='1' width='8' height='8'><properties>"
        "<property name='opens' type='object' value='2'/></properties></object>"
        "<object id='2' x='20' y='20' width='8' height='8'/></objectgroup></map>",
        NULL);
    bn_drive_open_window(bn_test_write_file("doors.tmx", text));
    bn_drive_click_widget("Problems 1");
    bn_drive_click_widget("Renumber Duplicates");
    bn_drive_click_widget("Doors");
    click_cell(3, 0);
    bn_drive_press_keys("ctrl+a ctrl+d ctrl+shift+j ctrl+shift+d ctrl+s");

    const char *saved = bn_test_read_file("doors.tmx");
    bn_assert_contains(saved, tile_layer);
    bn_assert_contains(saved, "<objectgroup id='2' name='Doors'>");
    bn_assert_contains(saved, "type='object' value='4'");
    bn_assert_contains(saved, "type='object' value='6'");
    bn_assert_contains(saved, "nextobjectid=\"7\"");
    g_assert_cmpstr(bn_test_run_cli("check", "doors.tmx", NULL).err, ==, "");
}

static void test_click_on_another_layer_commits_typed_text(void)
{
    bn_test_copy_bundled_pack();
    bn_drive_open_paused_window("base/maps/meadows.tmx");
    bn_drive_click_widget("Scenery");
    bn_drive_click_widget("Name");
    bn_drive_press_keys("End 2");
    bn_drive_click_widget("Ground");
    g_assert_cmpstr(gtk_editable_get_text(bn_drive_wait_for_widget("Name")), ==, "Ground");
    bn_drive_press_keys("ctrl+s");
    bn_assert_contains(bn_test_read_file("base/maps/meadows.tmx"), "name=\"Scenery2\"");
}

static void test_click_on_another_terrain_commits_typed_text(void)
{
    bn_test_write_file("terrains.tsx",
                       "<tileset name='t' tilewidth='16' tileheight='16' tilecount='0' columns='0'>"
                       "<wangsets><wangset name='w' type='corner' tile='-1'>"
                       "<wangcolor name='grass' color='#00ff00' tile='-1' probability='1'/>"
                       "<wangcolor name='road' color='#ff0000' tile='-1' probability='1'/>"
                       "</wangset></wangsets></tileset>");
    bn_drive_open_paused_window("terrains.tsx");
    bn_drive_click_widget("Terrain");
    bn_drive_click_widget("Name");
    bn_drive_press_keys("End 2");
    bn_drive_click_widget("road");
    g_assert_cmpstr(gtk_editable_get_text(bn_drive_wait_for_widget("Name")), ==, "road");
    bn_drive_press_keys("ctrl+s");
    bn_assert_contains(bn_test_read_file("terrains.tsx"), "name='grass2'");
}

void add_map_editor_tests(void)
{
    BN_ADD_TEST(test_painting_changes_battle_and_undo_restores_it);
    BN_ADD_TEST(test_new_map_is_painted_saved_and_reopened);
    BN_ADD_TEST(test_layers_and_objects_use_tiled_shortcuts);
    BN_ADD_TEST(test_new_tileset_accepts_rules_frames_and_terrain);
    BN_ADD_TEST(test_external_map_reports_why_unplayable);
    BN_ADD_TEST(test_click_on_another_layer_commits_typed_text);
    BN_ADD_TEST(test_click_on_another_terrain_commits_typed_text);
    BN_ADD_TEST(test_object_ids_are_fixed_copied_and_moved);
}
