/* The tools for objects. */
#include "suites.h"

#include "model/map/objects.h"
#include "support/map-fixture.h"

#define BOX "<object id='1' x='16' y='16' width='32' height='16'/>"

static const BnMapObject *get_object(const Fixture *fixture, int index)
{
    return &g_array_index(get_map(fixture)->layers[0].objects, BnMapObject, index);
}

static void drag_with_tool(const Fixture *fixture, BnMapTool tool, double x0, double y0, double x1,
                           double y1)
{
    fixture->session->object_tool = tool;
    perform_gesture(fixture, make_point_input(x0, y0), make_point_input(x1, y1));
}

static void click_with_tool(const Fixture *fixture, BnMapTool tool, double x, double y)
{
    drag_with_tool(fixture, tool, x, y, x, y);
}

static void test_added_shapes_get_new_ids(void)
{
    g_auto(Fixture) fixture =
        open_map(9, 9, "nextobjectid='1'",
                 TILESET "<objectgroup draworder='index'><object id='4'/></objectgroup>");
    const BnMapTool tools[] = {BN_MAP_TOOL_ADD_RECTANGLE, BN_MAP_TOOL_ADD_ELLIPSE,
                               BN_MAP_TOOL_ADD_CAPSULE,   BN_MAP_TOOL_ADD_POINT,
                               BN_MAP_TOOL_ADD_TEXT,      BN_MAP_TOOL_ADD_TILE};
    choose_stamp(&fixture, "6");
    for (int i = 0; i < (int)G_N_ELEMENTS(tools); i++) {
        drag_with_tool(&fixture, tools[i], 30.2, 20, 10, 39.8);
        g_assert_cmpint(get_object(&fixture, i + 1)->shape, ==,
                        tools[i] - BN_MAP_TOOL_ADD_RECTANGLE);
        g_assert_cmpint(bn_history_get_step_count(fixture.history), ==, i + 1);
    }
    assert_saved(&fixture, "<object id=\"5\" x=\"10\" y=\"20\" width=\"20\" height=\"20\"/>");
    assert_saved(&fixture,
                 "<object id=\"10\" x=\"6\" y=\"44\" gid=\"6\" width=\"8\" height=\"8\"/>");
    assert_saved(&fixture, "nextobjectid='11'");
}

static void test_polygon_is_drawn_and_edited(void)
{
    g_auto(Fixture) fixture = open_map(9, 9, "", "<objectgroup/>");
    const BnPosition corners[] = {{10, 10}, {50, 10}, {50, 40}, {10, 10}};
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++)
        click_with_tool(&fixture, BN_MAP_TOOL_ADD_POLYGON, corners[i].x, corners[i].y);
    assert_saved(&fixture, "<polygon points=\"0,0 40,0 40,30\"/>");
    drag_with_tool(&fixture, BN_MAP_TOOL_OBJECTS, 50, 40, 60, 45);
    BnMapInput input = make_point_input(20, 10);
    input.clicks = 2;
    perform_gesture(&fixture, input, input);
    assert_saved(&fixture, "\"0,0 10,0 40,0 50,35\"");
    input = make_point_input(50, 10);
    input.secondary = true;
    perform_gesture(&fixture, input, input);
    assert_saved(&fixture, "\"0,0 10,0 50,35\"");
}

static void test_move_snaps_and_click_changes_nothing(void)
{
    g_auto(Fixture) fixture = open_map(
        9, 9, "",
        "<objectgroup><object x='1.33333333' y='2' width='30' height='30'/></objectgroup>");
    click_with_tool(&fixture, BN_MAP_TOOL_OBJECTS, 15, 15);
    g_assert_cmpuint(fixture.session->objects->len, ==, 1);
    g_assert_false(bn_document_is_modified(fixture.document));
    fixture.session->snap = BN_MAP_SNAP_GRID;
    drag_with_tool(&fixture, BN_MAP_TOOL_OBJECTS, 15, 15, 28, 22);
    assert_saved(&fixture, "x='16' y='8'");
}

static void test_rotated_tile_resize_keeps_opposite_corner(void)
{
    g_auto(Fixture) fixture =
        open_map(9, 9, "",
                 TILESET "<objectgroup><object gid='1' x='20' y='20' width='16' height='16' "
                         "rotation='90'/></objectgroup>");
    click_with_tool(&fixture, BN_MAP_TOOL_OBJECTS, 28, 28);
    drag_with_tool(&fixture, BN_MAP_TOOL_OBJECTS, 20, 20, 10, 16);
    const BnBounds extent =
        bn_map_object_get_extent(&get_map(&fixture)->geometry, get_object(&fixture, 0));
    g_assert_cmpfloat_with_epsilon(extent.right, 36, 1e-6);
    g_assert_cmpfloat_with_epsilon(extent.bottom, 36, 1e-6);
    assert_saved(&fixture, "x='10' y='16' width='20' height='26'");
}

static void test_rotation_handle_rotates_about_centre(void)
{
    g_auto(Fixture) fixture = open_map(9, 9, "", "<objectgroup>" BOX "</objectgroup>");
    click_with_tool(&fixture, BN_MAP_TOOL_OBJECTS, 30, 24);
    g_autoptr(GArray) handles =
        bn_map_session_list_handles(fixture.session, make_point_input(0, 0).pixel_size);
    const BnPosition handle = g_array_index(handles, BnMapHandle, handles->len - 1).point;
    drag_with_tool(&fixture, BN_MAP_TOOL_OBJECTS, handle.x, handle.y, 70, 24);
    assert_saved(&fixture, "x='40' y='8' width='32' height='16' rotation=\"90\"");
}

static void test_rubber_band_selection_mirrors_duplicates_and_deletes(void)
{
    g_auto(Fixture) fixture =
        open_map(20, 20, "",
                 TILESET "<objectgroup draworder='index'>" BOX
                         "<object id='2' gid='1' x='60' y='24' width='8' height='8'/><object "
                         "id='3' x='150' y='150'/></objectgroup>");
    drag_with_tool(&fixture, BN_MAP_TOOL_OBJECTS, 5, 5, 100, 100);
    bn_map_session_transform(fixture.session, BN_MIRROR_X);
    assert_saved(&fixture, "id='1' x='36'");
    assert_saved(&fixture, "id='2' gid='2147483649' x='16'");
    bn_map_session_duplicate(fixture.session);
    assert_saved(&fixture, "id='4' x='44' y='24'");
    bn_map_session_restack(fixture.session, -G_MAXINT);
    g_assert_cmpstr(bn_node_get(get_object(&fixture, 0)->node, "id"), ==, "4");
    bn_map_session_delete(fixture.session);
    g_assert_cmpuint(get_map(&fixture)->layers[0].objects->len, ==, 3);
}

static void test_isometric_objects_use_map_coordinates(void)
{
    g_auto(Fixture) fixture =
        open_map(4, 4, "orientation='isometric' tilewidth='32' tileheight='16'", "<objectgroup/>");
    fixture.session->object_tool = BN_MAP_TOOL_ADD_POINT;
    perform_gesture(&fixture, make_cell_input(&fixture, 2, 1), make_cell_input(&fixture, 2, 1));
    assert_saved(&fixture, "x=\"40\" y=\"24\"");
}

static void test_pasted_objects_keep_templates_and_tiles(void)
{
    bn_test_write_file("box.tx", "<template><object width='10' height='10'/></template>");
    g_auto(Fixture) fixture =
        open_map(9, 9, "", TILESET "<objectgroup><object gid='3' x='8' y='40'/></objectgroup>");
    g_assert_null(bn_map_session_place_template(fixture.session, bn_test_get_path("box.tx"),
                                                (BnPosition){4, 4}));
    g_assert_cmpfloat(get_object(&fixture, 0)->width, ==, 10);
    bn_map_session_select_all(fixture.session);
    g_autoptr(BnMapClip) clip = bn_map_session_copy(fixture.session);
    bn_map_session_delete(fixture.session);

    Fixture other = fixture;
    other.document = bn_workspace_get_document(
        fixture.workspace,
        write_map("sub/other.tmx", 9, 9, "", "<tileset firstgid='4' name='x'/><objectgroup/>"),
        NULL);
    g_autoptr(BnMapSession) session = other.session =
        bn_map_session_new(other.workspace, other.document);
    g_assert_null(bn_map_session_paste(session, clip, (BnPosition){0}, true));
    assert_saved(&other, "template=\"../box.tx\"");
    assert_saved(&other, "gid='7' x='8' y='40'");
}

static void test_restack_preserves_relative_order(void)
{
    g_auto(Fixture) fixture = open_map(4, 4, "",
                                       "<objectgroup><object name='a'/><object name='b'/><object "
                                       "name='c'/><object name='d'/></objectgroup>");
    BnNode *a = fixture.session->layer->first;
    bn_map_session_select_object(fixture.session, a->next);
    bn_map_session_select_object(fixture.session, a);
    const struct {
        int offset;
        const char *order;
    } steps[] = {{1, "cabd"}, {G_MAXINT, "cdab"}, {1, "cdab"}, {-1, "cabd"}};
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        bn_map_session_restack(fixture.session, steps[i].offset);
        for (int n = 0; n < 4; n++)
            g_assert_true(
                *g_array_index(get_map(&fixture)->layers[0].objects, BnMapObject, n).name ==
                steps[i].order[n]);
    }
}

void add_map_object_tools_tests(void)
{
    BN_ADD_TEST(test_added_shapes_get_new_ids);
    BN_ADD_TEST(test_polygon_is_drawn_and_edited);
    BN_ADD_TEST(test_move_snaps_and_click_changes_nothing);
    BN_ADD_TEST(test_rotated_tile_resize_keeps_opposite_corner);
    BN_ADD_TEST(test_rotation_handle_rotates_about_centre);
    BN_ADD_TEST(test_rubber_band_selection_mirrors_duplicates_and_deletes);
    BN_ADD_TEST(test_isometric_objects_use_map_coordinates);
    BN_ADD_TEST(test_pasted_objects_keep_templates_and_tiles);
    BN_ADD_TEST(test_restack_preserves_relative_order);
}
