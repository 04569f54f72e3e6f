/* Layers, sizes, tilesets and the inspector's rows. */
#include "suites.h"

#include "io/pack/map-import.h"
#include "io/pack/pack.h"
#include "model/map/fields.h"
#include "model/map/gid-ranges.h"
#include "model/map/layer-edits.h"
#include "model/map/resize.h"
#include "model/map/terrain.h"
#include "model/map/tileset-edits.h"
#include "support/map-fixture.h"

#include <string.h>

/* Checks the layers' names from the bottom up, each after a '>' for every group that it is in. */
static void assert_layers(const Fixture *fixture, const char *expected)
{
    g_autoptr(GString) names = g_string_new(NULL);
    const BnMap *map = get_map(fixture);
    for (int i = 0; i < map->layer_count; i++)
        g_string_append_printf(names, "%s%.*s%s", i ? "," : "", map->layers[i].depth, ">>>",
                               bn_node_get(map->layers[i].node, "name"));
    g_assert_cmpstr(names->str, ==, expected);
}

static void test_layers_are_added_grouped_and_reordered(void)
{
    g_auto(Fixture) fixture = open_map(
        2, 1, "", "<layer id='7' name='a'><data encoding='base64' compression='zstd'/></layer>");
    BnNode *a = get_map(&fixture)->layers[0].node;
    BnNode *added;
    BnNode *group;
    EDIT(fixture, added = bn_layer_add(fixture.history, get_map(&fixture), BN_LAYER_TILES, a));
    g_assert_cmpstr(bn_node_get(added, "id"), ==, "8");
    g_assert_cmpstr(bn_node_get(bn_node_get_child(added, "data"), "compression"), ==, "zstd");
    EDIT(fixture, group = bn_layer_group(fixture.history, get_map(&fixture), added));
    const char *const orders[] = {"Group 1,>a,>Tiles 1", "Group 1,>Tiles 1,>a",
                                  "Group 1,>Tiles 1,a", "Group 1,>Tiles 1,a"};
    for (size_t i = 0; i < G_N_ELEMENTS(orders); i++) {
        EDIT(fixture, bn_layer_move_by_one(fixture.history, a, true));
        assert_layers(&fixture, orders[i]);
    }
    EDIT(fixture, bn_layer_move_by_one(fixture.history, a, false));
    EDIT(fixture, bn_layer_ungroup(fixture.history, group));
    assert_layers(&fixture, "Tiles 1,a");
    bn_history_seek(fixture.history, 0);
    assert_layers(&fixture, "a");
}

static void test_duplicated_layer_has_own_tiles_and_ids(void)
{
    g_auto(Fixture) fixture =
        open_map(1, 1, "",
                 "<group id='1' name='g'>" LAYER(
                     "5") "<objectgroup id='2' name='o'><object id='1'/></objectgroup></group>");
    EDIT(fixture,
         bn_layer_duplicate(fixture.history, get_map(&fixture), get_map(&fixture)->layers[0].node));
    use_tool(&fixture, BN_MAP_TOOL_ERASER, 0, 0, 0, 0);
    assert_layers(&fixture, "g,>l,>o,g copy,>l,>o");
    assert_cells(&fixture, 1, ".");
    assert_cells(&fixture, 4, "5");
    g_assert_cmpstr(bn_node_get(get_map(&fixture)->layers[5].node->first, "id"), ==, "2");
}

static void test_resize_moves_tiles_and_objects(void)
{
    g_auto(Fixture) fixture = open_map(
        3, 2, "", LAYER("1,2,3,4,5,6") "<objectgroup><object x='10' y='3'/></objectgroup>");
    g_autofree char *before = serialise_document(&fixture);
    EDIT(fixture, g_assert_true(bn_map_resize(fixture.workspace, get_map(&fixture),
                                              (BnRect){1, -1, 3, 2}, NULL)));
    g_autofree char *saved = serialise_document(&fixture);
    bn_assert_contains(saved, ">0,0,0,2,3,0<");
    bn_assert_contains(saved, "x='2' y='11'");
    EDIT(fixture, g_assert_false(bn_map_resize(fixture.workspace, get_map(&fixture),
                                               (BnRect){0, 0, 100000, 100000}, NULL)));
    bn_history_undo(fixture.history);
    g_autofree char *undone = serialise_document(&fixture);
    g_assert_cmpstr(undone, ==, before);
}

static void test_infinite_conversion_round_trips_tiles(void)
{
    g_auto(Fixture) fixture = open_map(2, 1, "", TILESET LAYER("1,2"));
    EDIT(fixture, bn_map_set_infinite(fixture.workspace, get_map(&fixture), true, NULL));
    choose_stamp(&fixture, "3");
    use_tool(&fixture, BN_MAP_TOOL_STAMP, -1, 0, -1, 0);
    g_autofree char *chunked = serialise_document(&fixture);
    g_auto(Fixture) reopened = open_file(bn_test_write_file("again.tmx", chunked));
    EDIT(reopened, bn_map_set_infinite(reopened.workspace, get_map(&reopened), false, NULL));
    g_autofree char *saved = serialise_document(&reopened);
    bn_assert_contains(saved, "\n3,1,2\n");
    g_assert_null(strstr(saved, "chunk"));
}

static void test_tileset_removal_clears_only_its_tiles(void)
{
    g_auto(Fixture) fixture =
        open_map(3, 1, "",
                 "<tileset firstgid='1'/><tileset firstgid='3'/><tileset firstgid='6'/>" LAYER(
                     "2,5,6") "<objectgroup><object gid='3'/><object/></objectgroup>");
    EDIT(fixture, bn_map_remove_tileset(fixture.history, get_map(&fixture),
                                        bn_tilesets_find(get_map(&fixture)->tilesets, 3)));
    assert_cells(&fixture, 0, "2.6");
    g_assert_cmpuint(get_map(&fixture)->layers[1].objects->len, ==, 1);
}

static const BnTmxRow *find_row(const GArray *rows, const char *label)
{
    for (guint i = 0; i < rows->len; i++) {
        if (g_str_equal(g_array_index(rows, BnTmxRow, i).field.label, label))
            return &g_array_index(rows, BnTmxRow, i);
    }
    g_error("there is no row '%s'", label);
}

/* Returns whether the text was accepted. */
static bool set_row(const Fixture *fixture, BnNode *node, GArray *tiles, const char *label,
                    const char *text)
{
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    g_ptr_array_add(nodes, node);
    const BnTmxSubject subject = {.nodes = nodes, .tiles = tiles};
    g_autoptr(GArray) rows = bn_tmx_list_rows(&subject);
    g_autofree char *error = NULL;
    EDIT(*fixture,
         error = bn_tmx_row_set(fixture->workspace, &subject, find_row(rows, label), text, NULL));
    return !error;
}

static void test_tile_rules_apply_to_selection_and_reset_cleanly(void)
{
    g_auto(Fixture) fixture = open_map(3, 1, "", TILESET LAYER("1,5,9"));
    g_autofree char *before = serialise_document(&fixture);
    BnNode *tileset = bn_node_get_child(get_map(&fixture)->root, "tileset");
    g_autoptr(GArray) tiles =
        g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(uint32_t)), (uint32_t[]){8, 0}, 2);
    g_assert_true(set_row(&fixture, tileset, tiles, "Water", "3 sea"));
    g_assert_false(set_row(&fixture, tileset, tiles, "Cost", "0.5"));
    for (int x = 0; x < 3; x++)
        g_assert_cmpint(bn_map_get_cell_rules(get_map(&fixture), x, 0).water, ==,
                        x == 1 ? BN_WATER_DRY : BN_WATER_SEA);
    g_autofree char *saved = serialise_document(&fixture);
    bn_assert_contains(saved, "<property name=\"water\" type=\"int\" value=\"3\"/>");
    set_row(&fixture, tileset, tiles, "Water", NULL);
    g_autofree char *after = serialise_document(&fixture);
    g_assert_cmpstr(after, ==, before);
}

static void test_attributes_and_properties_use_tiled_syntax(void)
{
    g_auto(Fixture) fixture = open_map(
        1, 1, "",
        LAYER("1") "<objectgroup><object class='a'><properties>"
                   "<property name='n' type='int' value='1'/><property name='c' "
                   "type='class'><properties>"
                   "<property name='on' type='bool' value='false'/></properties></property>"
                   "</properties></object></objectgroup>");
    BnNode *root = get_map(&fixture)->root;
    BnNode *layer = bn_node_get_child(root, "layer");
    BnNode *object = bn_node_get_child(root, "objectgroup")->first;
    g_assert_true(set_row(&fixture, root, NULL, "Encoding", "gzip") &&
                  set_row(&fixture, root, NULL, "View", "side") &&
                  set_row(&fixture, layer, NULL, "Name", "<b>") &&
                  set_row(&fixture, layer, NULL, "Tint", "80ff0000") &&
                  set_row(&fixture, object, NULL, "Class", "canoe") &&
                  set_row(&fixture, object, NULL, "Visible", "false") &&
                  set_row(&fixture, object, NULL, "c.on", "true"));
    g_assert_false(set_row(&fixture, object, NULL, "n", "1.5") ||
                   set_row(&fixture, layer, NULL, "Tint", "red") ||
                   set_row(&fixture, root, NULL, "Tile width", NULL));
    g_autofree char *saved = serialise_document(&fixture);
    const char *const parts[] = {"compression=\"gzip\"", "name=\"view\" value=\"side\"",
                                 "name='&lt;b&gt;' width='1' height='1' tintcolor=\"#80ff0000\"",
                                 "class='canoe' visible=\"0\"", "type='bool' value='true'"};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        bn_assert_contains(saved, parts[i]);
}

static void test_new_tileset_accepts_frames_and_wang_tiles(void)
{
    g_auto(Fixture) fixture = open_map(1, 1, "", "");
    const char *path = bn_test_get_path("sets/new.tsx");
    BnNode *root = bn_tileset_create("new", path, bn_test_get_path("tiles.png"), 6, 10, 1, 2);
    bn_history_begin(fixture.history, "");
    Fixture file = {.document = bn_workspace_create(fixture.workspace, path, root)};
    bn_tileset_update_dimensions(fixture.workspace, root);
    bn_wang_add_set(fixture.history, root, BN_WANG_CORNER);
    bn_tileset_set_frames(fixture.history, root, 2, (BnTileFrame[]){{0, 50}, {1, 70}}, 2);
    for (int step = 0; step < 3; step++) {
        g_autoptr(BnTileset) tileset = bn_tileset_get(fixture.workspace, root);
        g_autoptr(GPtrArray) sets = bn_wang_list_sets(tileset);
        const BnWangSet *set = sets->pdata[0];
        if (step < 2)
            bn_wang_set_tile(fixture.history, bn_wang_add_colour(fixture.history, set)->parent, 4,
                             (BnWangId){{0, 1, 0, 2}});
        else
            bn_wang_remove_colour(fixture.history, set, 1);
    }
    bn_history_commit(fixture.history);
    g_autofree char *saved = serialise_document(&file);
    bn_assert_contains(saved,
                       "tilecount=\"6\" columns=\"3\">\n <image source=\"../tiles.png\" "
                       "width=\"24\" height=\"24\"/>\n"
                       " <tile id=\"2\">\n  <animation>\n   <frame tileid=\"0\" duration=\"50\"/>");
    bn_assert_contains(saved, "<wangtile tileid=\"4\" wangid=\"0,0,0,1,0,0,0,0\"/>");
}

static void test_dependency_tileset_is_imported_with_image(void)
{
    g_assert_true(bn_pack_create(bn_test_get_path("mod"), NULL, NULL));
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace("mod");
    bn_history_begin(bn_workspace_get_history(workspace), "");
    g_autofree char *path =
        bn_import_tileset(workspace, bn_test_get_bundled_path("maps/top.tsx"), NULL);
    bn_history_commit(bn_workspace_get_history(workspace));
    g_assert_cmpstr(path, ==, bn_test_get_path("mod/maps/mod-top.tsx"));
    g_autoptr(BnTileset) tileset = bn_tileset_open(workspace, path);
    g_assert_nonnull(tileset->image.file);
    g_assert_cmpstr(tileset->image.path, ==, bn_test_get_path("mod/art/tiles/mod-top.png"));
    /* The image is on disk before any save, and must not break the pack. */
    g_assert_cmpstr(bn_test_run_cli("check", "mod", NULL).err, ==, "");
}

static void test_mixed_tile_rule_shows_as_unset(void)
{
    g_auto(Fixture) fixture =
        open_map(1, 1, "", TILESET_START TILE_WITH("0", "solid", "true") "</tileset>");
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    g_autoptr(GArray) tiles =
        g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(uint32_t)), (uint32_t[]){0, 1}, 2);
    g_ptr_array_add(nodes, bn_node_get_child(get_map(&fixture)->root, "tileset"));
    g_autoptr(GArray) rows = bn_tmx_list_rows(&(BnTmxSubject){.nodes = nodes, .tiles = tiles});
    g_assert_cmpstr(find_row(rows, "Solid")->value, ==, "false");
    bn_assert_contains(find_row(rows, "Solid")->origin, "differ");
    g_assert_null(find_row(rows, "Cost")->origin);
}

static void test_group_cannot_move_into_itself(void)
{
    g_auto(Fixture) fixture =
        open_map(1, 1, "", "<layer name='a'/><group name='g'><layer name='b'/></group>");
    BnNode *a = get_map(&fixture)->root->first;
    BnNode *group = a->next;
    EDIT(fixture, bn_layer_move_next_to(fixture.history, group, group->first, true));
    assert_layers(&fixture, "a,g,>b");
    EDIT(fixture, bn_layer_move_next_to(fixture.history, a, group, false));
    assert_layers(&fixture, "g,>b,>a");
}

static void test_resize_moves_image_layer_with_legacy_position(void)
{
    static const struct {
        const char *attributes;
        BnPosition expected;
    } cases[] = {
        {"x='20' y='30'", {28, 46}},
        {"x='20'", {28, 16}},
        /* Tiled ignores both `x` and `y` once there is an `offsetx`. */
        {"x='20' y='30' offsetx='1'", {9, 16}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *layer = g_strdup_printf("<imagelayer %s/>", cases[i].attributes);
        g_auto(Fixture) fixture = open_map(2, 2, "", layer);
        EDIT(fixture,
             bn_map_resize(fixture.workspace, get_map(&fixture), (BnRect){-1, -2, 4, 4}, NULL));
        g_assert_cmpfloat(get_map(&fixture)->layers[0].offset.x, ==, cases[i].expected.x);
        g_assert_cmpfloat(get_map(&fixture)->layers[0].offset.y, ==, cases[i].expected.y);
    }
}

static void test_inspector_shows_and_preserves_legacy_image_position(void)
{
    g_auto(Fixture) fixture = open_map(2, 2, "", "<imagelayer x='20' y='30'/>");
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    g_ptr_array_add(nodes, get_map(&fixture)->layers[0].node);
    const BnTmxSubject subject = {.nodes = nodes};
    g_autoptr(GArray) rows = bn_tmx_list_rows(&subject);
    const BnTmxRow *row = (const BnTmxRow *)rows->data;
    while (!g_str_equal(row->field.name, "offsetx"))
        row++;
    g_assert_cmpstr(row->value, ==, "20");
    EDIT(fixture, g_assert_null(bn_tmx_row_set(fixture.workspace, &subject, row, "5", NULL)));
    g_assert_cmpstr(bn_node_get(nodes->pdata[0], "offsetx"), ==, "5");
    g_assert_cmpstr(bn_node_get(nodes->pdata[0], "offsety"), ==, "30");
}

void add_map_edits_tests(void)
{
    BN_ADD_TEST(test_layers_are_added_grouped_and_reordered);
    BN_ADD_TEST(test_duplicated_layer_has_own_tiles_and_ids);
    BN_ADD_TEST(test_resize_moves_tiles_and_objects);
    BN_ADD_TEST(test_infinite_conversion_round_trips_tiles);
    BN_ADD_TEST(test_tileset_removal_clears_only_its_tiles);
    BN_ADD_TEST(test_tile_rules_apply_to_selection_and_reset_cleanly);
    BN_ADD_TEST(test_attributes_and_properties_use_tiled_syntax);
    BN_ADD_TEST(test_new_tileset_accepts_frames_and_wang_tiles);
    BN_ADD_TEST(test_dependency_tileset_is_imported_with_image);
    BN_ADD_TEST(test_mixed_tile_rule_shows_as_unset);
    BN_ADD_TEST(test_group_cannot_move_into_itself);
    BN_ADD_TEST(test_resize_moves_image_layer_with_legacy_position);
    BN_ADD_TEST(test_inspector_shows_and_preserves_legacy_image_position);
}
