/* Thousands of random edits, with every tool and command. */
#include "suites.h"

#include "io/formats/format.h"
#include "model/map/encoding.h"
#include "model/map/fields.h"
#include "model/map/layer-edits.h"
#include "model/map/resize.h"
#include "support/map-fixture.h"

#define EDIT_COUNT 1500
#define SIDE 12
#define MAX_LAYERS 8

typedef struct {
    Fixture fixture;
    GRand *random;
    BnMapClip *clip;
} RandomEditor;

static int choose_index(const RandomEditor *editor, int count)
{
    return g_rand_int_range(editor->random, 0, count);
}

/* The position can be outside the map. */
static BnMapInput make_random_input(const RandomEditor *editor)
{
    BnMapInput input = make_cell_input(&editor->fixture, choose_index(editor, SIDE + 4) - 2,
                                       choose_index(editor, SIDE + 4) - 2);
    input.point.x += g_rand_double_range(editor->random, -TILE / 2.0, TILE / 2.0);
    input.secondary = choose_index(editor, 8) == 0;
    input.shift = choose_index(editor, 5) == 0;
    input.control = choose_index(editor, 5) == 0;
    input.clicks = 1 + (choose_index(editor, 8) == 0);
    return input;
}

static void use_random_tool(const RandomEditor *editor)
{
    BnMapSession *session = editor->fixture.session;
    session->tile_tool = choose_index(editor, BN_MAP_TOOL_OBJECTS);
    if (choose_index(editor, 3) == 0)
        session->object_tool =
            choose_index(editor, 2)
                ? BN_MAP_TOOL_OBJECTS
                : BN_MAP_TOOL_OBJECTS +
                      choose_index(editor, BN_MAP_TOOL_COUNT - BN_MAP_TOOL_OBJECTS);
    session->random = choose_index(editor, 4) == 0;
    session->brush_size = 1 + choose_index(editor, 3);
    BnMapInput input = make_random_input(editor);
    g_autoptr(GArray) handles = bn_map_session_list_handles(session, input.pixel_size);
    if (handles->len > 0 && choose_index(editor, 2))
        input.point =
            g_array_index(handles, BnMapHandle, choose_index(editor, (int)handles->len)).point;
    bn_map_session_hover(session, &input);
    bn_map_session_press(session, &input);
    for (int moves = choose_index(editor, 3); moves > 0; moves--) {
        input.point = make_random_input(editor).point;
        bn_map_session_drag(session, &input);
    }
    if (choose_index(editor, 10) == 0)
        bn_map_session_cancel(session);
    bn_map_session_release(session, &input);
}

static void run_random_command(RandomEditor *editor)
{
    static void (*const plain[])(BnMapSession * session) = {
        bn_map_session_select_all,       bn_map_session_select_none, bn_map_session_select_none,
        bn_map_session_invert_selection, bn_map_session_delete,      bn_map_session_duplicate,
        bn_map_session_finish_path};
    BnMapSession *session = editor->fixture.session;
    switch (choose_index(editor, 8)) {
    case 0:
        bn_map_session_transform(session, choose_index(editor, BN_ROTATE_LEFT + 1));
        break;
    case 1:
        bn_map_session_restack(session, choose_index(editor, 2) ? 2 : -1);
        break;
    case 2:
        g_clear_pointer(&editor->clip, bn_map_clip_free);
        editor->clip = bn_map_session_copy(session);
        break;
    case 3:
        if (editor->clip)
            bn_map_session_paste(session, editor->clip, make_random_input(editor).point,
                                 choose_index(editor, 2));
        break;
    case 4:
        if (session->map->layer_count < MAX_LAYERS)
            bn_map_session_split_layer(session, choose_index(editor, 2));
        break;
    default:
        plain[choose_index(editor, G_N_ELEMENTS(plain))](session);
    }
}

static BnNode *choose_layer(const RandomEditor *editor)
{
    const BnMap *map = get_map(&editor->fixture);
    return map->layers[choose_index(editor, map->layer_count)].node;
}

static void edit_random_layer(const RandomEditor *editor)
{
    BnHistory *history = editor->fixture.history;
    const BnMap *map = get_map(&editor->fixture);
    BnNode *layer = choose_layer(editor);
    const int choice =
        map->layer_count < MAX_LAYERS ? choose_index(editor, 7) : 3 + choose_index(editor, 4);
    if (choice == 0)
        bn_layer_add(history, map, choose_index(editor, BN_LAYER_GROUP + 1), layer);
    else if (choice == 1)
        bn_layer_duplicate(history, map, layer);
    else if (choice == 2)
        bn_layer_group(history, map, layer);
    else if (choice == 3)
        bn_layer_move_by_one(history, layer, choose_index(editor, 2));
    else if (choice == 4)
        bn_layer_move_next_to(history, layer, choose_layer(editor), choose_index(editor, 2));
    else if (bn_node_is(layer, "group") && map->layer_count > 1)
        bn_layer_ungroup(history, layer);
    else if (map->layer_count > 3)
        bn_edit_remove(history, layer);
}

static void edit_map_properties(const RandomEditor *editor)
{
    BnHistory *history = editor->fixture.history;
    const BnMap *map = get_map(&editor->fixture);
    const int choice = choose_index(editor, 3);
    if (choice == 0)
        bn_map_resize(editor->fixture.workspace, map,
                      (BnRect){choose_index(editor, 5) - 2, choose_index(editor, 5) - 2,
                               6 + choose_index(editor, SIDE), 6 + choose_index(editor, SIDE)},
                      NULL);
    else if (choice == 1)
        bn_map_set_infinite(editor->fixture.workspace, map, !map->infinite, NULL);
    else
        bn_encoding_apply(history, map->root, choose_index(editor, BN_ENCODING_UNKNOWN));
}

static void set_random_row(const RandomEditor *editor)
{
    const char *const texts[] = {"1", "0.5", "true", "#123456", "a <b> & \"c\"\nd", "", NULL};
    const BnMapSession *session = editor->fixture.session;
    g_autoptr(GPtrArray) layer = g_ptr_array_new();
    g_ptr_array_add(layer, choose_layer(editor));
    const BnTmxSubject subject = {.nodes = session->objects->len ? session->objects : layer};
    bn_tmx_add_property(session->workspace, &subject, "note", "string");
    g_autoptr(GArray) rows = bn_tmx_list_rows(&subject);
    g_free(bn_tmx_row_set(session->workspace, &subject,
                          &g_array_index(rows, BnTmxRow, choose_index(editor, (int)rows->len)),
                          texts[choose_index(editor, G_N_ELEMENTS(texts))], NULL));
}

static void apply_random_edit(RandomEditor *editor)
{
    static void (*const steps[])(const RandomEditor *editor) = {
        edit_random_layer, edit_random_layer, set_random_row, edit_map_properties};
    const int choice = choose_index(editor, 20);
    if (choice < 10) {
        use_random_tool(editor);
    } else if (choice < 14) {
        run_random_command(editor);
    } else if (choice < 16) {
        bn_map_session_set_layer(editor->fixture.session, choose_layer(editor));
        choose_stamp(&editor->fixture, choose_index(editor, 2) ? "5" : "12 .9");
    } else if (choice < 19) {
        bn_history_begin(editor->fixture.history, "");
        steps[choose_index(editor, G_N_ELEMENTS(steps))](editor);
        bn_history_commit(editor->fixture.history);
    } else {
        bn_history_undo(editor->fixture.history);
    }
    g_assert_false(bn_history_is_open(editor->fixture.history));
}

/* Asserts that the serialised map parses to the same cells. */
static void assert_cells_round_trip(const Fixture *fixture)
{
    g_autoptr(GBytes) bytes = bn_serialise_document(bn_document_get_top(fixture->document));
    BnNode *top = bn_parse_document(bytes, "again.tmx", NULL);
    g_assert_nonnull(top);
    g_autoptr(BnDocument) document = bn_document_new(bn_test_get_path("again.tmx"), top);
    g_autoptr(BnMap) reopened = bn_map_get(fixture->workspace, document);
    const BnMap *map = get_map(fixture);
    g_assert_cmpint(reopened->layer_count, ==, map->layer_count);
    for (int i = 0; i < map->layer_count; i++) {
        if (map->layers[i].cells)
            g_assert_null(bn_grid_create_patch(map->layers[i].cells, reopened->layers[i].cells));
    }
}

static void assert_random_edits_undo(const char *attributes)
{
    RandomEditor editor = {
        open_map(SIDE, SIDE, attributes,
                 "\n <!-- kept -->\n " TILESET_START
                 "<wangsets><wangset type='corner'><wangcolor name='a'/>"
                 "<wangtile tileid='0' wangid='0,1,0,1,0,1,0,1'/><wangtile tileid='1' "
                 "wangid='0,1,0,0,0,0,0,0'/>"
                 "</wangset></wangsets></tileset>\n " LAYER("")
                     LAYER("") "\n <objectgroup odd='1'><object id='1' gid='2'/></objectgroup>\n"),
        g_rand_new_with_seed(g_str_hash(attributes)), NULL};
    const Fixture *fixture = &editor.fixture;
    const BnNode *tileset = bn_node_get_child(get_map(fixture)->root, "tileset");
    bn_map_session_set_terrain(fixture->session, bn_node_get_child(tileset, "wangsets")->first, 1);
    g_autofree char *first = serialise_document(fixture);
    for (int i = 0; i < EDIT_COUNT; i++) {
        apply_random_edit(&editor);
        if (i % 25 == 0)
            assert_cells_round_trip(fixture);
    }
    g_autofree char *last = serialise_document(fixture);
    const int steps = bn_history_get_position(fixture->history);
    g_assert_cmpint(steps, >, EDIT_COUNT / 8);

    bn_history_seek(fixture->history, 0);
    g_autofree char *undone = serialise_document(fixture);
    g_assert_cmpstr(undone, ==, first);
    g_assert_false(bn_document_is_modified(fixture->document));
    bn_history_seek(fixture->history, steps);
    g_autofree char *redone = serialise_document(fixture);
    g_assert_cmpstr(redone, ==, last);

    g_clear_pointer(&editor.clip, bn_map_clip_free);
    g_rand_free(editor.random);
    fixture_clear(&editor.fixture);
}

static void test_random_edits_undo_to_original_bytes(void)
{
    assert_random_edits_undo("");
    assert_random_edits_undo("infinite='1'");
}

static void test_random_edits_undo_in_every_orientation(void)
{
    assert_random_edits_undo("orientation='isometric'");
    assert_random_edits_undo("orientation='staggered'");
    assert_random_edits_undo("orientation='hexagonal' staggeraxis='x' hexsidelength='4'");
    assert_random_edits_undo("orientation='oblique' skewx='3'");
}

void add_map_undo_tests(void)
{
    BN_ADD_TEST(test_random_edits_undo_to_original_bytes);
    BN_ADD_TEST(test_random_edits_undo_in_every_orientation);
}
