/* The rules of cells, the terrain brush, and generated maps. */
#include "suites.h"

#include "model/map/generator.h"
#include "model/map/terrain.h"
#include "model/map/tileset-edits.h"
#include "model/project/check.h"
#include "model/scene/edits.h"
#include "model/scene/map-preview.h"
#include "model/schema/record.h"
#include "support/map-fixture.h"

#include <string.h>

#define RULE_TILES                                                                                 \
    TILESET_START TILE_WITH("0", "solid", "true") TILE_WITH("1", "water", "3")                     \
        TILE_WITH("2", "water", "0") TILE_WITH("3", "cost", " 2.5 ")                               \
            TILE_WITH("4", "effect", "spring") "</tileset>"

static const char *const effects[] = {"lava", "spring", NULL};

static BnTileRule get_rule(const BnTerrain *terrain, int x, int y)
{
    return terrain->rules[terrain->cells[(y - terrain->top) * terrain->width + x - terrain->left]];
}

static void test_rule_comes_from_topmost_tile(void)
{
    g_auto(Fixture) fixture = open_map(
        5, 1, "",
        PROPERTY("view", "side") RULE_TILES LAYER("1,2,2,0,2147483653") LAYER("4,3,9,0,0"));
    g_autoptr(BnTerrainBuilder) builder = bn_terrain_builder_new();
    const BnTerrain *terrain = bn_terrain_build(builder, get_map(&fixture), effects, NULL);
    g_assert_cmpint(terrain->view, ==, BN_VIEW_SIDE);
    g_assert_true(get_rule(terrain, 0, 0).solid);
    g_assert_cmpfloat(get_rule(terrain, 0, 0).cost, ==, 2.5);
    g_assert_cmpint(get_rule(terrain, 1, 0).water, ==, BN_WATER_DRY);
    g_assert_cmpint(get_rule(terrain, 2, 0).water, ==, BN_WATER_SEA);
    g_assert_false(get_rule(terrain, 3, 0).solid);
    g_assert_cmpfloat(get_rule(terrain, 3, 0).cost, ==, 1);
    g_assert_cmpint(get_rule(terrain, 3, 0).effect, ==, BN_NONE);
    g_assert_cmpint(get_rule(terrain, 4, 0).effect, ==, 1);
    g_assert_true(bn_terrain_builder_has_rules(builder));
}

static void test_tiles_inherit_rules_from_hidden_layers_and_groups(void)
{
    g_auto(Fixture) fixture = open_map(
        3, 1, "",
        RULE_TILES "<group visible='0' offsetx='80'>" PROPERTY(
            "solid",
            "true") "<layer opacity='0' parallaxx='2'>" PROPERTY("cost",
                                                                 "7") "<data "
                                                                      "encoding='csv'>9,4,0</"
                                                                      "data></layer></group>");
    g_autoptr(BnTerrainBuilder) builder = bn_terrain_builder_new();
    const BnTerrain *terrain = bn_terrain_build(builder, get_map(&fixture), effects, NULL);
    g_assert_cmpint(terrain->view, ==, BN_VIEW_TOP);
    g_assert_true(get_rule(terrain, 0, 0).solid && get_rule(terrain, 1, 0).solid);
    g_assert_cmpfloat(get_rule(terrain, 0, 0).cost, ==, 7);
    g_assert_cmpfloat(get_rule(terrain, 1, 0).cost, ==, 2.5);
    g_assert_false(get_rule(terrain, 2, 0).solid);
}

static void test_incremental_terrain_equals_full_build(void)
{
    g_auto(Fixture) fixture = open_map(70, 70, "", RULE_TILES LAYER("") LAYER(""));
    g_autoptr(BnTerrainBuilder) incremental = bn_terrain_builder_new();
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < 60; i++) {
        const int x = g_rand_int_range(random, 60, 66);
        const int y = g_rand_int_range(random, 62, 65);
        bn_map_session_set_layer(fixture.session, get_map(&fixture)->layers[i % 2].node);
        choose_stamp(&fixture, (char[]){(char)('1' + g_rand_int_range(random, 0, 6)), 0});
        use_tool(&fixture, i % 5 ? BN_MAP_TOOL_STAMP : BN_MAP_TOOL_ERASER, x, y, x + 2, y);
        if (i % 7 == 0)
            bn_history_undo(fixture.history);
        g_autoptr(BnTerrainBuilder) full = bn_terrain_builder_new();
        const BnTerrain *a = bn_terrain_build(incremental, get_map(&fixture), effects, NULL);
        const BnTerrain *b = bn_terrain_build(full, get_map(&fixture), effects, NULL);
        g_assert_cmpint(a->rule_count, ==, b->rule_count);
        g_assert_cmpmem(a->cells, 70 * 70 * 2, b->cells, 70 * 70 * 2);
        g_assert_cmpfloat(get_rule(a, x, y).cost, ==,
                          bn_map_get_cell_rules(get_map(&fixture), x, y).cost);
        g_assert_cmpint(get_rule(a, x, y).water, ==,
                        bn_map_get_cell_rules(get_map(&fixture), x, y).water);
    }
}

static void test_infinite_terrain_includes_negative_chunks(void)
{
    g_auto(Fixture) fixture = open_map(
        4, 4, "infinite='1'",
        RULE_TILES "<layer><data encoding='csv'>"
                   "<chunk x='-20' y='-1' width='2' height='1'>1,9</chunk></data></layer>");
    g_autoptr(BnTerrainBuilder) builder = bn_terrain_builder_new();
    const BnTerrain *terrain = bn_terrain_build(builder, get_map(&fixture), effects, NULL);
    g_assert_cmpint(terrain->left, ==, -32);
    g_assert_true(get_rule(terrain, -20, -1).solid);
    g_assert_false(get_rule(terrain, -19, -1).solid);
}

static void test_invalid_and_misspelt_rules_are_reported(void)
{
    g_auto(Fixture) fixture = open_map(
        1, 1, "",
        PROPERTY("view", "sideways") TILESET_START TILE_WITH("0", "Solid", "true")
            TILE_WITH("1", "watre", "1") TILE_WITH("2", "water", "true")
                TILE_WITH("3", "cost", "0.5") TILE_WITH("4", "effect", "larva")
                    TILE_WITH("5", "solid", "yes") TILE_WITH("6", "weather", "fine") "</tileset>");
    const char *const parts[] = {
        "'view' is 'sideways'",  "'Solid' has no effect in a battle; did you mean 'solid'?",
        "did you mean 'water'?", "'water' is 'true'; make it a depth",
        "'cost' is '0.5'",       "unknown tile effect 'larva'; did you mean 'lava'?",
        "'solid' is 'yes'"};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        bn_assert_contains(describe_map_problems(&fixture), parts[i]);
    g_assert_null(strstr(describe_map_problems(&fixture), "weather"));
}

static void test_unplayable_map_reports_cause(void)
{
    g_autoptr(BnTerrainBuilder) builder = bn_terrain_builder_new();
    g_autoptr(BnProblems) problems = bn_problems_new();
    g_auto(Fixture) isometric = open_map(1, 1, "orientation='isometric'", "");
    g_assert_null(bn_terrain_build(builder, get_map(&isometric), effects, problems));
    bn_assert_contains(bn_test_describe_problems(problems), "this map is isometric");
    g_auto(Fixture) oversized = open_map(100000, 100000, "", "");
    g_assert_null(bn_terrain_build(builder, get_map(&oversized), effects, problems));
    bn_assert_contains(bn_test_describe_problems(problems), "make it smaller");
    g_auto(Fixture) plain = open_map(1, 1, "", RULE_TILES LAYER("9"));
    g_assert_nonnull(bn_terrain_build(builder, get_map(&plain), effects, problems));
    g_assert_false(bn_terrain_builder_has_rules(builder));
}

static void test_collision_shapes_can_be_marked_solid(void)
{
    g_auto(Fixture) fixture = open_map(
        2, 1, "",
        TILESET_START
        "<tile id='0'><objectgroup><object/></objectgroup></tile>"
        "<tile id='1'>" PROPERTY("solid", "false") "<objectgroup><object/></objectgroup></tile>"
                                                   "</tileset>" LAYER("1,2"));
    const BnTileset *tileset = bn_tilesets_find(get_map(&fixture)->tilesets, 1)->tileset;
    g_assert_cmpint(bn_tileset_count_unmarked_collision_tiles(tileset), ==, 1);
    bn_history_begin(fixture.history, "");
    bn_tileset_mark_collision_tiles_solid(fixture.history, tileset);
    bn_history_commit(fixture.history);
    g_assert_true(bn_map_get_cell_rules(get_map(&fixture), 0, 0).solid);
    g_assert_false(bn_map_get_cell_rules(get_map(&fixture), 1, 0).solid);
}

static Fixture generate_map(BnMapGeneratorOptions options)
{
    Fixture fixture = open_map(1, 1, "", "");
    g_autoptr(BnTileset) tileset = bn_tileset_open(
        fixture.workspace,
        bn_test_get_bundled_path(options.view == BN_VIEW_SIDE ? "maps/side.tsx" : "maps/top.tsx"));
    const char *path = bn_document_get_path(fixture.document);
    bn_history_begin(fixture.history, "");
    bn_workspace_create(fixture.workspace, path, bn_map_generate(&options, path, tileset));
    bn_history_commit(fixture.history);
    return fixture;
}

static GPtrArray *list_wang_sets(const Fixture *fixture)
{
    return bn_wang_list_sets(bn_tilesets_find(get_map(fixture)->tilesets, 1)->tileset);
}

static BnWangId get_wang_id(const Fixture *fixture, const BnWangSet *set, int x, int y)
{
    const uint32_t cell = bn_grid_get(get_map(fixture)->layers[0].cells, x, y);
    return cell ? bn_wang_get_tile_id(set, cell - 1) : (BnWangId){0};
}

static void assert_wang_ids_match(const Fixture *fixture)
{
    g_autoptr(GPtrArray) sets = list_wang_sets(fixture);
    const BnRect area = get_map(fixture)->area;
    for (int i = 0; i < (area.width - 1) * (area.height - 1); i++) {
        const int x = i % (area.width - 1);
        const int y = i / (area.width - 1);
        const BnWangId here = get_wang_id(fixture, sets->pdata[0], x, y);
        const BnWangId right = get_wang_id(fixture, sets->pdata[0], x + 1, y);
        const BnWangId below = get_wang_id(fixture, sets->pdata[0], x, y + 1);
        for (int n = 0; n < 3; n++) {
            if (here.colours[1 + n] != right.colours[7 - n] ||
                here.colours[3 + n] != below.colours[(9 - n) % 8])
                g_error("the tile at %d, %d does not join its neighbours", x, y);
        }
    }
}

/* Checks that the map's preview scene has no problem, and returns its units. */
static GPtrArray *list_preview_units(const Fixture *fixture, BnDocument **scene)
{
    g_autoptr(BnProblems) problems = bn_problems_new();
    *scene = bn_map_find_preview_scene(fixture->workspace, fixture->document);
    g_assert_true(bn_scene_is_on_map(fixture->workspace, *scene, fixture->document));
    bn_check_document(fixture->workspace, *scene, problems);
    g_assert_cmpstr(bn_test_describe_problems(problems), ==, "");
    return bn_scene_list_units(bn_document_get_root(*scene));
}

static void test_map_without_scene_gets_preview_scene(void)
{
    for (BnView view = 0; view < 2; view++) {
        g_auto(Fixture) fixture = generate_map((BnMapGeneratorOptions){view, 160, 80, true, 3});
        g_autoptr(BnDocument) scene = NULL;
        g_autoptr(GPtrArray) units = list_preview_units(&fixture, &scene);
        g_assert_cmpuint(units->len, ==, view == BN_VIEW_SIDE ? 2 : 1);
        const BnTileRules rules = bn_map_get_cell_rules(
            get_map(&fixture), (int)bn_record_get_number(units->pdata[0], "x", 0),
            (int)bn_record_get_number(units->pdata[0], "y", 0));
        g_assert_false(rules.solid || rules.water);
    }
}

static void test_map_preview_uses_existing_scene(void)
{
    g_auto(Fixture) fixture = open_file(bn_test_get_bundled_path("maps/highlands.tmx"));
    g_autoptr(BnDocument) scene = bn_map_find_preview_scene(fixture.workspace, fixture.document);
    g_assert_cmpstr(bn_document_get_path(scene), ==,
                    bn_test_get_bundled_path("scenes/skirmish.xml"));
}

static void test_generated_archipelago_has_land_and_four_depths(void)
{
    for (guint32 seed = 0; seed < 3; seed++) {
        g_auto(Fixture) fixture =
            generate_map((BnMapGeneratorOptions){BN_VIEW_TOP, 90, 60, true, seed});
        unsigned depths = 0;
        for (int i = 0; i < 90 * 60; i++)
            depths |= 1U << bn_map_get_cell_rules(get_map(&fixture), i % 90, i / 90).water;
        g_assert_cmphex(depths, ==, 31);
        assert_wang_ids_match(&fixture);
    }
}

static void test_generated_hills_have_ground_sky_and_floating_rocks(void)
{
    for (guint32 seed = 0; seed < 3; seed++) {
        g_auto(Fixture) fixture =
            generate_map((BnMapGeneratorOptions){BN_VIEW_SIDE, 120, 60, true, seed});
        bool floats = false;
        for (int i = 0; i < 120 * 60; i++)
            floats |= bn_map_get_cell_rules(get_map(&fixture), i % 120, i / 120).floating;
        g_assert_true(floats);
        for (int x = 0; x < 120; x++)
            g_assert_true(bn_map_get_cell_rules(get_map(&fixture), x, 59).solid &&
                          !bn_map_get_cell_rules(get_map(&fixture), x, 0).solid);
        g_assert_cmpint(get_map(&fixture)->view, ==, BN_VIEW_SIDE);
        assert_wang_ids_match(&fixture);
    }
}

static void test_generated_map_depends_only_on_seed(void)
{
    char *texts[3];
    for (int i = 0; i < 3; i++) {
        g_auto(Fixture) fixture =
            generate_map((BnMapGeneratorOptions){BN_VIEW_TOP, 30, 30, true, i / 2});
        texts[i] = serialise_document(&fixture);
    }
    g_assert_cmpstr(texts[0], ==, texts[1]);
    g_assert_cmpstr(texts[0], !=, texts[2]);
    for (int i = 0; i < 3; i++)
        g_free(texts[i]);
}

/* Paints from one corner of the grid to another. */
static void paint_terrain(const Fixture *fixture, const char *name, int x0, int y0, int x1, int y1)
{
    g_autoptr(GPtrArray) sets = list_wang_sets(fixture);
    const BnWangSet *set = sets->pdata[0];
    const int size = get_map(fixture)->geometry.tile_width;
    bn_map_session_set_terrain(fixture->session, set->node, bn_wang_find_colour(set, name));
    fixture->session->tile_tool = BN_MAP_TOOL_TERRAIN;
    perform_gesture(fixture, make_point_input(x0 * size, y0 * size),
                    make_point_input(x1 * size, y1 * size));
}

static void test_terrain_brush_inserts_intermediate_terrains(void)
{
    g_auto(Fixture) fixture = generate_map((BnMapGeneratorOptions){BN_VIEW_TOP, 40, 40, true, 5});
    g_autoptr(GPtrArray) sets = list_wang_sets(&fixture);
    const BnWangSet *set = sets->pdata[0];
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int i = 0; i < 120; i++) {
        const int colour = 1 + i * 3 % (int)set->colours->len;
        const int x = g_rand_int_range(random, 0, 40);
        const int y = g_rand_int_range(random, 0, 40);
        paint_terrain(&fixture, g_array_index(set->colours, BnWangColour, colour - 1).name,
                      g_rand_int_range(random, 0, 40), y, x, y);
        g_assert_cmpint(get_wang_id(&fixture, set, x, y).colours[7], ==, colour);
        assert_wang_ids_match(&fixture);
    }
}

static void test_terrain_brush_adds_edges_and_erases(void)
{
    g_auto(Fixture) fixture = generate_map((BnMapGeneratorOptions){BN_VIEW_SIDE, 12, 12, false, 0});
    paint_terrain(&fixture, "earth", 3, 5, 6, 5);
    g_assert_true(bn_rect_equal(bn_map_get_used_area(get_map(&fixture)), (BnRect){2, 4, 5, 2}));
    assert_wang_ids_match(&fixture);
    paint_terrain(&fixture, "none", 3, 5, 6, 5);
    g_assert_true(bn_rect_is_empty(bn_map_get_used_area(get_map(&fixture))));
}

static void test_terrain_without_edge_tiles_does_not_flood_map(void)
{
    g_auto(Fixture) fixture = generate_map((BnMapGeneratorOptions){BN_VIEW_TOP, 12, 12, false, 0});
    paint_terrain(&fixture, "grass", 5, 5, 5, 5);
    g_assert_true(bn_rect_equal(bn_map_get_used_area(get_map(&fixture)), (BnRect){4, 4, 2, 2}));
    g_autoptr(GPtrArray) sets = list_wang_sets(&fixture);
    for (int corner = 1; corner < BN_WANG_POINTS; corner += 2)
        g_assert_cmpint(get_wang_id(&fixture, sets->pdata[0], 4, 4).colours[corner], ==,
                        bn_wang_find_colour(sets->pdata[0], "grass"));
}

static void test_wang_set_without_diagonal_tiles_joins(void)
{
    g_autoptr(GString) content = g_string_new(
        "<tileset firstgid='1' tilewidth='4' tileheight='4'><image source='tiles.png'/>"
        "<wangsets><wangset type='corner'><wangcolor name='a'/>");
    for (int bits = 1; bits < 16; bits++) {
        if (bits != 5 && bits != 10)
            g_string_append_printf(content, "<wangtile tileid='%d' wangid='0,%d,0,%d,0,%d,0,%d'/>",
                                   bits, bits & 1, bits >> 1 & 1, bits >> 2 & 1, bits >> 3);
    }
    g_string_append(content, "</wangset></wangsets></tileset>" LAYER(""));
    g_auto(Fixture) fixture = open_map(8, 8, "", content->str);
    paint_terrain(&fixture, "a", 3, 3, 3, 3);
    paint_terrain(&fixture, "a", 4, 4, 4, 4);
    assert_wang_ids_match(&fixture);
    g_assert_true(bn_rect_equal(bn_map_get_used_area(get_map(&fixture)), (BnRect){2, 2, 3, 3}));
}

static void test_terrain_brush_uses_allowed_transformations(void)
{
    g_auto(Fixture) fixture = open_map(
        4, 4, "",
        TILESET_START "<transformations rotate='1'/><wangsets><wangset type='corner'>"
                      "<wangcolor name='a'/><wangtile tileid='0' wangid='0,1,0,0,0,0,0,0'/>"
                      "</wangset></wangsets></tileset>" LAYER(""));
    paint_terrain(&fixture, "a", 2, 2, 2, 2);
    assert_cells(&fixture, 0, ".... .11. .11. ....");
    assert_wang_ids_match(&fixture);
    g_assert_cmphex(bn_grid_get(get_map(&fixture)->layers[0].cells, 1, 1), ==,
                    BN_FLIP_DIAGONAL | BN_FLIP_X | 1);
}

static void test_edge_set_joins_roads(void)
{
    g_auto(Fixture) fixture = open_map(
        4, 1, "",
        TILESET_START
        "<wangsets><wangset type='edge'><wangcolor name='road'/>"
        "<wangtile tileid='0' wangid='0,0,1,0,0,0,0,0'/><wangtile tileid='1' "
        "wangid='0,0,1,0,0,0,1,0'/>"
        "<wangtile tileid='2' wangid='0,0,0,0,0,0,1,0'/></wangset></wangsets></tileset>" LAYER(""));
    g_autoptr(GPtrArray) sets = list_wang_sets(&fixture);
    bn_map_session_set_terrain(fixture.session, ((BnWangSet *)sets->pdata[0])->node, 1);
    fixture.session->tile_tool = BN_MAP_TOOL_TERRAIN;
    perform_gesture(&fixture, make_point_input(8, 4), make_point_input(24, 4));
    assert_cells(&fixture, 0, "1223");
}

static void test_legacy_terrain_types_are_read_and_converted(void)
{
    g_auto(Fixture) fixture =
        open_map(1, 1, "",
                 TILESET_START "<terraintypes><terrain name='a'/><terrain name='b'/></terraintypes>"
                               "<tile id='4' terrain='0,1,,1'/></tileset>");
    const BnWangId expected = {{0, 2, 0, 2, 0, 0, 0, 1}};
    g_autoptr(GPtrArray) legacy_sets = list_wang_sets(&fixture);
    const BnWangId before = bn_wang_get_tile_id(legacy_sets->pdata[0], 4);
    g_assert_cmpmem(&before, sizeof before, &expected, sizeof expected);
    bn_history_begin(fixture.history, "");
    bn_wang_upgrade_set(fixture.history, bn_tilesets_find(get_map(&fixture)->tilesets, 1)->tileset,
                        legacy_sets->pdata[0]);
    bn_history_commit(fixture.history);
    g_autoptr(GPtrArray) upgraded_sets = list_wang_sets(&fixture);
    const BnWangId after = bn_wang_get_tile_id(upgraded_sets->pdata[0], 4);
    g_assert_true(upgraded_sets->len == 1 && bn_wang_is_editable(upgraded_sets->pdata[0]));
    g_assert_cmpmem(&after, sizeof after, &expected, sizeof expected);
}

void add_map_terrain_tests(void)
{
    BN_ADD_TEST(test_rule_comes_from_topmost_tile);
    BN_ADD_TEST(test_tiles_inherit_rules_from_hidden_layers_and_groups);
    BN_ADD_TEST(test_incremental_terrain_equals_full_build);
    BN_ADD_TEST(test_infinite_terrain_includes_negative_chunks);
    BN_ADD_TEST(test_invalid_and_misspelt_rules_are_reported);
    BN_ADD_TEST(test_unplayable_map_reports_cause);
    BN_ADD_TEST(test_collision_shapes_can_be_marked_solid);
    BN_ADD_TEST(test_map_without_scene_gets_preview_scene);
    BN_ADD_TEST(test_map_preview_uses_existing_scene);
    BN_ADD_TEST(test_generated_archipelago_has_land_and_four_depths);
    BN_ADD_TEST(test_generated_hills_have_ground_sky_and_floating_rocks);
    BN_ADD_TEST(test_generated_map_depends_only_on_seed);
    BN_ADD_TEST(test_terrain_brush_inserts_intermediate_terrains);
    BN_ADD_TEST(test_terrain_brush_adds_edges_and_erases);
    BN_ADD_TEST(test_terrain_without_edge_tiles_does_not_flood_map);
    BN_ADD_TEST(test_wang_set_without_diagonal_tiles_joins);
    BN_ADD_TEST(test_terrain_brush_uses_allowed_transformations);
    BN_ADD_TEST(test_edge_set_joins_roads);
    BN_ADD_TEST(test_legacy_terrain_types_are_read_and_converted);
}
