/* The tools that paint and select tiles. */
#include "suites.h"

#include "model/map/regions.h"
#include "support/map-fixture.h"

static void test_stroke_is_continuous_and_one_undo_step(void)
{
    g_auto(Fixture) fixture = open_map(5, 3, "", TILESET LAYER(""));
    const BnMapInput path[] = {make_cell_input(&fixture, -2, 0), make_cell_input(&fixture, 4, 0),
                               make_cell_input(&fixture, 2, 2)};
    choose_stamp(&fixture, "7");
    bn_map_session_press(fixture.session, &path[0]);
    bn_map_session_drag(fixture.session, &path[1]);
    assert_cells(&fixture, 0, "77777 ..... .....");
    bn_map_session_release(fixture.session, &path[2]);
    assert_cells(&fixture, 0, "77777 ...7. ..7..");
    g_assert_true(bn_rect_equal(bn_map_get_used_area(get_map(&fixture)), (BnRect){0, 0, 5, 3}));
    g_assert_cmpint(bn_history_get_step_count(fixture.history), ==, 1);
    bn_history_undo(fixture.history);
    assert_cells(&fixture, 0, "..... ..... .....");
    g_assert_false(bn_document_is_modified(fixture.document));
    bn_history_redo(fixture.history);
    assert_cells(&fixture, 0, "77777 ...7. ..7..");
}

static void test_cancelled_or_empty_stroke_adds_no_step(void)
{
    g_auto(Fixture) fixture = open_map(2, 1, "", TILESET LAYER("1,0"));
    const BnMapInput input = make_cell_input(&fixture, 1, 0);
    choose_stamp(&fixture, "1");
    use_tool(&fixture, BN_MAP_TOOL_STAMP, 0, 0, 0, 0);
    bn_map_session_press(fixture.session, &input);
    assert_cells(&fixture, 0, "11");
    bn_map_session_cancel(fixture.session);
    assert_cells(&fixture, 0, "1.");
    g_assert_cmpint(bn_history_get_step_count(fixture.history), ==, 0);
}

static void test_locked_or_hidden_layer_rejects_painting(void)
{
    g_auto(Fixture) fixture =
        open_map(1, 1, "", TILESET "<group locked='1'>" LAYER("") "</group><layer visible='0'/>");
    const BnMapInput input = make_cell_input(&fixture, 0, 0);
    choose_stamp(&fixture, "1");
    for (int layer = 1; layer <= 2; layer++) {
        bn_map_session_set_layer(fixture.session, get_map(&fixture)->layers[layer].node);
        bn_assert_contains(bn_map_session_press(fixture.session, &input),
                           layer == 1 ? "locked" : "hidden");
        bn_map_session_release(fixture.session, &input);
    }
    g_assert_false(bn_document_is_modified(fixture.document));
}

static void test_captured_stamp_flips_and_rotates(void)
{
    g_auto(Fixture) fixture =
        open_map(6, 3, "", TILESET LAYER("1,2,3,0,0,0, 0,0,4,0,0,0, 0,0,0,0,0,0"));
    BnMapInput capture = make_cell_input(&fixture, 0, 0);
    capture.secondary = true;
    perform_gesture(&fixture, capture, make_cell_input(&fixture, 2, 1));
    bn_stamp_transform(fixture.session->stamp, BN_ROTATE_RIGHT);
    use_tool(&fixture, BN_MAP_TOOL_STAMP, 4, 1, 4, 1);
    assert_cells(&fixture, 0, "123..1 ..4..2 ....43");
    g_assert_cmphex(bn_grid_get(get_map(&fixture)->layers[0].cells, 5, 0), ==,
                    BN_FLIP_DIAGONAL | BN_FLIP_X | 1);
    bn_history_undo(fixture.history);
    bn_stamp_transform(fixture.session->stamp, BN_ROTATE_LEFT);
    bn_stamp_transform(fixture.session->stamp, BN_MIRROR_X);
    use_tool(&fixture, BN_MAP_TOOL_STAMP, 4, 2, 4, 2);
    assert_cells(&fixture, 0, "123... ..4321 ...4..");
    g_assert_cmphex(bn_grid_get(get_map(&fixture)->layers[0].cells, 5, 1), ==, BN_FLIP_X | 1);
}

static void test_hexagonal_stamp_repeats_after_six_rotations(void)
{
    for (int axis = 0; axis < 2; axis++) {
        g_auto(Fixture) fixture =
            open_map(9, 9,
                     axis ? "orientation='hexagonal' hexsidelength='4' staggeraxis='x'"
                          : "orientation='hexagonal' hexsidelength='4'",
                     TILESET LAYER(""));
        choose_stamp(&fixture, "12. .34 ..5");
        BnStamp *stamp = fixture.session->stamp;
        g_autoptr(BnGrid) first = bn_grid_copy(stamp->cells);
        for (int turns = 1; turns <= 6; turns++) {
            bn_stamp_transform(stamp, BN_ROTATE_RIGHT);
            g_autoptr(BnGrid) difference = bn_grid_create_patch(first, stamp->cells);
            g_assert_cmpint(difference == NULL, ==, turns == 6);
        }
    }
}

static void test_stamp_keeps_shape_on_staggered_rows(void)
{
    g_auto(Fixture) fixture =
        open_map(4, 4, "orientation='staggered' staggerindex='odd'", TILESET LAYER(""));
    choose_stamp(&fixture, "1 2");
    use_tool(&fixture, BN_MAP_TOOL_STAMP, 2, 2, 2, 2);
    assert_cells(&fixture, 0, ".... .1.. ..2. ....");
}

static void test_random_mode_follows_probabilities(void)
{
    g_auto(Fixture) fixture = open_map(
        40, 40, "",
        TILESET_START
        "<tile id='0' probability='3'/><tile id='2' probability='0'/></tileset>" LAYER(""));
    choose_stamp(&fixture, "123");
    fixture.session->random = true;
    use_tool(&fixture, BN_MAP_TOOL_BUCKET, 0, 0, 0, 0);
    int counts[4] = {0};
    for (int i = 0; i < 1600; i++)
        counts[bn_grid_get(get_map(&fixture)->layers[0].cells, i % 40, i / 40)]++;
    g_assert_cmpint(counts[1] + counts[2], ==, 1600);
    g_assert_cmpint(abs(counts[1] - 1200), <, 80);
}

static void test_shape_tools_keep_only_final_shape(void)
{
    g_auto(Fixture) fixture = open_map(5, 5, "", TILESET LAYER(""));
    const struct {
        BnMapTool tool;
        const char *stamp;
        const char *cells;
    } cases[] = {{BN_MAP_TOOL_LINE, "1", "1.... .1... ..1.. ...1. ....1"},
                 {BN_MAP_TOOL_RECTANGLE, "12 34", "12121 34343 12121 34343 12121"},
                 {BN_MAP_TOOL_ELLIPSE, "1", ".111. 11111 11111 11111 .111."}};
    const BnMapInput path[] = {make_cell_input(&fixture, 0, 0), make_cell_input(&fixture, 4, 0),
                               make_cell_input(&fixture, 4, 4)};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        choose_stamp(&fixture, cases[i].stamp);
        fixture.session->tile_tool = cases[i].tool;
        bn_map_session_press(fixture.session, &path[0]);
        bn_map_session_drag(fixture.session, &path[1]);
        bn_map_session_release(fixture.session, &path[2]);
        assert_cells(&fixture, 0, cases[i].cells);
        bn_history_undo(fixture.history);
    }
}

static void test_bucket_stops_at_other_tiles_and_selection(void)
{
    g_auto(Fixture) fixture = open_map(4, 3, "", TILESET LAYER("0,0,1,0, 0,1,0,0, 1,0,0,0"));
    choose_stamp(&fixture, "5");
    use_tool(&fixture, BN_MAP_TOOL_BUCKET, 0, 0, 0, 0);
    use_tool(&fixture, BN_MAP_TOOL_SELECT, 0, 1, 3, 2);
    use_tool(&fixture, BN_MAP_TOOL_BUCKET, 3, 2, 3, 2);
    assert_cells(&fixture, 0, "551. 5155 1555");
}

static void compute_reference_flood_fill(const BnGeometry *geometry, const BnGrid *cells,
                                         BnRect limit, BnGrid *region)
{
    g_autoptr(GArray) stack = g_array_new(FALSE, TRUE, sizeof(BnCell));
    g_array_set_size(stack, 1);
    while (stack->len > 0) {
        const BnCell cell = g_array_index(stack, BnCell, stack->len - 1);
        g_array_set_size(stack, stack->len - 1);
        if (!bn_rect_contains(limit, cell.x, cell.y) || bn_grid_get(cells, cell.x, cell.y) ||
            bn_grid_get(region, cell.x, cell.y))
            continue;
        BnCell neighbours[BN_CELL_MAX_CORNERS];
        bn_grid_set(region, cell.x, cell.y, 1);
        g_array_append_vals(stack, neighbours,
                            bn_geometry_get_neighbours(geometry, cell, neighbours));
    }
}

static void test_flood_fill_matches_reference_across_chunks(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    const BnRect limit = {-70, -9, 150, 90};
    for (int kind = 0; kind < 16; kind++) {
        const BnGeometry geometry = {
            .orientation = kind / 4, .stagger_x = kind & 1, .stagger_even = kind & 2};
        g_autoptr(BnGrid) cells = bn_grid_new();
        g_autoptr(BnGrid) expected = bn_grid_new();
        for (int i = 0; i < 7000; i++)
            bn_grid_set(cells, g_rand_int_range(random, -75, 90), g_rand_int_range(random, -12, 90),
                        1);
        bn_grid_fill(cells, (BnRect){-30, -2, 60, 4}, 0);
        compute_reference_flood_fill(&geometry, cells, limit, expected);
        g_autoptr(BnGrid) actual =
            bn_region_new_flood_fill(&geometry, cells, limit, (BnCell){0, 0});
        g_assert_null(bn_grid_create_patch(expected, actual));
    }
}

static void test_eraser_uses_brush_size_and_picker_selects_stamp(void)
{
    g_auto(Fixture) fixture = open_map(4, 3, "", TILESET LAYER("1,1,1,1, 1,1,1,1, 1,1,1,9"));
    fixture.session->brush_size = 2;
    use_tool(&fixture, BN_MAP_TOOL_ERASER, 0, 0, 1, 0);
    assert_cells(&fixture, 0, "...1 ...1 1119");
    use_tool(&fixture, BN_MAP_TOOL_PICKER, 3, 2, 3, 2);
    g_assert_cmpuint(bn_stamp_get_first_tile(fixture.session->stamp), ==, 9);
    g_assert_cmpint(fixture.session->tile_tool, ==, BN_MAP_TOOL_STAMP);
}

static void test_selection_adds_subtracts_and_inverts(void)
{
    g_auto(Fixture) fixture = open_map(4, 2, "", TILESET LAYER("1,1,2,1, 2,1,2,2"));
    use_tool(&fixture, BN_MAP_TOOL_WAND, 0, 0, 0, 0);
    assert_grid(fixture.session->selection, "11.. .1..");
    use_tool(&fixture, BN_MAP_TOOL_SAME_TILE, 0, 0, 0, 0);
    assert_grid(fixture.session->selection, "11.1 .1..");
    fixture.session->tile_tool = BN_MAP_TOOL_SELECT;
    BnMapInput input = make_cell_input(&fixture, 2, 1);
    input.shift = true;
    perform_gesture(&fixture, input, make_cell_input(&fixture, 3, 1));
    input = make_cell_input(&fixture, 1, 0);
    input.control = true;
    perform_gesture(&fixture, input, make_cell_input(&fixture, 1, 1));
    assert_grid(fixture.session->selection, "1..1 ..11");
    bn_map_session_invert_selection(fixture.session);
    bn_map_session_delete(fixture.session);
    assert_cells(&fixture, 0, "1..1 ..22");
    use_tool(&fixture, BN_MAP_TOOL_SELECT, 0, 0, 0, 0);
    g_assert_null(fixture.session->selection);
}

static void test_selection_moves_and_mirrors(void)
{
    g_auto(Fixture) fixture = open_map(5, 2, "", TILESET LAYER("1,2,0,0,9, 3,0,0,0,0"));
    use_tool(&fixture, BN_MAP_TOOL_SELECT, 0, 0, 1, 1);
    use_tool(&fixture, BN_MAP_TOOL_MOVE, 0, 0, 1, 0);
    assert_cells(&fixture, 0, ".12.9 .3...");
    bn_map_session_transform(fixture.session, BN_MIRROR_X);
    assert_cells(&fixture, 0, ".21.9 ..3..");
    assert_grid(fixture.session->selection, ".11.. .11..");
    g_assert_cmphex(bn_grid_get(get_map(&fixture)->layers[0].cells, 1, 0), ==, BN_FLIP_X | 2);
}

static void test_paste_into_other_map_adds_tileset_once(void)
{
    g_auto(Fixture) fixture = open_map(2, 1, "", TILESET LAYER("2,2147483651"));
    const char *path = write_map("sub/other.tmx", 3, 1, "",
                                 "<tileset firstgid='1' source='gone.tsx'/>" LAYER("4,0,0"));
    Fixture other = fixture;
    other.document = bn_workspace_get_document(fixture.workspace, path, NULL);
    g_autoptr(BnMapSession) session = other.session =
        bn_map_session_new(other.workspace, other.document);
    bn_map_session_select_all(fixture.session);
    g_autoptr(BnMapClip) clip = bn_map_session_copy(fixture.session);
    for (int i = 0; i < 2; i++) {
        g_assert_null(bn_map_session_paste(session, clip, (BnPosition){0}, false));
        use_tool(&other, BN_MAP_TOOL_STAMP, 2, 0, 2, 0);
    }
    assert_cells(&other, 0, "467");
    g_assert_cmphex(bn_grid_get(get_map(&other)->layers[0].cells, 2, 0), ==, BN_FLIP_X | 7);
    g_assert_cmpuint(get_map(&other)->tilesets->len, ==, 2);
    g_autofree char *saved = serialise_document(&other);
    bn_assert_contains(saved, "source='../tiles.png'");
    bn_history_undo(fixture.history);
    g_assert_cmpuint(get_map(&other)->tilesets->len, ==, 1);
}

static void test_grown_tileset_shifts_later_gids(void)
{
    g_auto(Fixture) fixture =
        open_map(2, 1, "",
                 TILESET "<tileset firstgid='3' name='next'/>" LAYER(
                     "3,0") "<objectgroup><object gid='2147483652'/></objectgroup>");
    BnGrid *cells = bn_grid_new();
    bn_grid_set(cells, 0, 0, 9);
    bn_map_session_set_stamp(
        fixture.session,
        bn_stamp_new_from_tileset(
            get_map(&fixture), bn_tilesets_find(get_map(&fixture)->tilesets, 1)->tileset, cells));
    use_tool(&fixture, BN_MAP_TOOL_STAMP, 1, 0, 1, 0);
    g_autofree char *saved = serialise_document(&fixture);
    bn_assert_contains(saved, "firstgid='10' name='next'");
    bn_assert_contains(saved, "10,9");
    bn_assert_contains(saved, "gid='2147483659'");
}

static void test_painting_follows_layer_offset_in_every_orientation(void)
{
    for (int i = 0; bn_orientation_names[i]; i++) {
        g_autofree char *attributes = g_strdup_printf(
            "orientation='%s' hexsidelength='4' skewx='3'", bn_orientation_names[i]);
        g_auto(Fixture) fixture = open_map(3, 2, attributes, TILESET "<layer offsetx='100'/>");
        BnMapInput input = make_cell_input(&fixture, 2, 1);
        input.point.x += 100;
        choose_stamp(&fixture, "4");
        perform_gesture(&fixture, input, input);
        g_autofree char *saved = serialise_document(&fixture);
        bn_assert_contains(saved, "0,0,0,\n0,0,4");
    }
}

static void test_bucket_previews_fill(void)
{
    g_auto(Fixture) fixture = open_map(4, 1, "", TILESET LAYER("1,1,2,1"));
    const BnMapInput input = make_cell_input(&fixture, 0, 0);
    choose_stamp(&fixture, "5");
    fixture.session->tile_tool = BN_MAP_TOOL_BUCKET;
    bn_map_session_hover(fixture.session, &input);
    assert_grid(fixture.session->preview, "55..");
    assert_cells(&fixture, 0, "1121");
}

static void test_selection_moves_to_new_layer_and_is_picked(void)
{
    g_auto(Fixture) fixture = open_map(3, 1, "", TILESET LAYER("1,2,3"));
    use_tool(&fixture, BN_MAP_TOOL_SELECT, 1, 0, 2, 0);
    g_assert_null(bn_map_session_split_layer(fixture.session, true));
    assert_cells(&fixture, 0, "1..");
    assert_cells(&fixture, 1, ".23");
    g_assert_cmpint(bn_history_get_step_count(fixture.history), ==, 1);
    for (int x = 0; x < 2; x++) {
        BnMapInput input = make_cell_input(&fixture, x, 0);
        input.secondary = input.control = true;
        perform_gesture(&fixture, input, input);
        g_assert_true(fixture.session->layer == get_map(&fixture)->layers[x].node);
    }
}

void add_map_tile_tools_tests(void)
{
    BN_ADD_TEST(test_stroke_is_continuous_and_one_undo_step);
    BN_ADD_TEST(test_cancelled_or_empty_stroke_adds_no_step);
    BN_ADD_TEST(test_locked_or_hidden_layer_rejects_painting);
    BN_ADD_TEST(test_captured_stamp_flips_and_rotates);
    BN_ADD_TEST(test_hexagonal_stamp_repeats_after_six_rotations);
    BN_ADD_TEST(test_stamp_keeps_shape_on_staggered_rows);
    BN_ADD_TEST(test_random_mode_follows_probabilities);
    BN_ADD_TEST(test_shape_tools_keep_only_final_shape);
    BN_ADD_TEST(test_bucket_stops_at_other_tiles_and_selection);
    BN_ADD_TEST(test_flood_fill_matches_reference_across_chunks);
    BN_ADD_TEST(test_eraser_uses_brush_size_and_picker_selects_stamp);
    BN_ADD_TEST(test_selection_adds_subtracts_and_inverts);
    BN_ADD_TEST(test_selection_moves_and_mirrors);
    BN_ADD_TEST(test_paste_into_other_map_adds_tileset_once);
    BN_ADD_TEST(test_grown_tileset_shifts_later_gids);
    BN_ADD_TEST(test_painting_follows_layer_offset_in_every_orientation);
    BN_ADD_TEST(test_bucket_previews_fill);
    BN_ADD_TEST(test_selection_moves_to_new_layer_and_is_picked);
}
