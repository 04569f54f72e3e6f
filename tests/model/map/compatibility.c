/* Files that Tiled rejects or reads differently. */
#include "suites.h"

#include "model/map/fields.h"
#include "model/map/resize.h"
#include "model/map/tileset-edits.h"
#include "support/map-fixture.h"

#define WANG_SET(content)                                                                          \
    TILESET_START "<wangsets><wangset type='corner'>" content "</wangset></wangsets></tileset>"
#define WANG_COLOUR "<wangcolor probability='1'/>"
#define TEMPLATE "<template>" TILESET "<object gid='1' width='16' height='24'/></template>"

static void test_incompatibilities_are_reported_and_fixed(void)
{
    const struct {
        const char *content;
        const char *warning;
        const char *fixed;
    } cases[] = {
        {"<objectgroup draworder='manual'/>", "draworder is 'manual'", "<objectgroup/>"},
        {"<group visible='false'/>", "visible is 'false', which Tiled ignores", "visible='0'"},
        {"<imagelayer repeatx='true'/>", "repeatx is 'true'", "repeatx='1'"},
        {"<group id='2.0'/>", "id is '2.0'", "id='2'"},
        {"<imagelayer offsety='5'/>", "<imagelayer> has no offsetx", "offsetx=\"0\""},
        {"<layer id='1'><data encoding='csv'>0,0,0,0</data></layer>", "<layer> has no height",
         "width=\"2\" height=\"2\""},
        {"<tileset/>", "<tileset> has no firstgid", "firstgid=\"1\""},
        {WANG_SET("<wangcolor/>"), "<wangcolor> has no probability", "probability=\"1\""},
        {TILESET LAYER("1,2\n3,4"), "lacks a comma", ">\n1,2,\n3,4\n<"},
        {TILESET LAYER("1,2,3,4,\n"), "comma after the last tile", ">\n1,2,\n3,4\n<"},
        {TILESET LAYER("1,2,<!--c-->3,4"), "splits the tile data", "<!--c-->\n1,2,\n3,4\n<"},
        {LAYER("1,2,3,4") TILESET, "comes after a layer", "</tileset><layer"},
        {"<group><objectgroup><object gid='1'/></objectgroup></group>" TILESET,
         "comes after a layer", "</tileset><group"},
        {"<objectgroup><object template='o.tx' width='32'/></objectgroup>", "width has no effect",
         "width='32' height=\"24\""},
    };
    bn_test_write_file("o.tx", TEMPLATE);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Fixture) fixture = open_map(2, 2, "", cases[i].content);
        bn_assert_contains(describe_map_problems(&fixture), cases[i].warning);
        apply_first_fix(&fixture);
        assert_saved(&fixture, cases[i].fixed);
        g_assert_cmpstr(describe_map_problems(&fixture), ==, "");
    }
}

static void test_syntax_that_tiled_accepts_is_not_reported(void)
{
    const char *const cases[] = {
        "<group visible='true' locked='false'/>",
        "<imagelayer offsetx='5'/>",
        "<extension><map/><objectgroup draworder='manual'/></extension>",
        TILESET LAYER(" 1 , 2,\n3,4,"),
        TILESET LAYER("<!--c-->\n<![CDATA[1,2,3,4]]>\n"),
        LAYER("0,0,0,0") TILESET,
        WANG_SET(WANG_COLOUR "<wangtile wangid='1,1,0,1,0,1,0,1'/><wangtile wangid='0x1010'/>"),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Fixture) fixture = open_map(2, 2, "", cases[i]);
        g_assert_cmpstr(describe_map_problems(&fixture), ==, "");
    }
}

static void test_invalid_wang_ids_are_reported(void)
{
    const char *const cases[] = {
        WANG_SET(WANG_COLOUR "<wangtile wangid='0,2,0,2,0,2,0,2'/>"),
        WANG_SET(WANG_COLOUR "<wangtile wangid='0,1,0,1'/>"),
        WANG_SET(WANG_COLOUR "<wangtile wangid='0x2000'/>"),
        WANG_SET("<wangtile wangid='0,1,0,1,0,1,0,1'/>" WANG_COLOUR),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Fixture) fixture = open_map(2, 2, "", cases[i]);
        bn_assert_contains(describe_map_problems(&fixture), "so Tiled rejects the tileset");
    }
}

static void test_check_covers_map_tileset_and_template_files(void)
{
    write_tiles("tiles.png");
    bn_test_write_file("set.tsx", "<tileset tilewidth='8.0' tileheight='8'/>");
    bn_test_write_file("o.tx", "<template><object gid='1'/>" TILESET "</template>");
    bn_test_write_file("map.tmx", "<map width='1' height='1' tilewidth='8' tileheight='8'>"
                                  "<tileset firstgid='1' source='set.tsx'/>"
                                  "<objectgroup><object template='o.tx'/><object>"
                                  "<polyline points='0,0&#10;1,1'/></object></objectgroup></map>");
    const BnTestRun run = bn_test_run_cli("check", "map.tmx", NULL);
    bn_assert_contains(run.err, "map.tmx:1: warning: <map> has no orientation");
    bn_assert_contains(run.err, "map.tmx:1: warning: points has an escaped");
    bn_assert_contains(run.err, "set.tsx:1: warning: tilewidth is '8.0'");
    bn_assert_contains(run.err, "o.tx:1: warning: this <tileset> comes after");
}

/* As the inspector does. */
static void set_field(const Fixture *fixture, BnNode *node, const char *name, const char *text)
{
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    g_ptr_array_add(nodes, node);
    const BnTmxSubject subject = {.nodes = nodes};
    g_autoptr(GArray) rows = bn_tmx_list_rows(&subject);
    for (guint i = 0; i < rows->len; i++) {
        const BnTmxRow *row = &g_array_index(rows, BnTmxRow, i);
        if (g_str_equal(row->field.name, name))
            EDIT(*fixture,
                 g_assert_null(bn_tmx_row_set(fixture->workspace, &subject, row, text, NULL)));
    }
}

static const BnMapObject *get_object(const Fixture *fixture, int index)
{
    return &g_array_index(get_map(fixture)->layers[0].objects, BnMapObject, index);
}

static void test_instance_size_is_overridden_as_a_whole(void)
{
    bn_test_write_file("o.tx", TEMPLATE);
    bn_test_write_file("unsized.tx", "<template>" TILESET "<object gid='1'/></template>");
    g_auto(Fixture) fixture =
        open_map(2, 2, "",
                 "<objectgroup><object template='o.tx' width='32'/><object template='o.tx'/>"
                 "<object template='unsized.tx'/></objectgroup>");
    g_assert_cmpfloat(get_object(&fixture, 0)->width, ==, 16);
    set_field(&fixture, get_object(&fixture, 1)->node, "height", "40");
    assert_saved(&fixture, "<object template='o.tx' height=\"40\" width=\"16\"/>");
    set_field(&fixture, get_object(&fixture, 1)->node, "width", NULL);
    assert_saved(&fixture, "<object template='o.tx'/>");
    set_field(&fixture, get_object(&fixture, 2)->node, "width", "40");
    assert_saved(&fixture, "<object template='unsized.tx' width=\"40\" height=\"8\"/>");
}

static void test_image_layer_gets_offsetx_with_offsety(void)
{
    g_auto(Fixture) fixture = open_map(2, 2, "", "<imagelayer/>");
    set_field(&fixture, get_map(&fixture)->layers[0].node, "offsety", "5");
    assert_saved(&fixture, "<imagelayer offsety=\"5\" offsetx=\"0\"/>");
    bn_history_undo(fixture.history);
    EDIT(fixture, bn_map_resize(fixture.workspace, get_map(&fixture), (BnRect){0, 1, 2, 1}, NULL));
    assert_saved(&fixture, "<imagelayer offsety=\"-8\" offsetx=\"0\"/>");
}

static void test_group_blend_mode_is_not_inherited(void)
{
    g_auto(Fixture) fixture =
        open_map(1, 1, "", "<group mode='multiply'><layer/><layer mode='add'/></group>");
    g_assert_cmpstr(bn_blend_names[get_map(&fixture)->layers[1].blend], ==, "normal");
    g_assert_cmpstr(bn_blend_names[get_map(&fixture)->layers[2].blend], ==, "add");
}

static void test_removing_terrain_renumbers_unused_points_and_repeated_tiles(void)
{
    g_auto(Fixture) fixture = open_map(1, 1, "",
                                       WANG_SET(WANG_COLOUR WANG_COLOUR
                                                "<wangtile tileid='0' wangid='0,1,0,1,0,1,0,1'/>"
                                                "<wangtile tileid='1' wangid='2,0,0,0,2,0,0,0'/>"
                                                "<wangtile tileid='2' wangid='1,2,0,0,0,0,0,0'/>"
                                                "<wangtile tileid='2' wangid='0,1,0,2,0,0,0,0'/>"));
    g_autoptr(GPtrArray) sets =
        bn_wang_list_sets(bn_tilesets_find(get_map(&fixture)->tilesets, 1)->tileset);
    EDIT(fixture, bn_wang_remove_colour(fixture.history, sets->pdata[0], 1));
    assert_saved(&fixture, WANG_SET(WANG_COLOUR "<wangtile tileid='1' wangid='1,0,0,0,1,0,0,0'/>"
                                                "<wangtile tileid='2' wangid='0,1,0,0,0,0,0,0'/>"
                                                "<wangtile tileid='2' wangid='0,0,0,1,0,0,0,0'/>"));
    g_assert_cmpstr(describe_map_problems(&fixture), ==, "");
}

void add_map_compatibility_tests(void)
{
    BN_ADD_TEST(test_incompatibilities_are_reported_and_fixed);
    BN_ADD_TEST(test_syntax_that_tiled_accepts_is_not_reported);
    BN_ADD_TEST(test_invalid_wang_ids_are_reported);
    BN_ADD_TEST(test_check_covers_map_tileset_and_template_files);
    BN_ADD_TEST(test_instance_size_is_overridden_as_a_whole);
    BN_ADD_TEST(test_image_layer_gets_offsetx_with_offsety);
    BN_ADD_TEST(test_group_blend_mode_is_not_inherited);
    BN_ADD_TEST(test_removing_terrain_renumbers_unused_points_and_repeated_tiles);
}
