#include "suites.h"

#include "support/images.h"

static cairo_surface_t *read_output(BnTestRun run, const char *name, int width, int height)
{
    g_assert_cmpstr(run.err, ==, "");
    g_assert_cmpint(run.status, ==, 0);
    cairo_surface_t *image =
        queue_image_destroy(cairo_image_surface_create_from_png(bn_test_get_path(name)));
    g_assert_cmpint(cairo_image_surface_get_width(image), ==, width);
    g_assert_cmpint(cairo_image_surface_get_height(image), ==, height);
    return image;
}

static void test_render_draws_scene_at_tick_with_overlays(void)
{
    const char *scene = bn_test_get_bundled_path("scenes/skirmish.xml");
    cairo_surface_t *start = read_output(
        bn_test_run_cli("render", scene, "-o", "a.png", "--scale", "0.5", NULL), "a.png", 640, 360);
    cairo_surface_t *later = read_output(
        bn_test_run_cli("render", scene, "-o", "b.png", "--scale", "0.5", "--tick", "1200", NULL),
        "b.png", 640, 360);
    cairo_surface_t *with_overlays = read_output(
        bn_test_run_cli("render", scene, "-o", "c.png", "--scale", "0.5", "--tick", "1200",
                        "--overlay", "damage", "--overlay", "paths,strafing", NULL),
        "c.png", 640, 360);
    g_assert_cmpint(count_changed_pixels(start, later, (BnArea){0, 0, 640, 300}), >, 1000);
    g_assert_cmpint(count_changed_pixels(later, with_overlays, (BnArea){0, 0, 640, 300}), >, 200);
}

static void test_render_uses_saved_view(void)
{
    bn_test_write_file("seen.xml",
                       "<scene format='1' map='highlands'><side id='red'><ship id='1' "
                       "blueprint='wren' x='40' y='20'/></side>"
                       "<side id='blue'><ship id='2' blueprint='wren' x='90' y='20'/></side>"
                       "<view tick='90' camera='free' x='44' y='21' scale='12' unit='1' "
                       "overlays='arcs'/></scene>");
    cairo_surface_t *saved_view =
        read_output(bn_test_run_cli("render", "seen.xml", "-o", "a.png", "--size", "320,200", NULL),
                    "a.png", 320, 200);
    cairo_surface_t *requested_view =
        read_output(bn_test_run_cli("render", "seen.xml", "-o", "b.png", "--size", "320,200",
                                    "--tick", "90", "--camera", "44,21,12", "--select", "1",
                                    "--overlay", "arcs", "--no-hud", NULL),
                    "b.png", 320, 200);
    g_assert_cmpint(count_changed_pixels(saved_view, requested_view, (BnArea){0, 0, 320, 200}), ==,
                    0);
}

static void test_render_keeps_size_and_framing_of_view(void)
{
    bn_test_write_file("seen.xml",
                       "<scene format='1' map='highlands'><side id='red'><ship id='1' "
                       "blueprint='wren' x='40' y='20'/></side>"
                       "<view tick='0' camera='whole' x='44' y='21' scale='12' width='320' "
                       "height='200'/></scene>");
    cairo_surface_t *saved_view =
        read_output(bn_test_run_cli("render", "seen.xml", "-o", "a.png", NULL), "a.png", 320, 200);
    cairo_surface_t *requested_view = read_output(
        bn_test_run_cli("render", "seen.xml", "-o", "b.png", "--camera", "44,21,12", NULL), "b.png",
        320, 200);
    g_assert_cmpint(count_changed_pixels(saved_view, requested_view, (BnArea){0, 0, 320, 200}), ==,
                    0);

    saved_view =
        read_output(bn_test_run_cli("render", "seen.xml", "-o", "a.png", "--size", "400,100", NULL),
                    "a.png", 400, 100);
    requested_view = read_output(bn_test_run_cli("render", "seen.xml", "-o", "b.png", "--size",
                                                 "400,100", "--camera", "44,21,6", NULL),
                                 "b.png", 400, 100);
    g_assert_cmpint(count_changed_pixels(saved_view, requested_view, (BnArea){0, 0, 400, 100}), ==,
                    0);
}

static void test_render_draws_terrain_overlays_on_map(void)
{
    bn_test_write_file(
        "pond.tmx",
        "<map orientation='orthogonal' width='3' height='4' tilewidth='16' tileheight='16'>"
        "<tileset firstgid='1' tilewidth='16' tileheight='16' tilecount='1'><tile "
        "id='0'><properties>"
        "<property name='water' value='3'/></properties></tile></tileset>"
        "<layer width='3' height='4'><data "
        "encoding='csv'>0,1,0,0,0,0,0,0,0,0,0,0</data></layer></map>");
    cairo_surface_t *image = read_output(
        bn_test_run_cli("render", "pond.tmx", "-o", "a.png", "--overlay", "depth", NULL), "a.png",
        48, 64);
    g_assert_cmphex(get_pixel(image, 16, 0), ==, 0xFF2C7FB8);
    g_assert_cmphex(get_pixel(image, 31, 15), ==, 0xFF2C7FB8);
    g_assert_cmphex(get_pixel(image, 15, 0), ==, BN_CLEAR);
    g_assert_cmphex(get_pixel(image, 31, 16), ==, BN_CLEAR);
    g_assert_cmpint(
        bn_test_run_cli("render", "pond.tmx", "-o", "a.png", "--overlay", "fire", NULL).status, ==,
        2);
}

static void test_render_draws_invalid_ship_on_transparent_background(void)
{
    bn_test_write_file(
        "heap.xml",
        "<ship format='1'><module id='1' type='corridor' x='0' y='0'/><module id='2' "
        "type='corridor' x='0' y='0'/><module id='3' type='ladder' x='3' y='1'/></ship>");
    cairo_surface_t *image =
        read_output(bn_test_run_cli("render", "heap.xml", "-o", "a.png", NULL), "a.png", 144, 80);
    g_assert_cmphex(get_pixel(image, 24, 24) >> 24, ==, 0xFF);
    g_assert_cmphex(get_pixel(image, 120, 56) >> 24, ==, 0xFF);
    g_assert_cmphex(get_pixel(image, 72, 24), ==, BN_CLEAR);

    bn_test_write_file("empty.xml", "<ship format='1'/>");
    g_assert_cmpint(bn_test_run_cli("render", "empty.xml", "-o", "b.png", NULL).status, ==, 0);
}

static void test_render_sizes_map_by_tiles(void)
{
    bn_test_write_file(
        "blank.tmx",
        "<map orientation='orthogonal' width='5' height='3' tilewidth='16' tileheight='8'/>");
    cairo_surface_t *image =
        read_output(bn_test_run_cli("render", "blank.tmx", "-o", "a.png", "--scale", "2", NULL),
                    "a.png", 160, 48);
    g_assert_cmphex(get_pixel(image, 0, 0), ==, BN_CLEAR);
}

static void test_render_usage_error_names_valid_values(void)
{
    const char *scene = bn_test_get_bundled_path("scenes/skirmish.xml");
    const char *const cases[][3] = {
        {"--overlay", "pathz", "use one of: hud"}, {"--tick", "-1", "whole numbers from 0"},
        {"--tick", "1.5", "whole numbers from 0"}, {"--scale", "nan", "numbers from 0.001"},
        {"--scale", "0", "numbers from 0.001"},    {"--size", "800", "WIDTH,HEIGHT"},
        {"--camera", "1,2,0", "pixels a cell"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const BnTestRun run =
            bn_test_run_cli("render", scene, "-o", "a.png", cases[i][0], cases[i][1], NULL);
        g_assert_cmpint(run.status, ==, 2);
        bn_assert_contains(run.err, cases[i][2]);
    }
    g_assert_cmpint(bn_test_run_cli("render", scene, NULL).status, ==, 2);
    g_assert_false(bn_test_file_exists("a.png"));
}

static void test_render_rejects_oversized_image_and_unsupported_file(void)
{
    BnTestRun run = bn_test_run_cli("render", bn_test_get_bundled_path("scenes/skirmish.xml"), "-o",
                                    "a.png", "--scale", "500", NULL);
    g_assert_cmpint(run.status, ==, 1);
    bn_assert_contains(run.err, "--scale");
    run = bn_test_run_cli("render", bn_test_get_bundled_path("pack.xml"), "-o", "a.png", NULL);
    g_assert_cmpint(run.status, ==, 1);
    bn_assert_contains(run.err, "name a map, a ship or a scene");
    g_assert_false(bn_test_file_exists("a.png"));
}

void add_render_tests(void)
{
    BN_ADD_TEST(test_render_draws_scene_at_tick_with_overlays);
    BN_ADD_TEST(test_render_uses_saved_view);
    BN_ADD_TEST(test_render_keeps_size_and_framing_of_view);
    BN_ADD_TEST(test_render_draws_terrain_overlays_on_map);
    BN_ADD_TEST(test_render_draws_invalid_ship_on_transparent_background);
    BN_ADD_TEST(test_render_sizes_map_by_tiles);
    BN_ADD_TEST(test_render_usage_error_names_valid_values);
    BN_ADD_TEST(test_render_rejects_oversized_image_and_unsupported_file);
}
