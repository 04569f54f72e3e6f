/* A save keeps the bytes of cells that did not change. */
#include "suites.h"

#include "io/formats/format.h"
#include "model/map/cell-source.h"
#include "model/map/layer-edits.h"
#include "model/map/resize.h"
#include "support/map-fixture.h"

#include <string.h>

#define BASE64(compression, text)                                                                  \
    "<data encoding='base64' compression='" compression "'>" text "</data>"
/* The cells 1, 2, 3 and 4. Our writer would make other streams of them. */
#define PLAIN "AQAAAAIAAAADAAAABAAAAA=="
#define ZLIB "eNpjZGBgYAJiZiBmAWIAAGAACw=="
#define GZIP "H4sIAAEAAAAC/2NkYGBgAmJmIGYBYgDv1AWvEAAAAA=="
#define ZSTD "KLUv/QBYgQAAAQAAAAIAAAADAAAABAAAAA=="

/* Each is the content of a 2 by 2 layer. */
static const char *const finite_cases[] = {
    "<data encoding='csv'>1,2,3,4</data>",
    "<data encoding='csv'>\n\t\t1,2,\n\t\t3,4\n\t</data>",
    "<data encoding='csv'>1, 2, 3, 4</data>",
    "<data encoding='csv'>1,02,3 ,4</data>",
    "<data encoding='csv'>01,2,3,4</data>",
    "<data encoding='csv'>\n1,2\n3,4,\n</data>",
    "<data encoding='csv'>1,2,3,4,</data>",
    "<data encoding='csv'>1,2,&#13;3,4</data>",
    "<data encoding='csv'>\n1,2,<!-- note -->\n3,4\n<!-- end --> </data>",
    "<data encoding='csv'> <![CDATA[1,2,3,4]]> </data>",
    "<data encoding='csv'/>",
    "<data encoding='csv'>\n </data>",
    "<data encoding='base64'>" PLAIN "</data>",
    "<data encoding='base64'>\n AQAAAAIAAAAD\n AAAABAAAAA==&amp;\n</data>",
    BASE64("zlib", ZLIB),
    BASE64("gzip", "\n      " GZIP "\n    "),
    BASE64("zlib", GZIP),
    BASE64("zstd", ZSTD "<!-- note -->"),
    BASE64("zstd", ZSTD),
    "<data><tile gid='1' /><tile gid=\"0\"/>\n<!-- row --><tile></tile><tile gid='04'> "
    "</tile></data>",
};

static void assert_file_unchanged(const Fixture *fixture)
{
    g_autofree char *saved = serialise_document(fixture);
    g_assert_cmpstr(saved, ==, bn_test_read_file("map.tmx"));
}

static void paint_cell(const Fixture *fixture, int layer_index, int x, int y, uint32_t gid)
{
    const BnMap *map = get_map(fixture);
    g_autoptr(BnGrid) cells = bn_grid_copy(map->layers[layer_index].cells);
    bn_grid_set(cells, x, y, gid);
    EDIT(*fixture, bn_layer_set_cells(fixture->history, map, &map->layers[layer_index], cells));
}

/* Checks that saving and reading again gives the current cells. */
static void assert_cells_round_trip(const Fixture *fixture)
{
    g_autofree char *text = serialise_document(fixture);
    g_auto(Fixture) reread = open_file(bn_test_write_file("reread.tmx", text));
    for (int i = 0; i < get_map(fixture)->layer_count; i++)
        g_assert_null(bn_grid_create_patch(get_map(fixture)->layers[i].cells,
                                           get_map(&reread)->layers[i].cells));
}

static void test_unchanged_layer_keeps_bytes_in_every_encoding(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(finite_cases); i++) {
        g_autofree char *content =
            g_strconcat("<layer>", finite_cases[i], "</layer>" LAYER("0,0,0,0"), NULL);
        g_auto(Fixture) fixture = open_map(2, 2, "", content);
        assert_file_unchanged(&fixture);
        paint_cell(&fixture, 1, 0, 0, 9);
        assert_saved(&fixture, finite_cases[i]);

        const uint32_t original = bn_grid_get(get_map(&fixture)->layers[0].cells, 1, 1);
        paint_cell(&fixture, 0, 1, 1, 7);
        assert_cells_round_trip(&fixture);
        paint_cell(&fixture, 0, 1, 1, original);
        assert_saved(&fixture, finite_cases[i]);
        bn_history_seek(fixture.history, 0);
        assert_file_unchanged(&fixture);
    }
}

static void test_unchanged_chunk_keeps_bytes_beside_edited_chunk(void)
{
    const char *const cases[][2] = {
        {"encoding='csv'", "1, 2,3,4"},
        {"encoding='base64'", PLAIN},
        {"encoding='base64' compression='zlib'", ZLIB},
        {"encoding='base64' compression='gzip'", GZIP},
        {"encoding='base64' compression='zstd'", ZSTD},
        {"", "<tile gid='1'/><tile gid='0'/><tile/><tile gid='4'/>"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *chunk =
            g_strdup_printf("<chunk x='-1' y='0' width='2' height='2'>%s</chunk>", cases[i][1]);
        g_autofree char *content =
            g_strdup_printf("<layer><data %s>%s<chunk x='1' y='0' width='2' height='2'>%s</chunk>"
                            "</data></layer>",
                            cases[i][0], chunk, cases[i][1]);
        g_auto(Fixture) fixture = open_map(2, 2, "infinite='1'", content);
        assert_file_unchanged(&fixture);
        paint_cell(&fixture, 0, 1, 1, 7);
        paint_cell(&fixture, 0, 100, 100, 8);
        assert_saved(&fixture, chunk);
        assert_cells_round_trip(&fixture);
        bn_history_seek(fixture.history, 0);
        assert_file_unchanged(&fixture);
    }
}

static void test_infinite_layer_without_chunks_keeps_bytes_until_painted(void)
{
    g_auto(Fixture) fixture = open_map(2, 2, "infinite='1'", LAYER("1,2,3,4"));
    assert_file_unchanged(&fixture);
    paint_cell(&fixture, 0, -5, 40, 7);
    assert_cells_round_trip(&fixture);
}

static void test_edited_layer_keeps_its_layout(void)
{
    g_auto(Fixture) fixture = open_map(2, 2, "", LAYER("\n\t\t1,2,\n\t\t3,4\n\t"));
    paint_cell(&fixture, 0, 0, 1, 70);
    assert_saved(&fixture, ">\n\t\t1,2,\n\t\t70,4\n\t</data>");
}

static void test_regular_text_is_not_retained(void)
{
    g_auto(Fixture) fixture = open_map(
        2, 2, "", LAYER("\n1,2,\n3,4\n") "<layer><data encoding='base64'>" PLAIN "</data></layer>");
    for (int i = 0; i < 2; i++) {
        g_assert_nonnull(bn_cell_source_get_layout(get_map(&fixture)->layers[i].data));
        g_assert_null(bn_cell_source_get_if_unchanged(get_map(&fixture)->layers[i].data));
    }
}

static void test_changed_format_is_encoded_again(void)
{
    g_auto(Fixture) fixture = open_map(2, 2, "", "<layer>" BASE64("zlib", ZLIB) "</layer>");
    for (int change = 0; change < 4; change++) {
        const BnMap *map = get_map(&fixture);
        bn_history_begin(fixture.history, "");
        if (change == 0)
            bn_map_resize(fixture.workspace, map, (BnRect){0, 0, 3, 2}, NULL);
        else if (change == 1)
            bn_map_set_infinite(fixture.workspace, map, true, NULL);
        else if (change == 2)
            bn_encoding_apply(fixture.history, map->root, BN_ENCODING_ZSTD);
        else
            bn_edit_set(fixture.history, map->root, "compressionlevel", "9");
        bn_history_commit(fixture.history);
        g_assert_null(bn_cell_source_get_if_unchanged(get_map(&fixture)->layers[0].data));
        assert_cells_round_trip(&fixture);
        bn_history_undo(fixture.history);
        assert_file_unchanged(&fixture);
    }
}

static void test_compression_level_zero_still_compresses(void)
{
    for (BnEncoding encoding = BN_ENCODING_ZLIB; encoding <= BN_ENCODING_ZSTD; encoding++) {
        g_auto(Fixture) fixture = open_map(40, 20, "compressionlevel='0'", LAYER(""));
        EDIT(fixture, bn_encoding_apply(fixture.history, get_map(&fixture)->root, encoding));
        paint_cell(&fixture, 0, 3, 3, 7);
        g_autofree char *saved = serialise_document(&fixture);
        g_assert_cmpuint(strlen(saved), <, 400);
        assert_cells_round_trip(&fixture);
    }
}

static const char *pick_padding(GRand *random, int inverse_probability)
{
    static const char *const paddings[] = {" ", "\n", "\n  ", "\t", "<!--c-->"};
    return g_rand_int_range(random, 0, inverse_probability) == 0
               ? paddings[g_rand_int_range(random, 0, G_N_ELEMENTS(paddings))]
               : "";
}

static void test_random_csv_padding_round_trips(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(15);
    for (int iteration = 0; iteration < 500; iteration++) {
        g_autoptr(GString) text =
            g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                         "<map width='2' height='4'><layer><data encoding='csv'>");
        const char *row_gap = pick_padding(random, 1);
        for (int i = 0; i < 8; i++) {
            g_string_append(text, i % 2 == 0 ? row_gap : "");
            g_string_append(text, pick_padding(random, 16));
            g_string_append_printf(text, "%d", g_rand_int_range(random, 0, 20000));
            g_string_append(text, pick_padding(random, 16));
            g_string_append(text, i < 7 ? "," : "</data></layer></map>\n");
        }
        g_autoptr(GBytes) bytes = g_bytes_new(text->str, text->len);
        g_autoptr(BnNode) top = bn_parse_document(bytes, "map.tmx", NULL);
        g_autoptr(BnNode) copy = bn_node_copy(top);
        g_autoptr(GBytes) saved = bn_serialise_document(copy);
        g_assert_cmpmem(g_bytes_get_data(saved, NULL), g_bytes_get_size(saved), text->str,
                        text->len);
    }
}

void add_map_cell_source_tests(void)
{
    BN_ADD_TEST(test_unchanged_layer_keeps_bytes_in_every_encoding);
    BN_ADD_TEST(test_unchanged_chunk_keeps_bytes_beside_edited_chunk);
    BN_ADD_TEST(test_infinite_layer_without_chunks_keeps_bytes_until_painted);
    BN_ADD_TEST(test_edited_layer_keeps_its_layout);
    BN_ADD_TEST(test_regular_text_is_not_retained);
    BN_ADD_TEST(test_changed_format_is_encoded_again);
    BN_ADD_TEST(test_compression_level_zero_still_compresses);
    BN_ADD_TEST(test_random_csv_padding_round_trips);
}
