/* Remapping a tileset whose image has gained or lost columns. */
#include "suites.h"

#include "model/map/fields.h"
#include "model/map/terrain.h"
#include "model/map/tileset-edits.h"
#include "model/map/tileset-remap.h"
#include "render/common/raster.h"
#include "render/map/renderer.h"
#include "support/map-fixture.h"

#include <string.h>

#define SOLID_TILE(id) TILE_WITH(id, "solid", "true")
#define USES_TILESET(source) "<tileset firstgid='1' source='" source "'/>"
#define SECOND_TILESET(first_gid)                                                                  \
    "<tileset firstgid='" first_gid "' name='u' tilewidth='8' tileheight='8'>"                     \
    "<image source='tiles.png'/></tileset>"

/* Each tile's colour depends on its position alone. */
static void write_sheet(int columns, int rows)
{
    cairo_surface_t *surface = bn_raster_new(columns * TILE, rows * TILE, NULL);
    uint32_t *pixel = (uint32_t *)cairo_image_surface_get_data(surface);
    for (int y = 0; y < rows * TILE; y++) {
        for (int x = 0; x < columns * TILE; x++)
            *pixel++ = 0xFF000000U | (y / TILE) << 20 | (x / TILE) << 12 | x % TILE;
    }
    g_autoptr(GBytes) bytes = bn_raster_encode_png(surface);
    g_assert_true(g_file_set_contents(bn_test_write_file("pack/maps/sheet.png", ""),
                                      g_bytes_get_data(bytes, NULL),
                                      (gssize)g_bytes_get_size(bytes), NULL));
    cairo_surface_destroy(surface);
}

static void write_tileset(int columns, int rows, const char *content)
{
    g_autofree char *text = g_strdup_printf(
        "<tileset name='t' tilewidth='8' tileheight='8' tilecount='%d' columns='%d'>"
        "<image source='sheet.png' width='%d' height='%d'/>%s</tileset>",
        columns * rows, columns, columns * TILE, rows * TILE, content);
    bn_test_write_pack("pack", "1.0.0", "");
    bn_test_write_file("pack/maps/t.tsx", text);
    write_tiles("pack/maps/tiles.png");
}

static BnTileset *get_tileset(const Fixture *fixture)
{
    return g_array_index(get_map(fixture)->tilesets, BnMapTileset, 0).tileset;
}

/* Applies the fix of the first tileset's problem, and returns its error message. */
static const char *apply_remap(const Fixture *fixture)
{
    g_autoptr(BnTileset) tileset = bn_tileset_ref(get_tileset(fixture));
    g_assert_cmpint(bn_problems_get_count(tileset->problems), ==, 1);
    char *error = bn_problem_apply_fix(bn_problems_get(tileset->problems, 0), fixture->workspace);
    g_test_queue_free(error);
    return error;
}

static void test_remap_renumbers_every_user_in_one_step(void)
{
    write_tileset(2, 2,
                  SOLID_TILE("2") "<tile id='3'><animation><frame tileid='2' duration='9'/>"
                                  "</animation></tile><wangsets><wangset name='w' type='corner' "
                                  "tile='3'><wangcolor name='c' color='#ff0000' tile='2' "
                                  "probability='1'/>"
                                  "<wangtile tileid='3' wangid='0,1,0,1,0,1,0,1'/></wangset>"
                                  "</wangsets>");
    write_sheet(3, 2);
    write_map("pack/maps/deep/other.tmx", 1, 1, "", USES_TILESET("../t.tsx") LAYER("3"));
    bn_test_write_file("pack/templates/a.tx",
                       "<template>" USES_TILESET("../maps/t.tsx") "<object gid='4'/></template>");
    g_auto(Fixture) fixture = open_file(write_map(
        "pack/maps/m.tmx", 5, 1, "",
        USES_TILESET("t.tsx") SECOND_TILESET("5")
            LAYER("1,2,3,4,5") "<objectgroup><object id='1' gid='2147483651'/></objectgroup>"));
    bn_assert_contains(describe_map_problems(&fixture),
                       "has 3 columns of tiles, but the tile ids were "
                       "numbered for 2");
    const char *original_map = bn_test_serialise_file(fixture.workspace, "pack/maps/m.tmx");

    g_assert_null(apply_remap(&fixture));
    g_assert_cmpstr(describe_map_problems(&fixture), ==, "");
    assert_cells(&fixture, 0, "12457");
    g_assert_true(bn_map_get_cell_rules(get_map(&fixture), 2, 0).solid);
    const char *const expected[][2] = {
        {"pack/maps/m.tmx", "firstgid='7'"},
        {"pack/maps/m.tmx", "gid='2147483652'"},
        {"pack/templates/a.tx", "gid='5'"},
        {"pack/maps/t.tsx", "tilecount='6' columns='3'"},
        {"pack/maps/t.tsx", "width='24'"},
        {"pack/maps/t.tsx", "<frame tileid='3'"},
        {"pack/maps/t.tsx", "'corner' tile='4'"},
        {"pack/maps/t.tsx", "'#ff0000' tile='3'"},
        {"pack/maps/t.tsx", "wangtile tileid='4'"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(expected); i++)
        bn_assert_contains(
            g_strdelimit((char *)bn_test_serialise_file(fixture.workspace, expected[i][0]), "\"",
                         '\''),
            expected[i][1]);
    g_autoptr(BnMap) other =
        bn_map_open(fixture.workspace, bn_test_get_path("pack/maps/deep/other.tmx"), NULL);
    assert_grid(other->layers[0].cells, "4");

    g_assert_cmpint(bn_history_get_step_count(fixture.history), ==, 1);
    bn_history_undo(fixture.history);
    g_assert_cmpstr(bn_test_serialise_file(fixture.workspace, "pack/maps/m.tmx"), ==, original_map);
    g_assert_true(bn_tileset_needs_remap(get_tileset(&fixture)));
}

static void test_remap_removes_cropped_tiles(void)
{
    write_tileset(3, 2,
                  SOLID_TILE("2") SOLID_TILE("3") "<tile id='4'><animation><frame tileid='5' "
                                                  "duration='9'/></animation></tile>");
    write_sheet(2, 2);
    g_auto(Fixture) fixture = open_file(
        write_map("pack/maps/m.tmx", 6, 1, "",
                  USES_TILESET("t.tsx")
                      LAYER("1,2,3,4,5,6") "<objectgroup><object id='1' gid='3'/></objectgroup>"));
    g_assert_null(apply_remap(&fixture));
    assert_cells(&fixture, 0, "12.34.");
    g_assert_cmpuint(get_tileset(&fixture)->tiles->len, ==, 2);
    g_assert_true(bn_tileset_find_tile(get_tileset(&fixture), 2)->rules.solid);
    g_assert_cmpint(bn_tileset_find_tile(get_tileset(&fixture), 3)->frame_count, ==, 0);
    const BnNode *object = bn_node_get_child(get_map(&fixture)->layers[1].node, "object");
    g_assert_cmpstr(bn_node_get(object, "id"), ==, "1");
    g_assert_null(bn_node_get(object, "gid"));
}

static void test_remap_of_embedded_tileset_without_stated_width(void)
{
    g_auto(Fixture) fixture =
        open_map(4, 1, "",
                 "<tileset firstgid='1' name='t' tilewidth='8' tileheight='8' columns='2'>"
                 "<image source='tiles.png'/></tileset>" LAYER("1,2,3,4"));
    g_assert_null(apply_remap(&fixture));
    assert_cells(&fixture, 0, "1245");
}

static void test_remap_is_rejected_while_a_map_is_unreadable(void)
{
    write_tileset(2, 2, "");
    write_sheet(3, 2);
    bn_test_write_file("pack/maps/broken.tmx", "<map");
    g_auto(Fixture) fixture =
        open_file(write_map("pack/maps/m.tmx", 1, 1, "", USES_TILESET("t.tsx") LAYER("3")));
    bn_assert_contains(apply_remap(&fixture), "'broken.tmx' cannot be read");
    g_assert_cmpint(bn_history_get_step_count(fixture.history), ==, 0);
}

static void test_stated_size_survives_edits_until_it_is_accepted(void)
{
    write_tileset(2, 2, "");
    write_sheet(3, 2);
    g_auto(Fixture) fixture =
        open_file(write_map("pack/maps/m.tmx", 1, 1, "", USES_TILESET("t.tsx") LAYER("3")));
    BnNode *node = get_tileset(&fixture)->node;
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    g_ptr_array_add(nodes, node);
    const BnTmxRow margin = {.field = {.name = "margin", .type = BN_FIELD_TEXT},
                             .storage = BN_TMX_ATTRIBUTE};
    bn_history_begin(fixture.history, "edit");
    bn_tileset_update_dimensions(fixture.workspace, node);
    g_autofree char *error =
        bn_tmx_row_set(fixture.workspace, &(BnTmxSubject){.nodes = nodes}, &margin, "1", NULL);
    bn_history_commit(fixture.history);
    bn_assert_contains(error, "first remap");
    g_assert_cmpint(bn_history_get_step_count(fixture.history), ==, 0);

    bn_history_begin(fixture.history, "accept");
    bn_tileset_accept_size(fixture.workspace, node);
    bn_history_commit(fixture.history);
    g_assert_cmpstr(describe_map_problems(&fixture), ==, "");
    assert_cells(&fixture, 0, "3");
}

static GBytes *render_map(const Fixture *fixture)
{
    cairo_surface_t *surface = bn_map_render(get_map(fixture), 1, 0, NULL);
    GBytes *bytes = bn_raster_encode_png(surface);
    cairo_surface_destroy(surface);
    return bytes;
}

static void test_remap_preserves_rendering_of_random_maps(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(15);
    for (int iteration = 0; iteration < 20; iteration++) {
        const int columns = g_rand_int_range(random, 1, 6);
        const int rows = g_rand_int_range(random, 1, 6);
        const int first_gid = columns * rows + g_rand_int_range(random, 1, 4);
        g_autoptr(GString) content = g_string_new(NULL);
        g_string_printf(content, USES_TILESET("t.tsx") SECOND_TILESET("%d"), first_gid);
        g_string_append(content, "<layer name='l'><data encoding='csv'>1");
        for (int i = 1; i < 36; i++) {
            const uint32_t gid = g_rand_boolean(random)
                                     ? g_rand_int_range(random, 1, columns * rows + 1)
                                     : first_gid + g_rand_int_range(random, 0, 9);
            g_string_append_printf(content, ",%u", gid | (g_rand_int(random) & 0xE0000000U));
        }
        g_string_append(content, "</data></layer>");
        write_tileset(columns, rows, "");
        write_sheet(columns, rows);
        g_auto(Fixture) fixture = open_file(write_map("pack/maps/m.tmx", 6, 6, "", content->str));
        g_autoptr(GBytes) expected = render_map(&fixture);

        const int new_columns = columns + g_rand_int_range(random, 1, 4);
        write_sheet(new_columns, rows + g_rand_int_range(random, 0, 3));
        bn_image_invalidate_all(fixture.workspace);
        g_assert_null(apply_remap(&fixture));
        g_autoptr(GBytes) actual = render_map(&fixture);
        g_assert_true(g_bytes_equal(actual, expected));
    }
}

static void test_remap_finds_external_map_through_scene(void)
{
    write_tileset(2, 2, "");
    write_sheet(3, 2);
    const char *external_path =
        write_map("external.tmx", 1, 1, "", USES_TILESET("pack/maps/t.tsx") LAYER("3"));
    bn_test_write_file("pack/scenes/s.xml", "<scene format='1' map='../../external.tmx'/>");
    g_auto(Fixture) fixture =
        open_file(write_map("pack/maps/m.tmx", 1, 1, "", USES_TILESET("t.tsx") LAYER("3")));
    g_assert_null(apply_remap(&fixture));
    g_autoptr(BnMap) external = bn_map_open(fixture.workspace, external_path, NULL);
    assert_grid(external->layers[0].cells, "4");
}

static void test_remap_ignores_unreadable_files_that_are_not_maps(void)
{
    write_tileset(2, 2, "");
    write_sheet(3, 2);
    bn_test_write_file("pack/notes/translation-memory.tmx", "<tmx version='1.4'");
    bn_test_write_file("pack/scenes/broken.xml", "<scene");
    write_map("pack/notes/UPPER.TMX", 1, 1, "", USES_TILESET("../maps/t.tsx") LAYER("3"));
    g_auto(Fixture) fixture =
        open_file(write_map("pack/maps/m.tmx", 1, 1, "", USES_TILESET("t.tsx") LAYER("3")));
    g_assert_null(apply_remap(&fixture));
    g_autoptr(BnMap) other =
        bn_map_open(fixture.workspace, bn_test_get_path("pack/notes/UPPER.TMX"), NULL);
    assert_grid(other->layers[0].cells, "4");
}

void add_map_tileset_remap_tests(void)
{
    BN_ADD_TEST(test_remap_renumbers_every_user_in_one_step);
    BN_ADD_TEST(test_remap_removes_cropped_tiles);
    BN_ADD_TEST(test_remap_of_embedded_tileset_without_stated_width);
    BN_ADD_TEST(test_remap_is_rejected_while_a_map_is_unreadable);
    BN_ADD_TEST(test_stated_size_survives_edits_until_it_is_accepted);
    BN_ADD_TEST(test_remap_preserves_rendering_of_random_maps);
    BN_ADD_TEST(test_remap_finds_external_map_through_scene);
    BN_ADD_TEST(test_remap_ignores_unreadable_files_that_are_not_maps);
}
