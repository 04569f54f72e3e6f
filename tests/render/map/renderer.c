/* Map rendering. The expected sizes and positions are those of tmxrasterizer. */
#include "suites.h"
#include "support/images.h"

#include "render/common/raster.h"
#include "render/map/guides.h"
#include "support/map-fixture.h"

#include <math.h>

#define WHITE 0xFFFFFFFFU
#define BLACK 0xFF000000U

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)

static cairo_surface_t *render_map(int width, int height, const char *attributes,
                                   const char *content)
{
    g_auto(Fixture) fixture = open_map(width, height, attributes, content);
    return bn_map_render(get_map(&fixture), 1, 0, NULL);
}

static void test_orientations_match_tiled_size_and_positions(void)
{
    const struct {
        const char *attributes;
        BnCell size;
        BnCell last; /* The top left of the tile in the last cell. */
    } cases[] = {
        {"orientation='orthogonal'", {24, 16}, {16, 8}},
        {"orientation='isometric'", {20, 20}, {8, 12}},
        {"orientation='staggered' staggeraxis='y' staggerindex='odd'", {28, 12}, {20, 4}},
        {"orientation='staggered' staggeraxis='x' staggerindex='even'", {16, 20}, {8, 12}},
        {"orientation='hexagonal' hexsidelength='4' staggeraxis='y' staggerindex='even'",
         {28, 14},
         {16, 6}},
        {"orientation='hexagonal' hexsidelength='4' staggeraxis='x' staggerindex='odd'",
         {20, 20},
         {12, 8}},
        {"orientation='oblique' skewx='4'", {32, 16}, {24, 8}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(cairo_surface_t) image =
            render_map(3, 2, cases[i].attributes, TILESET LAYER("0,0,0,0,0,5"));
        g_assert_cmpint(cairo_image_surface_get_width(image), ==, cases[i].size.x);
        g_assert_cmpint(cairo_image_surface_get_height(image), ==, cases[i].size.y);
        g_assert_cmphex(get_pixel(image, cases[i].last.x, cases[i].last.y), ==, WHITE);
        g_assert_cmphex(get_pixel(image, cases[i].last.x + 7, cases[i].last.y + 7), ==,
                        get_tile_colour(5));
        g_assert_cmphex(get_pixel(image, 0, 0), ==, 0);
    }
}

static void test_cell_lookup_matches_outline(void)
{
    for (int kind = 0; kind < 20; kind++) {
        const BnGeometry geometry = {kind / 4, 32, 20, 7, 10, kind & 1, kind & 2, 6, -3};
        for (int i = 0; i < 49; i++) {
            const BnCell cell = {i % 7 - 3, i / 7 - 3};
            const BnPosition middle = bn_geometry_get_cell_centre(&geometry, cell);
            BnPosition corners[BN_CELL_MAX_CORNERS];
            for (int n = bn_geometry_get_outline(&geometry, cell.x, cell.y, corners); n-- > 0;) {
                const BnCell found = bn_geometry_find_cell(
                    &geometry, (BnPosition){0.05 * middle.x + 0.95 * corners[n].x,
                                            0.05 * middle.y + 0.95 * corners[n].y});
                g_assert_true(found.x == cell.x && found.y == cell.y);
            }
        }
    }
}

static void test_flags_apply_diagonal_flip_first(void)
{
    /* For each value of the three flags, where the white and the black pixel go. */
    const BnCell marker_pixels[][2] = {{{0, 0}, {1, 0}}, {{0, 0}, {0, 1}}, {{0, 7}, {1, 7}},
                                       {{0, 7}, {0, 6}}, {{7, 0}, {6, 0}}, {{7, 0}, {7, 1}},
                                       {{7, 7}, {6, 7}}, {{7, 7}, {7, 6}}};
    for (uint32_t bits = 0; bits < 8; bits++) {
        g_autofree char *content =
            g_strdup_printf(TILESET LAYER("%u"), bits << 29 | BN_ROTATE_120 | 1);
        g_autoptr(cairo_surface_t) image = render_map(1, 1, "", content);
        g_assert_cmphex(get_pixel(image, marker_pixels[bits][0].x, marker_pixels[bits][0].y), ==,
                        WHITE);
        g_assert_cmphex(get_pixel(image, marker_pixels[bits][1].x, marker_pixels[bits][1].y), ==,
                        BLACK);
    }
}

static void test_groups_propagate_opacity_tint_offset_and_visibility(void)
{
    g_autoptr(cairo_surface_t) image = render_map(
        1, 1, "",
        TILESET
        "<group opacity='0.5' tintcolor='#ff0000' offsetx='3'><layer offsety='-2' opacity='0.5'>"
        "<data encoding='csv'>1</data></layer></group><group visible='0'>" LAYER("2") "</group>");
    g_assert_cmpint(cairo_image_surface_get_width(image), ==, 11);
    g_assert_cmpint(cairo_image_surface_get_height(image), ==, 10);
    g_assert_cmphex(get_pixel(image, 3, 0), ==, 0x40400000);
    g_assert_cmphex(get_pixel(image, 1, 5), ==, 0);
}

static void test_tileset_margin_spacing_offset_and_transparency_apply(void)
{
    g_autoptr(cairo_surface_t) image =
        render_map(1, 1, "",
                   "<tileset firstgid='1' tilewidth='4' tileheight='4' margin='8' "
                   "spacing='4'><tileoffset x='2' y='-1'/>"
                   "<image source='tiles.png' trans='000000'/></tileset>" LAYER("2"));
    g_assert_cmphex(get_pixel(image, 2, 3), ==, WHITE);
    g_assert_cmphex(get_pixel(image, 3, 3), ==, 0);
    g_assert_cmphex(get_pixel(image, 5, 6), ==, get_tile_colour(6));
    g_assert_cmphex(get_pixel(image, 6, 6), ==, 0);
}

static void test_tile_is_scaled_to_grid_and_blended(void)
{
    g_autoptr(cairo_surface_t) image = render_map(
        1, 1, "tilewidth='16' tileheight='16'",
        "<tileset firstgid='1' tilewidth='8' tileheight='8' tilerendersize='grid'><image "
        "source='tiles.png'/></tileset>" LAYER(
            "1") "<layer mode='difference'><data encoding='csv'>2</data></layer>");
    g_assert_cmphex(get_pixel(image, 1, 1), ==, BLACK);
    g_assert_cmphex(get_pixel(image, 15, 15), ==, 0xFF141400);
}

static void test_image_layers_repeat_and_tile_objects_rotate(void)
{
    g_autoptr(cairo_surface_t) image =
        render_map(8, 8, "",
                   TILESET "<imagelayer repeatx='1'><image source='tiles.png'/></imagelayer>"
                           "<objectgroup><object gid='9' x='16' y='32' width='16' height='16' "
                           "rotation='90'/></objectgroup>");
    g_assert_cmphex(get_pixel(image, 52, 4), ==, get_tile_colour(1));
    g_assert_cmphex(get_pixel(image, 52, 30), ==, 0);
    g_assert_cmphex(get_pixel(image, 20, 44), ==, get_tile_colour(9));
    g_assert_cmphex(get_pixel(image, 31, 32), ==, WHITE);
}

static void test_missing_tile_draws_placeholder(void)
{
    g_autoptr(cairo_surface_t) image =
        render_map(3, 1, "", TILESET "<tileset firstgid='20' source='gone.tsx'/>" LAYER("15,20,0"));
    g_assert_cmphex(get_pixel(image, 4, 2), !=, 0);
    g_assert_cmphex(get_pixel(image, 4, 2), ==, get_pixel(image, 12, 2));
    g_assert_cmphex(get_pixel(image, 20, 2), ==, 0);
}

/* Draws a view of 40 by 40 pixels. */
static cairo_surface_t *render_view(BnMapRenderer *renderer, BnMap *map, double scale, double x,
                                    BnMapStyle style, double *next)
{
    cairo_surface_t *image = bn_raster_new(40, 40, NULL);
    g_autoptr(cairo_t) cr = cairo_create(image);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -x, 0);
    const double until = bn_map_draw(renderer, cr, map, &style);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    if (next)
        *next = until;
    return image;
}

static void test_animated_tile_follows_time(void)
{
    g_auto(Fixture) fixture = open_map(
        1, 1, "",
        TILESET_START "<tile id='0'><animation><frame tileid='3' duration='100'/>"
                      "<frame tileid='6' duration='400'/></animation></tile></tileset>" LAYER("1"));
    g_autoptr(BnMapRenderer) renderer = bn_map_renderer_new();
    const double cases[][3] = {{0, 4, 0.1}, {0.25, 7, 0.5}, {0.5, 4, 0.6}, {0.375, 7, 0.5}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        double next;
        g_autoptr(cairo_surface_t) image = render_view(renderer, get_map(&fixture), 1, 0,
                                                       (BnMapStyle){.seconds = cases[i][0]}, &next);
        g_assert_cmphex(get_pixel(image, 4, 4), ==, get_tile_colour((int)cases[i][1]));
        g_assert_cmpfloat_with_epsilon(next, cases[i][2], 1e-9);
    }
}

static void test_tiles_have_no_seam_and_follow_painting(void)
{
    g_auto(Fixture) fixture = open_map(3000, 3000, "", TILESET LAYER(""));
    g_autoptr(BnMapRenderer) renderer = bn_map_renderer_new();
    const double scales[] = {0.002, 0.13, 0.49, 0.77, 1.3, 7.7, 90};
    g_autoptr(cairo_surface_t) blank =
        render_view(renderer, get_map(&fixture), scales[0], 33.3, (BnMapStyle){0}, NULL);
    g_assert_cmphex(get_pixel(blank, 5, 5), ==, 0);
    choose_stamp(&fixture, "3");
    use_tool(&fixture, BN_MAP_TOOL_RECTANGLE, 0, 0, 2999, 2999);
    for (size_t i = 0; i < G_N_ELEMENTS(scales); i++) {
        double next;
        g_autoptr(cairo_surface_t) image =
            render_view(renderer, get_map(&fixture), scales[i], 33.3, (BnMapStyle){0}, &next);
        for (int n = 0; n < 40 * 40; n++)
            g_assert_cmphex(get_pixel(image, n % 40, n / 40) >> 24, ==, 255);
        g_assert_true(isinf(next));
    }
}

static cairo_surface_t *render_view_from(BnMapRenderer *renderer, BnMap *map, BnCell corner,
                                         double scale)
{
    cairo_surface_t *surface = bn_raster_new(90, 70, NULL);
    cairo_t *cr = cairo_create(surface);
    cairo_translate(cr, -corner.x, -corner.y);
    cairo_scale(cr, scale, scale);
    bn_map_draw(renderer, cr, map, &(BnMapStyle){.objects = true, .parallax = true});
    cairo_destroy(cr);
    return surface;
}

static void test_incremental_frame_equals_full_redraw(void)
{
    const char *const kinds[] = {"", "orientation='isometric'",
                                 "orientation='hexagonal' hexsidelength='4'"};
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(kinds); i++) {
        g_auto(Fixture) fixture =
            open_map(140, 140, kinds[i / 2],
                     TILESET "<layer offsetx='16' opacity='0.5'><data encoding='csv'/></layer>");
        g_autoptr(BnMapRenderer) cached_renderer = bn_map_renderer_new();
        const double scale = i % 2 ? 0.125 : 0.75;
        const BnPosition middle = make_cell_input(&fixture, 64, 64).point;
        choose_stamp(&fixture, "123 456");
        for (int step = 0; step < 12; step++) {
            const BnCell corner = {(int)(middle.x * scale) - g_rand_int_range(random, 20, 70),
                                   (int)(middle.y * scale) - g_rand_int_range(random, 20, 50)};
            use_tool(&fixture, step % 3 == 2 ? BN_MAP_TOOL_ERASER : BN_MAP_TOOL_LINE,
                     g_rand_int_range(random, 56, 72), 58, 60, g_rand_int_range(random, 56, 72));
            g_autoptr(BnMapRenderer) new_renderer = bn_map_renderer_new();
            g_autoptr(cairo_surface_t) actual =
                render_view_from(cached_renderer, get_map(&fixture), corner, scale);
            g_autoptr(cairo_surface_t) expected =
                render_view_from(new_renderer, get_map(&fixture), corner, scale);
            for (int n = 0; n < 90 * 70; n++)
                g_assert_cmphex(get_pixel(actual, n % 90, n / 90), ==,
                                get_pixel(expected, n % 90, n / 90));
        }
    }
}

static void test_parallax_offsets_layer_with_view(void)
{
    g_auto(Fixture) fixture = open_map(
        1, 1, "parallaxoriginx='20' parallaxoriginy='20'",
        TILESET "<layer parallaxx='0.5' offsetx='20'><data encoding='csv'>1</data></layer>");
    g_autoptr(BnMapRenderer) renderer = bn_map_renderer_new();
    g_autoptr(cairo_surface_t) image =
        render_view(renderer, get_map(&fixture), 1, 10, (BnMapStyle){.parallax = true}, NULL);
    g_assert_cmphex(get_pixel(image, 15, 0), ==, WHITE);
}

static void test_selection_overlay_covers_only_selected_cells(void)
{
    g_auto(Fixture) fixture = open_map(5, 5, "", TILESET LAYER(""));
    g_autoptr(BnMapRenderer) renderer = bn_map_renderer_new();
    g_autoptr(cairo_surface_t) image = bn_raster_new(40, 40, NULL);
    g_autoptr(cairo_t) cr = cairo_create(image);
    use_tool(&fixture, BN_MAP_TOOL_SELECT, 1, 1, 2, 3);
    bn_map_session_hover(fixture.session, NULL);
    bn_map_draw_session(renderer, cr, fixture.session);
    for (int n = 0; n < 40 * 40; n++)
        g_assert_cmpint(get_pixel(image, n % 40, n / 40) != 0, ==,
                        bn_rect_contains((BnRect){8, 8, 16, 24}, n % 40, n / 40));
}

static void test_png_round_trips_pixels(void)
{
    const uint32_t pixels[] = {0, 0x80402000, 0xFF123456};
    g_autoptr(cairo_surface_t) image = cairo_image_surface_create_for_data(
        (guchar *)pixels, CAIRO_FORMAT_ARGB32, 3, 1, sizeof pixels);
    g_autoptr(GBytes) file = bn_raster_encode_png(image);
    const char *path = bn_test_get_path("written.png");
    g_assert_true(
        g_file_set_contents(path, g_bytes_get_data(file, NULL), g_bytes_get_size(file), NULL));
    g_autoptr(cairo_surface_t) decoded = cairo_image_surface_create_from_png(path);
    for (int x = 0; x < 3; x++)
        g_assert_cmphex(get_pixel(decoded, x, 0), ==, pixels[x]);
}

static void test_oversized_render_suggests_scale(void)
{
    g_auto(Fixture) fixture = open_map(8192, 8192, "", TILESET LAYER(""));
    g_autoptr(GError) error = NULL;
    g_assert_null(bn_map_render(get_map(&fixture), 1, 0, &error));
    bn_assert_contains(error->message, "--scale");
    g_autoptr(cairo_surface_t) small = bn_map_render(get_map(&fixture), 1.0 / 256, 0, NULL);
    g_assert_cmpint(cairo_image_surface_get_width(small), ==, 256);
}

static void test_inactive_layers_are_dimmed(void)
{
    g_auto(Fixture) fixture =
        open_map(2, 1, "", TILESET LAYER("1,0") "<group>" LAYER("0,2") "</group>");
    g_autoptr(BnMapRenderer) renderer = bn_map_renderer_new();
    g_autoptr(cairo_surface_t) image = bn_raster_new(2 * TILE, TILE, NULL);
    cairo_t *cr = cairo_create(image);
    bn_map_draw(renderer, cr, get_map(&fixture),
                &(BnMapStyle){.highlighted_layer = get_map(&fixture)->layers[1].node});
    cairo_destroy(cr);
    g_assert_cmphex(get_pixel(image, 4, 4) >> 24, <, 0x80);
    g_assert_cmphex(get_pixel(image, TILE + 4, 4), ==, get_tile_colour(2));
}

void add_map_renderer_tests(void)
{
    BN_ADD_TEST(test_orientations_match_tiled_size_and_positions);
    BN_ADD_TEST(test_cell_lookup_matches_outline);
    BN_ADD_TEST(test_flags_apply_diagonal_flip_first);
    BN_ADD_TEST(test_groups_propagate_opacity_tint_offset_and_visibility);
    BN_ADD_TEST(test_tileset_margin_spacing_offset_and_transparency_apply);
    BN_ADD_TEST(test_tile_is_scaled_to_grid_and_blended);
    BN_ADD_TEST(test_image_layers_repeat_and_tile_objects_rotate);
    BN_ADD_TEST(test_missing_tile_draws_placeholder);
    BN_ADD_TEST(test_animated_tile_follows_time);
    BN_ADD_TEST(test_tiles_have_no_seam_and_follow_painting);
    BN_ADD_TEST(test_incremental_frame_equals_full_redraw);
    BN_ADD_TEST(test_parallax_offsets_layer_with_view);
    BN_ADD_TEST(test_selection_overlay_covers_only_selected_cells);
    BN_ADD_TEST(test_png_round_trips_pixels);
    BN_ADD_TEST(test_oversized_render_suggests_scale);
    BN_ADD_TEST(test_inactive_layers_are_dimmed);
}
