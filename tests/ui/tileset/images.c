/* Slow, broken and resized images in the window. */
#include "suites.h"

#include "model/map/map.h"
#include "support/editor-fixture.h"
#include "support/images.h"

#define MAP "mod/maps/m.tmx"
#define TILESET "mod/maps/t.tsx"

static void write_svg(const char *relative, int width)
{
    g_autofree char *text =
        g_strdup_printf("<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='32'>"
                        "<rect width='100%%' height='32' fill='red'/></svg>",
                        width);
    bn_test_write_file(relative, text);
}

static void write_map_files(void)
{
    bn_test_write_file(TILESET, "<tileset name='t' tilewidth='16' tileheight='16'>"
                                "<image source='t.svg' width='48' height='32'/></tileset>");
    bn_test_write_file(MAP, "<map orientation='orthogonal' width='1' height='1' tilewidth='16' "
                            "tileheight='16'><tileset firstgid='1' source='t.tsx'/><layer name='l' "
                            "width='1' height='1'><data encoding='csv'>4</data></layer></map>");
}

static uint32_t get_first_cell(BnWindow *window)
{
    g_autoptr(BnMap) map =
        bn_map_open(bn_window_get_workspace(window), bn_test_get_path(MAP), NULL);
    return bn_grid_get(map->layers[0].cells, 0, 0);
}

static void test_map_notice_remaps_an_image_widened_on_disk(void)
{
    g_assert_cmpint(bn_test_run_cli("new", "mod", NULL).status, ==, 0);
    write_map_files();
    write_svg("mod/maps/t.svg", 48);
    BnWindow *window = bn_drive_open_window(bn_test_get_path(MAP));
    g_assert_null(bn_drive_find_widget("Keep Tile Ids"));
    write_svg("mod/maps/t.svg", 64);
    bn_drive_wait_for_widget("Keep Tile Ids");
    bn_drive_click_widget("Remap Tiles");
    g_assert_cmpuint(get_first_cell(window), ==, 5);
    g_assert_null(bn_drive_find_widget("Keep Tile Ids"));
    bn_drive_press_keys("ctrl+z");
    g_assert_cmpuint(get_first_cell(window), ==, 4);
    bn_drive_wait_for_widget("Keep Tile Ids");
}

static void test_tileset_notice_keeps_tile_ids(void)
{
    g_assert_cmpint(bn_test_run_cli("new", "mod", NULL).status, ==, 0);
    write_map_files();
    write_svg("mod/maps/t.svg", 64);
    BnWindow *window = bn_drive_open_window(bn_test_get_path(TILESET));
    bn_drive_click_widget("Keep Tile Ids");
    g_assert_cmpstr(bn_node_get(get_file_root(window, TILESET), "columns"), ==, "4");
    g_assert_cmpuint(get_first_cell(window), ==, 4);
}

static void test_slow_image_times_out_in_the_window(void)
{
    g_assert_cmpint(bn_test_run_cli("new", "mod", NULL).status, ==, 0);
    write_map_files();
    bn_test_write_slow_svg("mod/maps/t.svg");
    BnWindow *window = bn_drive_open_window(bn_test_get_path(MAP));
    BnImageFile *file =
        bn_image_open_file(bn_window_get_workspace(window), bn_test_get_path("mod/maps/t.svg"));
    bn_test_wait_until(bn_image_file_get_failure(file));
    g_assert_cmpint(bn_image_file_get_failure(file)->status, ==, BN_IMAGE_TIMEOUT);
    bn_drive_wait_for_widget("Map canvas");
}

static void test_new_tileset_measures_a_jpeg(void)
{
    BnWindow *window = open_new_mod();
    g_autoptr(GdkPixbuf) pixbuf = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 96, 64);
    gdk_pixbuf_fill(pixbuf, 0xFF0000FF);
    g_assert_true(gdk_pixbuf_save(pixbuf, bn_test_get_path("sheet.jpg"), "jpeg", NULL, NULL));
    bn_drive_run_command("New Tileset…");
    bn_drive_wait_for_widget("Image");
    bn_drive_type_text("Reef");
    bn_drive_click_widget("Image");
    bn_drive_choose_file(bn_test_get_path("sheet.jpg"));
    bn_drive_click_widget("Create");
    bn_drive_wait_for_widget("Tiles of the tileset");
    g_assert_cmpstr(bn_node_get(get_file_root(window, "mod/maps/reef.tsx"), "tilecount"), ==, "6");
}

void add_tileset_images_tests(void)
{
    BN_ADD_TEST(test_new_tileset_measures_a_jpeg);
    BN_ADD_TEST(test_map_notice_remaps_an_image_widened_on_disk);
    BN_ADD_TEST(test_tileset_notice_keeps_tile_ids);
    BN_ADD_TEST(test_slow_image_times_out_in_the_window);
}
