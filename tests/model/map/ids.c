/* The ids of layers and objects, and references to objects. */
#include "suites.h"

#include "model/map/gid-ranges.h"
#include "model/map/layer-edits.h"
#include "model/map/object-edits.h"
#include "model/pack/references.h"
#include "support/map-fixture.h"

#define REFERENCE(name, id) "<property name='" name "' type='object' value='" id "'/>"
#define PROPERTIES(content) "<properties>" content "</properties>"
/* Object 1 refers to 2 directly, in a class and in a list; and to 3, which is in another layer. */
#define SWITCH_AND_DOOR                                                                            \
    "<object id='1'><properties>"                                                                  \
    "<property name='opens' type='object' value='2'/>"                                             \
    "<property name='wiring' type='class'><properties>"                                            \
    "<property name='to' type='object' value='2'/></properties></property>"                        \
    "<property name='targets' type='list'><item type='object' value='2'/>"                         \
    "<item type='object' value='3'/><item type='object' value='0'/></property>"                    \
    "<property name='count' type='int' value='2'/></properties></object><object id='2'/>"
#define LINKED_LAYERS                                                                              \
    "<objectgroup id='1'>" PROPERTIES(REFERENCE("start", "1")) SWITCH_AND_DOOR                     \
        "</objectgroup><objectgroup id='2'><object id='3'>" PROPERTIES(                            \
            REFERENCE("watches", "2")) "</object></objectgroup>"

static void describe_tree(const BnNode *node, GString *out)
{
    if (bn_node_is(node, "object"))
        g_string_append_printf(out, " #%s", bn_node_get(node, "id"));
    else if (bn_node_get(node, "value"))
        g_string_append_printf(out, " %s", bn_node_get(node, "value"));
    BN_FOR_EACH_CHILD (child, node, NULL)
        describe_tree(child, out);
}

/* `expected` has "#id" for each object of the layer, and the value of each property. */
static void assert_layer_ids(const Fixture *fixture, int layer_index, const char *expected)
{
    g_autoptr(GString) description = g_string_new(NULL);
    describe_tree(get_map(fixture)->layers[layer_index].node, description);
    g_assert_cmpstr(g_strchug(description->str), ==, expected);
}

static void select_layer_objects(const Fixture *fixture, int layer_index)
{
    bn_map_session_set_layer(fixture->session, get_map(fixture)->layers[layer_index].node);
    bn_map_session_select_all(fixture->session);
}

static void paste_in_place(const Fixture *fixture, const BnMapClip *clip)
{
    g_assert_null(bn_map_session_paste(fixture->session, clip, (BnPosition){0}, true));
}

static const char *add_object(const Fixture *fixture, int layer_index)
{
    const BnMap *map = get_map(fixture);
    BnNode *node = bn_object_new(BN_SHAPE_POINT, (BnPosition){0});
    EDIT(*fixture, bn_object_add(fixture->history, map, map->layers[layer_index].node, node));
    return bn_node_get(node, "id");
}

static void test_duplicated_objects_refer_to_copies(void)
{
    g_auto(Fixture) fixture = open_map(2, 2, "nextobjectid='9'", LINKED_LAYERS);
    select_layer_objects(&fixture, 0);
    bn_map_session_duplicate(fixture.session);
    assert_layer_ids(&fixture, 0, "1 #1 2 2 2 3 0 2 #2 #9 10 10 10 3 0 2 #10");
    assert_layer_ids(&fixture, 1, "#3 2");
    g_assert_cmpstr(describe_map_problems(&fixture), ==, "");
}

static void test_duplicated_group_refers_to_copies_across_layers(void)
{
    g_auto(Fixture) fixture = open_map(2, 2, "", "<group id='3'>" LINKED_LAYERS "</group>");
    const BnMap *map = get_map(&fixture);
    EDIT(fixture, bn_layer_duplicate(fixture.history, map, map->layers[0].node));
    assert_layer_ids(&fixture, 0, "1 #1 2 2 2 3 0 2 #2 #3 2");
    assert_layer_ids(&fixture, 3, "4 #4 5 5 5 6 0 2 #5 #6 5");
    g_assert_cmpstr(describe_map_problems(&fixture), ==, "");
}

static void test_new_layer_keeps_ids_on_move_and_renumbers_on_copy(void)
{
    g_auto(Fixture) fixture = open_map(2, 2, "", LINKED_LAYERS);
    select_layer_objects(&fixture, 0);
    g_assert_null(bn_map_session_split_layer(fixture.session, true));
    assert_layer_ids(&fixture, 0, "1");
    assert_layer_ids(&fixture, 1, "#1 2 2 2 3 0 2 #2");
    g_assert_cmpuint(fixture.session->objects->len, ==, 2);
    g_assert_null(bn_map_session_split_layer(fixture.session, false));
    assert_layer_ids(&fixture, 2, "#4 5 5 5 3 0 2 #5");
    g_assert_cmpstr(describe_map_problems(&fixture), ==, "");
}

static void test_cut_objects_regain_ids_on_first_paste(void)
{
    g_auto(Fixture) fixture = open_map(2, 2, "", LINKED_LAYERS);
    select_layer_objects(&fixture, 0);
    g_autoptr(BnMapClip) clip = bn_map_session_copy(fixture.session);
    bn_map_session_delete(fixture.session);
    paste_in_place(&fixture, clip);
    paste_in_place(&fixture, clip);
    assert_layer_ids(&fixture, 0, "1 #1 2 2 2 3 0 2 #2 #4 5 5 5 3 0 2 #5");
    g_assert_cmpstr(describe_map_problems(&fixture), ==, "");
}

static void test_paste_into_other_map_clears_outside_references(void)
{
    g_auto(Fixture) source = open_map(2, 2, "", LINKED_LAYERS);
    select_layer_objects(&source, 0);
    g_autoptr(BnMapClip) clip = bn_map_session_copy(source.session);
    g_auto(Fixture) target =
        open_file(write_map("other.tmx", 2, 2, "", "<objectgroup><object id='3'/></objectgroup>"));
    paste_in_place(&target, clip);
    assert_layer_ids(&target, 0, "#3 #4 5 5 5 0 0 2 #5");
}

static void test_removed_ids_are_not_reused(void)
{
    const char *const counters[] = {"", "nextobjectid='2' nextlayerid='1'"};
    for (size_t i = 0; i < G_N_ELEMENTS(counters); i++) {
        g_auto(Fixture) fixture =
            open_map(2, 2, counters[i],
                     TILESET "<objectgroup id='1'/><objectgroup id='2'><object id='7' gid='1'/>"
                             "</objectgroup><group id='5'/>");
        for (int removal = 0; removal < 4; removal++) {
            select_layer_objects(&fixture, 1);
            const BnMap *map = get_map(&fixture);
            bn_history_begin(fixture.history, "");
            if (removal == 0)
                bn_map_session_delete(fixture.session);
            else if (removal == 1)
                bn_layer_remove(fixture.history, map->layers[1].node);
            else if (removal == 2)
                bn_map_remove_tileset(fixture.history, map, bn_tilesets_find(map->tilesets, 1));
            else
                bn_layer_ungroup(fixture.history, map->layers[2].node);
            const BnNode *layer =
                bn_layer_add(fixture.history, get_map(&fixture), BN_LAYER_GROUP, NULL);
            bn_history_commit(fixture.history);
            g_assert_cmpstr(bn_node_get(layer, "id"), ==, "6");
            g_assert_cmpstr(add_object(&fixture, 0), ==, "8");
            bn_history_seek(fixture.history, 0);
        }
    }
}

static void test_dangling_reference_is_reported_and_never_captured(void)
{
    g_auto(Fixture) fixture =
        open_map(2, 2, "",
                 "<objectgroup><object id='1'><properties><property name='targets' type='list'>\n"
                 "<item type='object' value='2'/></property></properties></object></objectgroup>");
    g_assert_cmpstr(add_object(&fixture, 0), ==, "3");
    bn_assert_contains(describe_map_problems(&fixture),
                       "map.tmx:3: warning: the property 'targets' refers to object 2");
    apply_first_fix(&fixture);
    assert_layer_ids(&fixture, 0, "#1 0 #3");
    g_assert_cmpstr(describe_map_problems(&fixture), ==, "");
}

static void test_duplicate_ids_are_reported_and_fixed(void)
{
    g_auto(Fixture) fixture =
        open_map(2, 2, "nextobjectid='3'",
                 TILESET_START
                 "<tile id='0'><objectgroup id='1'><object id='1'/></objectgroup></tile>"
                 "</tileset>" LINKED_LAYERS
                 "\n<objectgroup id='2'><object id='2'/><object id='2'/><object id='0'/><object "
                 "id='0'/></objectgroup>");
    bn_assert_contains(describe_map_problems(&fixture), "map.tmx:3: warning: duplicate layer id 2");
    bn_assert_contains(describe_map_problems(&fixture),
                       "map.tmx:3: warning: duplicate object id 2");
    apply_first_fix(&fixture);
    assert_layer_ids(&fixture, 0, "1 #1 2 2 2 3 0 2 #2");
    assert_layer_ids(&fixture, 2, "#4 #5 #0 #0");
    g_assert_cmpstr(describe_map_problems(&fixture), ==, "");
    g_assert_cmpint(bn_history_get_step_count(fixture.history), ==, 1);
}

static void test_random_copies_and_moves_leave_no_id_problem(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(15);
    for (int iteration = 0; iteration < 20; iteration++) {
        g_auto(Fixture) fixture = open_map(2, 2, "nextobjectid='1'", LINKED_LAYERS);
        for (int step = 0; step < 10; step++) {
            const int layer_count = get_map(&fixture)->layer_count;
            const int command = g_rand_int_range(random, 0, 5);
            select_layer_objects(&fixture, g_rand_int_range(random, 0, layer_count));
            g_autoptr(BnMapClip) clip = bn_map_session_copy(fixture.session);
            if (command == 0) {
                bn_map_session_duplicate(fixture.session);
            } else if (command <= 2) {
                bn_map_session_split_layer(fixture.session, command == 1);
            } else if (command == 3 && clip) {
                bn_map_session_delete(fixture.session);
                select_layer_objects(&fixture, g_rand_int_range(random, 0, layer_count));
                paste_in_place(&fixture, clip);
            } else {
                EDIT(fixture, bn_layer_duplicate(fixture.history, get_map(&fixture),
                                                 fixture.session->layer));
            }
            g_assert_cmpstr(describe_map_problems(&fixture), ==, "");
        }
    }
}

static void test_paste_preserves_builtin_tileset_source(void)
{
    g_auto(Fixture) source =
        open_map(2, 1, "", "<tileset firstgid='1' source=':/automap-tiles.tsx'/>" LAYER("2,3"));
    bn_map_session_select_all(source.session);
    g_autoptr(BnMapClip) clip = bn_map_session_copy(source.session);
    g_auto(Fixture) target = open_file(write_map("nested/other.tmx", 2, 1, "", LAYER("0,0")));
    /* The second paste must find the tileset that the first added. */
    for (int i = 0; i < 2; i++) {
        paste_in_place(&target, clip);
        const GArray *tilesets = get_map(&target)->tilesets;
        g_assert_cmpuint(tilesets->len, ==, 1);
        g_assert_true(bn_node_is_builtin_tileset(g_array_index(tilesets, BnMapTileset, 0).node));
        assert_cells(&target, 0, "23");
    }
}

void add_map_ids_tests(void)
{
    BN_ADD_TEST(test_duplicated_objects_refer_to_copies);
    BN_ADD_TEST(test_duplicated_group_refers_to_copies_across_layers);
    BN_ADD_TEST(test_new_layer_keeps_ids_on_move_and_renumbers_on_copy);
    BN_ADD_TEST(test_cut_objects_regain_ids_on_first_paste);
    BN_ADD_TEST(test_paste_into_other_map_clears_outside_references);
    BN_ADD_TEST(test_removed_ids_are_not_reused);
    BN_ADD_TEST(test_dangling_reference_is_reported_and_never_captured);
    BN_ADD_TEST(test_duplicate_ids_are_reported_and_fixed);
    BN_ADD_TEST(test_random_copies_and_moves_leave_no_id_problem);
    BN_ADD_TEST(test_paste_preserves_builtin_tileset_source);
}
