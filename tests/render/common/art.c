#include "suites.h"

#include "model/map/tileset.h"
#include "render/common/art.h"
#include "support/images.h"

#define SVG(content)                                                                               \
    "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "          \
    "width='64' height='32' color='#00ff00'>" content "</svg>"
#define FILLED(colour) SVG("<rect width='64' height='32' fill='" colour "'/>")
#define SIDE 40

static BnWorkspace *open_pack(void)
{
    bn_test_write_pack("pack", "1.0.0", "");
    BnWorkspace *workspace = bn_test_open_workspace("pack");
    g_test_queue_unref(workspace);
    return workspace;
}

static cairo_surface_t *draw_art(BnWorkspace *workspace, const char *name, BnColour side, bool flip)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, SIDE);
    cairo_t *cr = cairo_create(image);
    bn_art_image_draw(bn_art_get_image(bn_art_get(workspace), name, side), cr,
                      (BnArea){0, 0, SIDE, SIDE}, flip, 1);
    cairo_destroy(cr);
    return queue_image_destroy(image);
}

static void write_red_png(const char *path)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 16, 8);
    cairo_t *cr = cairo_create(image);
    bn_paint_box(cr, (BnArea){0, 0, 16, 8}, 0xFFFF0000);
    cairo_destroy(cr);
    g_assert_cmpint(
        cairo_surface_write_to_png(queue_image_destroy(image), bn_test_write_file(path, "")), ==,
        CAIRO_STATUS_SUCCESS);
}

static void test_image_is_scaled_and_mirrored(void)
{
    bn_test_write_file("pack/art/half.svg", SVG("<rect width='32' height='32' fill='#ff0000'/>"));
    BnWorkspace *workspace = open_pack();
    cairo_surface_t *plain = draw_art(workspace, "art/half.svg", BN_CLEAR, false);
    cairo_surface_t *flipped = draw_art(workspace, "art/half.svg", BN_CLEAR, true);
    g_assert_cmphex(get_pixel(plain, 0, SIDE - 1), ==, 0xFFFF0000);
    g_assert_cmphex(get_pixel(plain, SIDE - 1, 0), ==, BN_CLEAR);
    g_assert_cmphex(get_pixel(flipped, 0, 0), ==, BN_CLEAR);
    g_assert_cmphex(get_pixel(flipped, SIDE - 1, SIDE - 1), ==, 0xFFFF0000);
}

static void test_current_colour_is_side_colour(void)
{
    bn_test_write_file("pack/art/flag.svg", FILLED("currentColor"));
    BnWorkspace *workspace = open_pack();
    g_assert_cmphex(get_pixel(draw_art(workspace, "art/flag.svg", 0xFF123456, false), 9, 9), ==,
                    0xFF123456);
    g_assert_cmphex(get_pixel(draw_art(workspace, "art/flag.svg", BN_CLEAR, false), 9, 9), ==,
                    0xFF00FF00);
}

static void test_raster_image_has_intrinsic_size(void)
{
    write_red_png("pack/art/red.png");
    BnWorkspace *workspace = open_pack();
    g_assert_cmphex(get_pixel(draw_art(workspace, "art/red.png", BN_CLEAR, false), 39, 39), ==,
                    0xFFFF0000);
    const BnArea extent =
        bn_art_image_get_extent(bn_art_get_image(bn_art_get(workspace), "art/red.png", BN_CLEAR));
    g_assert_cmpfloat(extent.width, ==, 0.5);
    g_assert_cmpfloat(extent.height, ==, 0.25);
}

static void test_missing_or_corrupt_image_draws_placeholder(void)
{
    bn_test_write_file("pack/art/cut.svg", "<svg xmlns='http://www.w3.org/2000/svg'><rect");
    bn_test_write_file("pack/art/text.png", "no image");
    bn_test_write_file("pack/art/empty.svg", "");
    bn_test_write_file("outside.svg", FILLED("#ff0000"));
    BnWorkspace *workspace = open_pack();
    const char *const names[] = {"art/cut.svg",
                                 "art/text.png",
                                 "art/empty.svg",
                                 "art/absent.svg",
                                 "art",
                                 "../outside.svg",
                                 bn_test_get_path("outside.svg"),
                                 "",
                                 NULL};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_assert_true(
            bn_art_image_is_missing(bn_art_get_image(bn_art_get(workspace), names[i], BN_CLEAR)));
        g_assert_cmphex(get_pixel(draw_art(workspace, names[i], BN_CLEAR, false), 20, 10) >> 24, ==,
                        0xFF);
    }
}

static void test_svg_cannot_load_other_files(void)
{
    write_red_png("pack/art/red.png");
    g_autofree char *drawing =
        g_strdup_printf(SVG("<image width='64' height='32' xlink:href='red.png'/><image width='64' "
                            "height='32' xlink:href='file://%s'/>"),
                        bn_test_get_path("pack/art/red.png"));
    bn_test_write_file("pack/art/greedy.svg", drawing);
    g_assert_cmphex(get_pixel(draw_art(open_pack(), "art/greedy.svg", BN_CLEAR, false), 20, 20), ==,
                    BN_CLEAR);
}

static void test_variant_falls_back_to_base_image(void)
{
    bn_test_write_file("pack/art/bee.svg", FILLED("#ff0000"));
    bn_test_write_file("pack/art/bee.top.svg", FILLED("#0000ff"));
    BnArt *art = bn_art_get(open_pack());
    BnArtImage *bee = bn_art_get_image(art, "art/bee.svg", BN_CLEAR);
    g_assert_true(bn_art_image_get_variant(bee, ".top") ==
                  bn_art_get_image(art, "art/bee.top.svg", BN_CLEAR));
    g_assert_true(bn_art_image_get_variant(bee, ".moving") == bee);
}

static void test_image_is_cached_until_invalidated(void)
{
    bn_test_write_file("pack/art/a.svg", FILLED("#ff0000"));
    BnWorkspace *workspace = open_pack();
    g_assert_cmphex(get_pixel(draw_art(workspace, "art/a.svg", BN_CLEAR, false), 9, 9), ==,
                    0xFFFF0000);
    bn_test_write_file("pack/art/a.svg", FILLED("#0000ff"));
    g_assert_cmphex(get_pixel(draw_art(workspace, "art/a.svg", BN_CLEAR, false), 9, 9), ==,
                    0xFFFF0000);
    bn_image_invalidate_all(workspace);
    g_assert_cmphex(get_pixel(draw_art(workspace, "art/a.svg", BN_CLEAR, false), 9, 9), ==,
                    0xFF0000FF);
}

static void test_adjacent_images_have_no_seam_at_any_zoom(void)
{
    bn_test_write_file("pack/art/a.svg", FILLED("#ff0000"));
    BnArtImage *art_image = bn_art_get_image(bn_art_get(open_pack()), "art/a.svg", BN_CLEAR);
    for (int iteration = 0; iteration < 200; iteration++) {
        cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, SIDE, 1);
        cairo_t *cr = cairo_create(image);
        const double scale =
            iteration < 100 ? 1.5 + iteration * 0.25 : 1.5 + 20 * bn_sample_noise(iteration, 0);
        cairo_translate(cr, iteration % 2 ? SIDE + 0.5 : -0.5, -0.25);
        cairo_scale(cr, iteration % 2 ? -scale : scale, scale);
        for (int x = 0; x < SIDE; x++)
            bn_art_image_draw(art_image, cr, (BnArea){x, 0, 1, 1}, false, 0.5);
        cairo_destroy(cr);
        for (int x = 0; x < SIDE; x++)
            g_assert_cmphex(get_pixel(image, x, 0), ==, 0x80800000);
        cairo_surface_destroy(image);
    }
}

static void test_heat_ramp_increases_in_luma(void)
{
    double last = 0;
    for (int step = 0; step <= 20; step++) {
        const BnColour colour = bn_colour_from_heat(step / 20.0);
        const double luma =
            0.299 * (colour >> 16 & 255) + 0.587 * (colour >> 8 & 255) + 0.114 * (colour & 255);
        g_assert_cmpfloat(luma, >, last + 4);
        last = luma;
    }
}

void add_common_art_tests(void)
{
    BN_ADD_TEST(test_image_is_scaled_and_mirrored);
    BN_ADD_TEST(test_current_colour_is_side_colour);
    BN_ADD_TEST(test_raster_image_has_intrinsic_size);
    BN_ADD_TEST(test_missing_or_corrupt_image_draws_placeholder);
    BN_ADD_TEST(test_svg_cannot_load_other_files);
    BN_ADD_TEST(test_variant_falls_back_to_base_image);
    BN_ADD_TEST(test_image_is_cached_until_invalidated);
    BN_ADD_TEST(test_adjacent_images_have_no_seam_at_any_zoom);
    BN_ADD_TEST(test_heat_ramp_increases_in_luma);
}
