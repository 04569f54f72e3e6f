/* Measuring, checking and drawing agree on every image, and none can block the caller. */
#include "suites.h"

#include "io/image/decoder.h"
#include "model/map/tileset-edits.h"
#include "model/project/check.h"
#include "render/common/art.h"
#include "render/map/renderer.h"
#include "support/images.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <string.h>

#define RED 0xFFFF0000U
#define RED_SVG                                                                                    \
    "<svg xmlns='http://www.w3.org/2000/svg' width='48' height='32'>"                              \
    "<rect width='48' height='32' fill='red'/></svg>"
#define SPACES_64 "                                                                "

typedef struct {
    BnWorkspace *workspace;
    BnMap *map;
} Fixture;

/* Writes a red image of 48 by 32 pixels, and returns its path. The green channel is noise, so that
 * half of the file is not all of its rows. */
static const char *write_raster(const char *name, const char *format)
{
    g_autoptr(GdkPixbuf) pixbuf = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 48, 32);
    gdk_pixbuf_fill(pixbuf, 0xFF0000FF);
    for (int i = 0; i < 48 * 32; i++)
        gdk_pixbuf_get_pixels(pixbuf)[i * 3 + 1] = (guchar)(40 * bn_sample_noise(i, 0));
    const char *path = bn_test_write_file(name, "");
    g_assert_true(gdk_pixbuf_save(pixbuf, path, format, NULL, NULL));
    return path;
}

static void truncate_file(const char *path, double fraction)
{
    g_autofree char *content = NULL;
    gsize size;
    g_assert_true(g_file_get_contents(path, &content, &size, NULL));
    g_assert_true(g_file_set_contents(path, content, (gssize)(size * fraction), NULL));
}

/* Opens a map of one cell, whose tileset has the element `image`. */
static Fixture open_map(const char *image)
{
    g_autofree char *text = g_strdup_printf(
        "<map orientation='orthogonal' width='1' height='1' tilewidth='16' tileheight='16'>"
        "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16'>%s</tileset>"
        "<layer name='l' width='1' height='1'><data encoding='csv'>6</data></layer></map>",
        image);
    const char *path = bn_test_write_file("map.tmx", text);
    Fixture fixture = {bn_test_open_workspace(path), NULL};
    g_test_queue_unref(fixture.workspace);
    fixture.map = bn_map_open(fixture.workspace, path, NULL);
    g_test_queue_destroy((GDestroyNotify)bn_map_unref, fixture.map);
    return fixture;
}

static const char *check_map(Fixture fixture)
{
    g_autoptr(BnProblems) problems = bn_problems_new();
    bn_check_file(fixture.workspace, fixture.map->path, problems);
    return bn_test_describe_problems(problems);
}

static bool is_drawn_red(BnMap *map)
{
    const BnColour pixel = get_pixel(queue_image_destroy(bn_map_render(map, 1, 0, NULL)), 8, 4);
    return (pixel & 0xFFE0C0E0U) == 0xFFE00000U;
}

static void assert_image_is_usable(void)
{
    const Fixture fixture = open_map("<image source='image'/>");
    g_assert_cmpstr(check_map(fixture), ==, "");
    g_assert_true(is_drawn_red(fixture.map));
    BnHistory *history = bn_workspace_get_history(fixture.workspace);
    BnNode *tileset = bn_node_get_child(fixture.map->root, "tileset");
    bn_history_begin(history, "restate");
    bn_tileset_update_dimensions(fixture.workspace, tileset);
    bn_history_commit(history);
    g_assert_cmpstr(bn_node_get(tileset, "tilecount"), ==, "6");
    g_assert_cmpstr(bn_node_get(tileset, "columns"), ==, "3");
    g_assert_cmpstr(bn_node_get(bn_node_get_child(tileset, "image"), "width"), ==, "48");
}

static void assert_image_is_reported(const char *message)
{
    const Fixture fixture = open_map("<image source='image' width='48' height='32'/>");
    bn_assert_contains(check_map(fixture), message);
    g_assert_false(is_drawn_red(fixture.map));
}

static void test_raster_formats_are_measured_and_drawn(void)
{
    const char *const formats[] = {"png", "jpeg", "bmp", "tiff", "webp"};
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        write_raster("image", formats[i]);
        assert_image_is_usable();
    }
}

static void test_svg_is_read_after_any_prolog(void)
{
    const char *const files[] = {
        RED_SVG, "\xEF\xBB\xBF" RED_SVG, "\n" RED_SVG,
        "<?xml version='1.0'?><!--" SPACES_64 SPACES_64 SPACES_64 SPACES_64 SPACES_64
        "-->" RED_SVG};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        bn_test_write_file("image", files[i]);
        assert_image_is_usable();
    }
}

static void test_truncated_images_are_reported(void)
{
    const char *const formats[] = {"png", "jpeg", "tiff", "webp"};
    const double fractions[] = {0, 0.05, 0.5, 0.9};
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        for (size_t k = 0; k < G_N_ELEMENTS(fractions); k++) {
            g_test_message("%s, %g", formats[i], fractions[k]);
            truncate_file(write_raster("image", formats[i]), fractions[k]);
            assert_image_is_reported("error: image 'image' is");
        }
    }
    truncate_file(bn_test_write_file("image", RED_SVG), 0.9);
    assert_image_is_reported("error: image 'image' is damaged");
}

static void test_embedded_image_is_checked(void)
{
    bn_assert_contains(
        check_map(open_map("<image format='png'><data encoding='base64'>AAAA</data></image>")),
        "error: image '<data>' is damaged");
}

static void test_oversized_image_is_reported(void)
{
    bn_test_write_file("image",
                       "<svg xmlns='http://www.w3.org/2000/svg' width='9000' height='9000'/>");
    bn_assert_contains(check_map(open_map("<image source='image'/>")), "is 9000 by 9000 pixels");
}

static void test_slow_svg_times_out_and_the_decoder_recovers(void)
{
    bn_test_write_slow_svg("image");
    assert_image_is_reported("exceeds the decoding time limit of 2 s");
    bn_test_write_file("image", RED_SVG);
    assert_image_is_usable();
}

static void write_art_pack(void)
{
    bn_test_write_pack("pack", "1.0.0", "");
    bn_test_write_file("pack/stats/own.xml",
                       "<stats format='1'><module id='box' picture='art/box.svg'/></stats>");
    bn_test_write_file("pack/ships/one.xml", "<ship format='1'><module id='1' type='box'/></ship>");
}

static void test_check_reports_pack_art_and_its_variants(void)
{
    write_art_pack();
    bn_test_write_file("pack/art/box.svg", RED_SVG);
    bn_test_write_file("pack/art/box.top.svg", RED_SVG);
    bn_test_write_file("pack/art/box.top.moving.svg", "<svg");
    bn_test_write_file("pack/art/goods/coal.svg", "coal");
    const BnTestRun run = bn_test_run_cli("check", "pack", NULL);
    g_assert_cmpint(run.status, ==, 1);
    bn_assert_contains(run.err, "image 'box.top.moving.svg' is damaged");
    bn_assert_contains(run.err, "image 'coal.svg' is damaged");
    g_assert_null(strstr(run.err, "box.top.svg"));
}

static void test_render_reports_slow_art(void)
{
    write_art_pack();
    bn_test_write_slow_svg("pack/art/box.svg");
    const BnTestRun run = bn_test_run_cli("render", "pack/ships/one.xml", "-o", "one.png", NULL);
    g_assert_cmpint(run.status, ==, 1);
    bn_assert_contains(run.err, "image 'box.svg' exceeds the decoding time limit");
}

static void wait_for_generation_change(BnWorkspace *workspace)
{
    const unsigned generation = bn_image_get_generation(workspace);
    while (bn_image_get_generation(workspace) == generation)
        g_main_context_iteration(NULL, TRUE);
}

static void test_slow_image_is_pending_until_it_fails(void)
{
    bn_test_write_slow_svg("image");
    const Fixture fixture = open_map("<image source='image'/>");
    BnImageFile *file = bn_image_open_file(fixture.workspace, bn_test_get_path("image"));
    const BnImageRequest request = {.operation = BN_IMAGE_DECODE};
    bn_image_decoder_set_blocking(false);
    g_assert_cmpint(bn_image_file_request(file, request)->status, ==, BN_IMAGE_PENDING);
    g_assert_cmpstr(check_map(fixture), ==, "");
    wait_for_generation_change(fixture.workspace);
    bn_assert_contains(check_map(fixture), "exceeds the decoding time limit");
    bn_image_decoder_set_blocking(true);
}

static BnColour draw_art(BnWorkspace *workspace, const char *name)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 8, 8);
    cairo_t *cr = cairo_create(image);
    bn_art_image_draw(bn_art_get_image(bn_art_get(workspace), name, BN_CLEAR), cr,
                      (BnArea){0, 0, 8, 8}, false, 1);
    cairo_destroy(cr);
    return get_pixel(queue_image_destroy(image), 4, 4);
}

static void test_large_art_is_drawn_once_it_is_ready(void)
{
    write_art_pack();
    g_autoptr(GdkPixbuf) pixbuf = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, 5000, 5000);
    gdk_pixbuf_fill(pixbuf, 0xFF0000FF);
    g_assert_true(gdk_pixbuf_save(pixbuf, bn_test_write_file("pack/art/large.png", ""), "png", NULL,
                                  "compression", "1", NULL));
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace("pack");
    bn_image_decoder_set_blocking(false);
    BnColour pixel;
    while ((pixel = draw_art(workspace, "art/large.png")) == BN_CLEAR)
        wait_for_generation_change(workspace);
    g_assert_cmphex(pixel, ==, RED);
    bn_image_decoder_set_blocking(true);
}

static void test_large_image_layer_is_drawn_at_every_scale(void)
{
    bn_test_write_file("large.svg",
                       "<svg xmlns='http://www.w3.org/2000/svg' width='2400' height='2400'>"
                       "<rect x='1200' width='1200' height='1200' fill='red'/></svg>");
    const char *path = bn_test_write_file(
        "map.tmx", "<map orientation='orthogonal' width='2' height='2' tilewidth='1200' "
                   "tileheight='1200'><imagelayer><image source='large.svg'/></imagelayer></map>");
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace(path);
    g_autoptr(BnMap) map = bn_map_open(workspace, path, NULL);
    const double scales[] = {1, 0.7, 0.3, 0.02};
    for (size_t i = 0; i < G_N_ELEMENTS(scales); i++) {
        cairo_surface_t *image = queue_image_destroy(bn_map_render(map, scales[i], 0, NULL));
        const int middle = (int)(1200 * scales[i]);
        g_assert_cmphex(get_pixel(image, middle + 2, middle - 3), ==, RED);
        g_assert_cmphex(get_pixel(image, middle - 3, middle - 3), ==, BN_CLEAR);
        g_assert_cmphex(get_pixel(image, middle + 2, middle + 2), ==, BN_CLEAR);
    }
}

void add_common_images_tests(void)
{
    BN_ADD_TEST(test_raster_formats_are_measured_and_drawn);
    BN_ADD_TEST(test_svg_is_read_after_any_prolog);
    BN_ADD_TEST(test_truncated_images_are_reported);
    BN_ADD_TEST(test_embedded_image_is_checked);
    BN_ADD_TEST(test_oversized_image_is_reported);
    BN_ADD_TEST(test_slow_svg_times_out_and_the_decoder_recovers);
    BN_ADD_TEST(test_check_reports_pack_art_and_its_variants);
    BN_ADD_TEST(test_render_reports_slow_art);
    BN_ADD_TEST(test_slow_image_is_pending_until_it_fails);
    BN_ADD_TEST(test_large_art_is_drawn_once_it_is_ready);
    BN_ADD_TEST(test_large_image_layer_is_drawn_at_every_scale);
}
