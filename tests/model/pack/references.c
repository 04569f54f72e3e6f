/* Rename, delete, resize, export and check, which all follow the same references. */
#include "suites.h"

#include "model/map/resize.h"
#include "model/pack/reference-graph.h"
#include "model/project/check.h"
#include "model/project/file-edits.h"
#include "model/stats/edits.h"
#include "support/support.h"

#define IMAGE_SVG "<svg xmlns='http://www.w3.org/2000/svg' width='32' height='8'/>"
#define FILE_PROPERTY(value)                                                                       \
    "<properties><property name='f' type='file' value='" value "'/></properties>"
#define EFFECT_TILE(id, effect)                                                                    \
    "<tile id='" id "'><properties><property name='effect' value='" effect "'/></properties></"    \
    "tile>"
#define TILESET_REFERENCE(path) "<tileset firstgid='1' source='" path "'/>"
#define TEMPLATE(tileset) "<template>" TILESET_REFERENCE(tileset) "<object gid='1'/></template>"
#define SCENE(map, content) "<scene format='1' map='" map "'>" content "</scene>"
#define TROOP(position) "<troop id='1' type='marine' " position "/>"

/* Writes a map of 8x8 cells. The first has `first_gid`, and the others have gid 1. */
static void write_map(const char *relative, const char *content, int first_gid)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text,
                    "<map orientation='orthogonal' width='8' height='8' tilewidth='8' "
                    "tileheight='8'>%s<layer name='l' width='8' height='8'><data encoding='csv'>%d",
                    content, first_gid);
    for (int i = 1; i < 64; i++)
        g_string_append(text, ",1");
    bn_test_write_file(relative, g_string_append(text, "</data></layer></map>")->str);
}

static void write_tileset(const char *tiles)
{
    g_autofree char *text =
        g_strconcat("<tileset name='t' tilewidth='8' tileheight='8' tilecount='4' columns='4'>"
                    "<image source='t.svg' width='32' height='8'/><tile id='0'><properties>"
                    "<property name='solid' type='bool' value='false'/></properties></tile>",
                    tiles, "</tileset>", NULL);
    bn_test_write_file("mod/maps/t.tsx", text);
}

/* The pack "mod" with the map "m", its tileset "t", and the scene "s" on that map. */
static void write_fixture(void)
{
    bn_test_write_pack("mod", "1", "<depends pack='base'/>");
    bn_test_write_file("mod/maps/t.svg", IMAGE_SVG);
    write_tileset("");
    write_map("mod/maps/m.tmx", TILESET_REFERENCE("t.tsx"), 1);
    bn_test_write_file("mod/scenes/s.xml",
                       SCENE("m", "<side id='a'>" TROOP("x='4.1' y='4.5'") "</side>"));
}

static const char *check_pack(BnWorkspace *workspace)
{
    g_autoptr(BnProblems) problems = bn_problems_new();
    bn_check_pack(workspace, problems);
    return bn_test_describe_problems(problems);
}

static char *rename_file(BnWorkspace *workspace, const char *relative, const char *id)
{
    BnDocument *renamed;
    return bn_file_rename(workspace, bn_test_get_document(workspace, relative), id, &renamed);
}

/* Returns the warnings. */
static const char *resize_map(BnWorkspace *workspace, const char *relative, BnRect area)
{
    g_autoptr(BnProblems) warnings = bn_problems_new();
    g_autoptr(BnMap) map = bn_map_get(workspace, bn_test_get_document(workspace, relative));
    bn_history_begin(bn_workspace_get_history(workspace), "Resize");
    g_assert_true(bn_map_resize(workspace, map, area, warnings));
    bn_history_commit(bn_workspace_get_history(workspace));
    return bn_test_describe_problems(warnings);
}

/* Takes `references`. */
static const char *describe_references(BnWorkspace *workspace, GArray *references)
{
    g_auto(GStrv) lines = bn_references_describe(workspace, references);
    char *text = g_strjoinv("\n", lines);
    g_array_unref(references);
    g_test_queue_free(text);
    return text;
}

static void test_resize_translates_scene_positions_in_one_step(void)
{
    write_fixture();
    static const char original[] = SCENE(
        "m", "<side id='a'><troop id='1' type='marine' x='4.1' y='4.5'/>"
             "<ship id='2' blueprint='wren' y='3'/></side><troop id='3' type='marine' x='5' y='5'/>"
             "<order unit='1' do='move' x='7.5' y='7.5'/><order unit='2' do='aim' x='6' y='2'/>"
             "<order unit='1' do='steer' x='1' y='0'/><order unit='1' do='hold'/>"
             "<expect that='within' unit='1' tick='9' x='7' y='7' width='1' height='1'/>"
             "<expect that='draw'/><view x='3' y='4' scale='16' probe='1,2 3.5,4'/>");
    bn_test_write_file("mod/scenes/s.xml", original);
    bn_test_write_file("mod/tests/by-path.xml", SCENE("../maps/m.tmx", TROOP("x='1' y='2'")));
    bn_test_write_file("mod/scenes/other.xml", SCENE("highlands", TROOP("x='1' y='2'")));
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace("mod");

    g_assert_cmpstr(resize_map(workspace, "mod/maps/m.tmx", (BnRect){-10, 1, 20, 7}), ==, "");
    bn_assert_contains(
        bn_test_serialise_file(workspace, "mod/scenes/s.xml"),
        "<side id='a'><troop id='1' type='marine' x='14.1' y='3.5'/>"
        "<ship id='2' blueprint='wren' y='2' x=\"10\"/></side>"
        "<troop id='3' type='marine' x='15' y='4'/>"
        "<order unit='1' do='move' x='17.5' y='6.5'/><order unit='2' do='aim' x='16' y='1'/>"
        "<order unit='1' do='steer' x='1' y='0'/><order unit='1' do='hold'/>"
        "<expect that='within' unit='1' tick='9' x='17' y='6' width='1' height='1'/>"
        "<expect that='draw'/><view x='13' y='3' scale='16' probe='11,1 13.5,3'/>");
    bn_assert_contains(bn_test_serialise_file(workspace, "mod/tests/by-path.xml"), "x='11' y='1'");
    g_assert_false(
        bn_document_is_modified(bn_test_get_document(workspace, "mod/scenes/other.xml")));

    bn_history_undo(bn_workspace_get_history(workspace));
    g_assert_cmpint(bn_history_get_position(bn_workspace_get_history(workspace)), ==, 0);
    bn_assert_contains(bn_test_serialise_file(workspace, "mod/scenes/s.xml"), original);
}

static void test_finite_conversion_translates_positions(void)
{
    write_fixture();
    bn_test_write_file(
        "mod/maps/m.tmx",
        "<map orientation='orthogonal' width='8' height='8' tilewidth='8' tileheight='8' "
        "infinite='1'>" TILESET_REFERENCE(
            "t.tsx") "<layer name='l'><data encoding='csv'>"
                     "<chunk x='-3' y='-2' width='1' height='1'>1</chunk></data></layer></map>");
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace("mod");
    g_autoptr(BnMap) map = bn_map_get(workspace, bn_test_get_document(workspace, "mod/maps/m.tmx"));
    bn_history_begin(bn_workspace_get_history(workspace), "Finite");
    g_assert_true(bn_map_set_infinite(workspace, map, false, NULL));
    bn_history_commit(bn_workspace_get_history(workspace));
    bn_assert_contains(bn_test_serialise_file(workspace, "mod/scenes/s.xml"), "x='7.1' y='6.5'");
}

/* The property: after any resizes, a unit stands on the tile on which it started. */
static void test_random_resizes_keep_unit_on_its_tile(void)
{
    write_fixture();
    write_map("mod/maps/m.tmx", TILESET_REFERENCE("t.tsx"), 2);
    bn_test_write_file("mod/scenes/s.xml", SCENE("m", TROOP("x='0.1' y='0.7'")));
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace("mod");
    const BnNode *troop = bn_node_get_child(
        bn_document_get_root(bn_test_get_document(workspace, "mod/scenes/s.xml")), "troop");
    g_autoptr(GRand) random = g_rand_new_with_seed(15);
    for (int i = 0; i < 40; i++) {
        const int x = g_rand_int_range(random, 0, 100);
        const int y = g_rand_int_range(random, 0, 100);
        const BnRect area = {(int)bn_record_get_number(troop, "x", 0) - x,
                             (int)bn_record_get_number(troop, "y", 0) - y,
                             x + g_rand_int_range(random, 1, 9),
                             y + g_rand_int_range(random, 1, 9)};
        g_assert_cmpstr(resize_map(workspace, "mod/maps/m.tmx", area), ==, "");
        g_autoptr(BnMap) map =
            bn_map_get(workspace, bn_test_get_document(workspace, "mod/maps/m.tmx"));
        g_assert_cmpuint(bn_grid_get(map->layers[0].cells, x, y), ==, 2);
        g_autofree char *expected = g_strdup_printf("x='%d.1' y='%d.7'", x, y);
        bn_assert_contains(bn_test_serialise_file(workspace, "mod/scenes/s.xml"), expected);
    }
}

static void test_resize_reports_positions_that_do_not_follow(void)
{
    write_fixture();
    bn_test_write_pack("top", "1", "<depends pack='mod'/>");
    bn_test_write_file("mod/scenes/overridden.xml", SCENE("m", TROOP("x='5' y='5'")));
    bn_test_write_file("top/scenes/overridden.xml", SCENE("m", TROOP("x='1' y='5'")));
    bn_test_write_file("top/scenes/broken.xml", "<scene");
    bn_assert_run(
        bn_test_run_cli("record", "mod/scenes/s.xml", "--ticks", "1", "-o", "top/saved.xml", NULL),
        0, "");
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace("top");

    const char *warnings = resize_map(workspace, "mod/maps/m.tmx", (BnRect){2, 0, 6, 8});
    bn_assert_contains(warnings, "mod/scenes/s.xml:1: warning: the scene's positions were not "
                                 "moved: the file belongs to the dependency 'mod'");
    bn_assert_contains(warnings, "were not moved: the file is a saved scene");
    bn_assert_contains(warnings, "broken.xml:1: warning: the file cannot be parsed");
    bn_assert_contains(warnings, "top/scenes/overridden.xml:1: warning: the position in <troop> is "
                                 "now outside the map");
    g_assert_null(strstr(warnings, "mod/scenes/overridden.xml"));
    g_assert_false(bn_document_is_modified(bn_test_get_document(workspace, "mod/scenes/s.xml")));
    g_assert_false(bn_document_is_modified(bn_test_get_document(workspace, "top/saved.xml")));

    g_assert_cmpstr(resize_map(workspace, "mod/maps/m.tmx", (BnRect){0, 0, 20, 20}), ==, "");
}

static void test_resize_inside_saved_scene_translates_it(void)
{
    write_fixture();
    bn_assert_run(
        bn_test_run_cli("record", "mod/scenes/s.xml", "--ticks", "1", "-o", "saved.xml", NULL), 0,
        "");
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace("saved.xml");
    g_assert_cmpstr(resize_map(workspace, "saved.xml/maps/m.tmx", (BnRect){4, 0, 4, 8}), ==, "");
    bn_assert_contains(bn_test_serialise_file(workspace, "saved.xml"), "x='0.1' y='4.5'");
}

static void assert_teleport_target(BnWorkspace *workspace, const char *id, const char *x,
                                   const char *y)
{
    g_assert_cmpstr(bn_test_get_stat(workspace, BN_KIND_EFFECT, id, "teleport-x"), ==, x);
    g_assert_cmpstr(bn_test_get_stat(workspace, BN_KIND_EFFECT, id, "teleport-y"), ==, y);
}

static void test_resize_translates_teleports_of_that_map_only(void)
{
    write_fixture();
    bn_test_write_stats("mod",
                        "<effect id='child' parent='gate'/><effect id='unused' teleport='true'/>"
                        "<effect id='gate' teleport='true' teleport-x='3'/><effect id='mud'/>");
    write_tileset(EFFECT_TILE("1", "gate") EFFECT_TILE("2", "child") EFFECT_TILE("3", "mud"));
    write_map("mod/maps/m.tmx", TILESET_REFERENCE("t.tsx"), 2);
    write_map("mod/maps/child.tmx", TILESET_REFERENCE("t.tsx"), 3);
    write_map("mod/maps/mud.tmx", TILESET_REFERENCE("t.tsx"), 4);
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace("mod");
    const BnRect area = {-2, -5, 20, 20};

    g_assert_cmpstr(resize_map(workspace, "mod/maps/mud.tmx", area), ==, "");
    g_assert_false(bn_document_is_modified(bn_test_get_document(workspace, "mod/stats/own.xml")));
    g_assert_cmpstr(resize_map(workspace, "mod/maps/m.tmx", area), ==, "");
    assert_teleport_target(workspace, "gate", "5", "5");
    assert_teleport_target(workspace, "child", "3", "0");
    assert_teleport_target(workspace, "unused", "0", "0");
    bn_history_undo(bn_workspace_get_history(workspace));
    assert_teleport_target(workspace, "gate", "3", "0");

    g_assert_cmpstr(resize_map(workspace, "mod/maps/child.tmx", area), ==, "");
    assert_teleport_target(workspace, "gate", "3", "0");
    assert_teleport_target(workspace, "child", "5", "5");
}

static void test_resize_overrides_dependency_teleport_unless_shared(void)
{
    write_fixture();
    bn_test_write_pack("mod", "1", "<depends pack='base'/><depends pack='under'/>");
    bn_test_write_pack("under", "1", "");
    bn_test_write_stats("under",
                        "<effect id='gate' teleport='true' teleport-x='3' teleport-y='4'/>"
                        "<effect id='shared' teleport='true' teleport-x='1' teleport-y='1'/>");
    write_tileset(EFFECT_TILE("1", "gate") EFFECT_TILE("2", "shared"));
    write_map("mod/maps/m.tmx", TILESET_REFERENCE("t.tsx"), 2);
    write_map("mod/maps/a.tmx", TILESET_REFERENCE("t.tsx"), 3);
    write_map("mod/maps/b.tmx", TILESET_REFERENCE("t.tsx"), 3);
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace("mod");
    const BnRect area = {-1, -1, 9, 9};

    g_assert_cmpstr(resize_map(workspace, "mod/maps/m.tmx", area), ==, "");
    assert_teleport_target(workspace, "gate", "4", "5");
    g_assert_false(bn_document_is_modified(bn_test_get_document(workspace, "under/stats/own.xml")));
    bn_assert_contains(resize_map(workspace, "mod/maps/a.tmx", area),
                       "'shared' was not moved: the map maps/b.tmx uses the same effect");
    assert_teleport_target(workspace, "shared", "1", "1");
}

static void test_tileset_rename_updates_referrers_in_any_directory(void)
{
    write_fixture();
    bn_test_write_file("mod/maps/o.tx", TEMPLATE("t.tsx"));
    bn_test_write_file("mod/templates/deep/o.tx", TEMPLATE("../../maps/t.tsx"));
    write_map("mod/rules/r.tmx", FILE_PROPERTY("../maps/t.tsx") TILESET_REFERENCE("../maps/t.tsx"),
              1);
    bn_test_write_file("mod/web/view.tsx", "export const View = () => <div>{text}");
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace("mod");

    g_assert_null(rename_file(workspace, "mod/maps/t.tsx", "sets/u"));
    bn_assert_contains(bn_test_serialise_file(workspace, "mod/maps/sets/u.tsx"),
                       "source='../t.svg'");
    bn_assert_contains(bn_test_serialise_file(workspace, "mod/maps/m.tmx"), "source='sets/u.tsx'");
    bn_assert_contains(bn_test_serialise_file(workspace, "mod/maps/o.tx"), "source='sets/u.tsx'");
    bn_assert_contains(bn_test_serialise_file(workspace, "mod/templates/deep/o.tx"),
                       "'../../maps/sets/u.tsx'");
    bn_assert_contains(bn_test_serialise_file(workspace, "mod/rules/r.tmx"),
                       FILE_PROPERTY("../maps/sets/u.tsx") TILESET_REFERENCE("../maps/sets/u.tsx"));
    g_assert_cmpstr(check_pack(workspace), ==, "");
    bn_history_undo(bn_workspace_get_history(workspace));
    bn_assert_contains(bn_test_serialise_file(workspace, "mod/maps/o.tx"), "source='t.tsx'");
}

static void test_map_and_template_renames_update_referrers(void)
{
    write_fixture();
    bn_test_write_file("mod/maps/o.tx", TEMPLATE("t.tsx"));
    write_map("mod/maps/m.tmx",
              FILE_PROPERTY("m.tmx") TILESET_REFERENCE(
                  "t.tsx") "<objectgroup><object id='1' template='o.tx'/></objectgroup>",
              1);
    bn_test_write_file("mod/scenes/by-path.xml", SCENE("../maps/m.tmx", ""));
    bn_test_write_pack("mod/nested", "1", "");
    bn_test_write_file("mod/nested/scenes/s.xml", SCENE("m", ""));
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace("mod");

    g_assert_null(rename_file(workspace, "mod/maps/o.tx", "props/crate"));
    g_assert_null(rename_file(workspace, "mod/maps/m.tmx", "north/n"));
    g_assert_null(rename_file(workspace, "mod/scenes/by-path.xml", "act/one"));
    bn_assert_contains(bn_test_serialise_file(workspace, "mod/maps/north/n.tmx"),
                       "template='../props/crate.tx'");
    bn_assert_contains(bn_test_serialise_file(workspace, "mod/maps/north/n.tmx"),
                       FILE_PROPERTY("n.tmx"));
    bn_assert_contains(bn_test_serialise_file(workspace, "mod/scenes/s.xml"), "map='north/n'");
    bn_assert_contains(bn_test_serialise_file(workspace, "mod/scenes/act/one.xml"),
                       "'../../maps/north/n.tmx'");
    bn_assert_contains(bn_test_serialise_file(workspace, "mod/nested/scenes/s.xml"), "map='m'");
    g_assert_cmpstr(check_pack(workspace), ==, "");

    static const char *const invalid_ids[] = {"", "../x", "a//b", "/a", "a/", "a/.b"};
    for (size_t i = 0; i < G_N_ELEMENTS(invalid_ids); i++)
        bn_assert_error_message(rename_file(workspace, "mod/maps/t.tsx", invalid_ids[i]),
                                "is not an id");
}

static void test_rename_is_rejected_while_template_is_unreadable(void)
{
    write_fixture();
    bn_test_write_file("mod/templates/o.tx", "<template><tileset source='../maps/t.tsx'");
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace("mod");
    bn_assert_error_message(rename_file(workspace, "mod/maps/t.tsx", "u"), "templates/o.tx");
    g_assert_cmpint(bn_history_get_step_count(bn_workspace_get_history(workspace)), ==, 0);
}

static void test_record_rename_updates_templates_but_not_saved_scenes(void)
{
    write_fixture();
    bn_test_write_stats("mod", "<troop id='scout' parent='marine'/>");
    bn_test_write_file("mod/templates/o.tx", "<template><object type='scout'/></template>");
    bn_test_write_file("mod/scenes/s.xml", SCENE("m", "<troop id='1' type='scout' x='1' y='1'/>"));
    bn_assert_run(
        bn_test_run_cli("record", "mod/scenes/s.xml", "--ticks", "1", "-o", "mod/saved.xml", NULL),
        0, "");
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace("mod");
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(workspace);

    g_assert_null(
        bn_stat_rename(workspace, bn_catalogue_find(catalogue, BN_KIND_TROOP, "scout"), "spy"));
    bn_assert_contains(bn_test_serialise_file(workspace, "mod/templates/o.tx"), "type='spy'");
    bn_assert_contains(bn_test_serialise_file(workspace, "mod/scenes/s.xml"), "type='spy'");
    g_assert_false(bn_document_is_modified(bn_test_get_document(workspace, "mod/saved.xml")));
}

static const char *describe_file_dependents(BnWorkspace *workspace, const char *relative)
{
    return describe_references(
        workspace, bn_file_find_dependents(workspace, bn_test_get_document(workspace, relative)));
}

static void test_delete_lists_references_that_would_break(void)
{
    write_fixture();
    bn_test_write_file("mod/maps/o.tx", TEMPLATE("t.tsx"));
    bn_test_write_file("mod/ships/wren.xml",
                       bn_test_read_file(bn_test_get_bundled_path("ships/wren.xml")));
    bn_test_write_file("mod/scenes/duel.xml",
                       SCENE("highlands", "<side id='a'><ship id='1' blueprint='wren'/></side>"));
    bn_test_write_stats(
        "mod", "<weapon id='a'/>\n<weapon id='b' parent='a'/>\n<module id='b' weapon='a'/>");
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace("mod");

    g_assert_cmpstr(describe_file_dependents(workspace, "mod/maps/t.tsx"), ==,
                    "maps/o.tx:1: <tileset source=\"t.tsx\">\n"
                    "maps/m.tmx:1: <tileset source=\"t.tsx\">");
    g_assert_cmpstr(describe_file_dependents(workspace, "mod/maps/m.tmx"), ==,
                    "scenes/s.xml:1: <scene map=\"m\">");
    /* The bundled ship takes the place of the override. */
    g_assert_cmpstr(describe_file_dependents(workspace, "mod/ships/wren.xml"), ==, "");

    const char *const ids[] = {"a", "b", NULL};
    g_assert_cmpstr(
        describe_references(workspace, bn_stat_find_dependents(workspace, BN_KIND_WEAPON, ids)), ==,
        "stats/own.xml:4: <module weapon=\"a\">");
    const char *const bundled_ids[] = {"cannon", NULL};
    bn_assert_contains(describe_references(workspace, bn_stat_find_dependents(
                                                          workspace, BN_KIND_MODULE, bundled_ids)),
                       "base/ships/");
}

static void test_check_reports_each_dangling_reference_once(void)
{
    write_fixture();
    bn_test_write_file("mod/maps/unused.tx", TEMPLATE("gone.tsx"));
    write_map("mod/maps/m.tmx",
              FILE_PROPERTY("gone.ogg") TILESET_REFERENCE(
                  "t.tsx") "<objectgroup><object id='1' template='gone.tx'/><object id='2' "
                           "template='gone.tx'/>"
                           "</objectgroup>",
              1);
    bn_test_write_stats("mod", "<module id='x' picture='art/gone.svg'/>");
    const BnTestRun run = bn_test_run_cli("check", "mod", NULL);
    bn_assert_run(run, 1, "unused.tx:1: error: cannot find 'gone.tsx'");
    bn_assert_run(run, 1, "m.tmx:1: error: cannot find 'gone.tx'");
    bn_assert_run(run, 1, "m.tmx:1: warning: cannot find 'gone.ogg'");
    bn_assert_run(run, 1, "no pack has 'art/gone.svg'");
    bn_assert_run(run, 1, "errors: 3, warnings: 1");
}

static void test_non_file_references_pass_check_export_and_record(void)
{
    static const char *const contents[] = {
        "<editorsettings><export target='../../game/m.json' format='json'/></editorsettings>",
        FILE_PROPERTY("https://example.org/m"),
        FILE_PROPERTY("mailto:author@example.org"),
        FILE_PROPERTY("../sounds/"),
        FILE_PROPERTY("."),
        "<tileset firstgid='5' source=':/automap-tiles.tsx'/>",
    };
    write_fixture();
    for (size_t i = 0; i < G_N_ELEMENTS(contents); i++) {
        g_autofree char *content = g_strconcat(TILESET_REFERENCE("t.tsx"), contents[i], NULL);
        write_map("mod/maps/m.tmx", content, strstr(content, "automap") ? 7 : 1);
        bn_assert_run(bn_test_run_cli("check", "mod", NULL), 0, "errors: 0, warnings: 0");
        bn_assert_run(bn_test_run_cli("pack", "mod", "-o", "mod.zip", NULL), 0, "");
        bn_assert_run(
            bn_test_run_cli("record", "mod/scenes/s.xml", "--ticks", "1", "-o", "saved.xml", NULL),
            0, "");
        bn_assert_run(bn_test_run_cli("verify", "saved.xml", NULL), 0, "");
        const char *value = strchr(contents[i], '=');
        g_autofree char *attributes = g_strndup(value, strcspn(value, ">"));
        bn_assert_contains(bn_test_read_file("saved.xml"), attributes);
        g_autoptr(BnWorkspace) workspace = bn_test_open_workspace("mod.zip");
        bn_assert_contains(bn_test_serialise_file(workspace, "mod.zip/maps/m.tmx"), contents[i]);
    }
    write_map("mod/maps/m.tmx", TILESET_REFERENCE(":/other.tsx"), 1);
    bn_assert_run(bn_test_run_cli("pack", "mod", "-o", "mod.zip", NULL), 1,
                  "cannot find ':/other.tsx'");
}

static void test_export_lists_every_omitted_file(void)
{
    write_fixture();
    write_map("mod/maps/m.tmx",
              "<editorsettings><export target='m.json'/></editorsettings>" FILE_PROPERTY(
                  "../.sounds/used.ogg") TILESET_REFERENCE("t.tsx"),
              1);
    static const char *const paths[] = {
        "mod/.git/config",      "mod/.git/objects/a", "mod/maps/.swap",  "mod/.sounds/spare.ogg",
        "mod/.sounds/used.ogg", "mod/README.md",      "mod/maps/m.json", "mod/notes.txt"};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++)
        bn_test_write_file(paths[i], "text");
    const BnTestRun run = bn_test_run_cli("pack", "mod", "-o", "mod.zip", NULL);
    g_assert_cmpint(run.status, ==, 0);
    g_assert_cmpstr(run.out, ==,
                    "mod.zip: leaves out .git/\n"
                    "mod.zip: leaves out .sounds/spare.ogg\n"
                    "mod.zip: leaves out maps/.swap\n"
                    "mod.zip: leaves out maps/m.json\n"
                    "mod.zip: leaves out notes.txt\n");
}

void add_pack_references_tests(void)
{
    BN_ADD_TEST(test_resize_translates_scene_positions_in_one_step);
    BN_ADD_TEST(test_finite_conversion_translates_positions);
    BN_ADD_TEST(test_random_resizes_keep_unit_on_its_tile);
    BN_ADD_TEST(test_resize_reports_positions_that_do_not_follow);
    BN_ADD_TEST(test_resize_inside_saved_scene_translates_it);
    BN_ADD_TEST(test_resize_translates_teleports_of_that_map_only);
    BN_ADD_TEST(test_resize_overrides_dependency_teleport_unless_shared);
    BN_ADD_TEST(test_tileset_rename_updates_referrers_in_any_directory);
    BN_ADD_TEST(test_map_and_template_renames_update_referrers);
    BN_ADD_TEST(test_rename_is_rejected_while_template_is_unreadable);
    BN_ADD_TEST(test_record_rename_updates_templates_but_not_saved_scenes);
    BN_ADD_TEST(test_delete_lists_references_that_would_break);
    BN_ADD_TEST(test_check_reports_each_dangling_reference_once);
    BN_ADD_TEST(test_non_file_references_pass_check_export_and_record);
    BN_ADD_TEST(test_export_lists_every_omitted_file);
}
