/* Reading and writing Tiled's files. */
#include "suites.h"

#include "io/formats/format.h"
#include "io/storage/files.h"
#include "model/map/encoding.h"
#include "model/map/fields.h"
#include "model/map/files.h"
#include "model/map/properties.h"
#include "model/map/resize.h"
#include "support/map-fixture.h"

#include <locale.h>
#include <string.h>
#include <zlib.h>

static const BnMapObject *get_object(const Fixture *fixture, int index)
{
    const BnMap *map = get_map(fixture);
    return &g_array_index(map->layers[map->layer_count - 1].objects, BnMapObject, index);
}

static void test_save_preserves_unchanged_bytes(void)
{
    const char *text =
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<!-- before -->\n"
        "<map orientation=\"orthogonal\" width=\"2\" height=\"2\" tilewidth=\"8\" tileheight=\"8\" "
        "mood='odd'>\n"
        " <unknown a=\"1\">text <b/></unknown>\n"
        " <layer id=\"1\" width=\"2\" height=\"2\">\n"
        "  <data encoding=\"csv\" note=\"x\">\n1,2,\n3,4026531841\n</data>\n"
        " </layer>\n"
        " <!-- between -->\n"
        " <layer id=\"2\" width=\"2\" height=\"2\">\n"
        "  <data>\n   <tile gid=\"5\"/>\n   <tile/>\n   <tile/>\n   <tile gid=\"6\"/>\n  </data>\n"
        " </layer>\n"
        " <layer id=\"3\" width=\"2\" height=\"1\">\n"
        "  <data encoding=\"base64\">\n   AQAAAAIAAIA=\n  </data>\n"
        " </layer>\n"
        "</map>\n";
    g_auto(Fixture) fixture = open_file(bn_test_write_file("map.tmx", text));
    g_autofree char *saved = serialise_document(&fixture);
    g_assert_cmpstr(saved, ==, text);
    assert_cells(&fixture, 1, "5. .6");
    g_assert_cmphex(bn_grid_get(get_map(&fixture)->layers[2].cells, 1, 0), ==, BN_FLIP_X | 2);
}

static void test_encodings_preserve_flip_flags(void)
{
    const char *finite =
        write_map("finite.tmx", 2, 2, "", LAYER("4294967295,2147483649,0,268435458"));
    const char *infinite = write_map(
        "infinite.tmx", 9, 9, "infinite='1'",
        "<layer><data encoding='csv'><chunk x='0' y='0' width='2' height='2'>"
        "4294967295,2147483649,0,268435458</chunk>"
        "<chunk x='-70' y='-3' width='1' height='1' note='kept'>7</chunk></data></layer>");
    for (BnEncoding encoding = 0; encoding < BN_ENCODING_UNKNOWN; encoding++) {
        for (int i = 0; i < 2; i++) {
            const char *name = bn_encoding_names[encoding];
            g_assert_cmpint(bn_test_run_cli("convert", i ? infinite : finite, "out.tmx",
                                            "--encoding", name, NULL)
                                .status,
                            ==, 0);
            g_auto(Fixture) fixture = open_file(bn_test_get_path("out.tmx"));
            const BnLayer *layer = get_map(&fixture)->layers;
            g_assert_cmpint(bn_encoding_read(layer->data), ==, encoding);
            g_assert_cmphex(bn_grid_get(layer->cells, 0, 0), ==, 0xFFFFFFFF);
            g_assert_cmphex(bn_grid_get(layer->cells, 1, 0), ==, BN_FLIP_X | 1);
            g_assert_cmphex(bn_grid_get(layer->cells, 1, 1), ==, BN_ROTATE_120 | 2);
            g_assert_cmpuint(bn_grid_get(layer->cells, -70, -3), ==, i ? 7 : 0);
            g_assert_cmpint(strstr(bn_test_read_file("out.tmx"), "note='kept'") != NULL, ==, i);
        }
    }
}

static void test_painting_outside_chunks_adds_chunks(void)
{
    g_auto(Fixture) fixture =
        open_map(4, 4, "infinite='1'",
                 "<editorsettings><chunksize width='2' height='2'/></editorsettings>" TILESET
                 "<layer><data encoding='csv'><chunk x='0' y='0' width='1' "
                 "height='1'>1</chunk></data></layer>");
    choose_stamp(&fixture, "5");
    use_tool(&fixture, BN_MAP_TOOL_STAMP, -3, -1, -3, -1);
    g_autofree char *saved = serialise_document(&fixture);
    bn_assert_contains(saved, "<chunk x='0' y='0' width='1' height='1'>1</chunk>");
    bn_assert_contains(saved,
                       "<chunk x=\"-4\" y=\"-2\" width=\"2\" height=\"2\">\n0,0,\n0,5\n</chunk>");
    g_assert_true(bn_rect_equal(get_map(&fixture)->area, (BnRect){-16, -16, 32, 32}));
}

static void test_csv_accepts_whitespace_and_comments(void)
{
    g_auto(Fixture) fixture = open_map(2, 2, "", LAYER("\r\n 1 , 2,<!-- note --> 3,\t4,\n"));
    g_autofree char *saved = serialise_document(&fixture);
    assert_cells(&fixture, 0, "12 34");
    bn_assert_contains(saved, "<!-- note -->");
}

static void test_gid_resolves_to_highest_first_gid(void)
{
    g_auto(Fixture) fixture =
        open_map(1, 1, "",
                 "<tileset firstgid='100' name='c'/><tileset firstgid='1' name='a'/>"
                 "<tileset firstgid='5' name='b'/>");
    const struct {
        uint32_t cell;
        const char *name;
    } cases[] = {{1, "a"},  {4, "a"},   {5, "b"},
                 {99, "b"}, {100, "c"}, {BN_FLIP_X | BN_ROTATE_120 | 4, "a"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        g_assert_cmpstr(bn_tilesets_find(get_map(&fixture)->tilesets, cases[i].cell)->tileset->name,
                        ==, cases[i].name);
    g_assert_null(bn_tilesets_find(get_map(&fixture)->tilesets, BN_FLIP_X));
}

static void test_object_gid_is_unsigned_with_flags(void)
{
    g_auto(Fixture) fixture =
        open_map(1, 1, "", TILESET "<objectgroup><object gid='4026531843'/></objectgroup>");
    g_assert_cmphex(get_object(&fixture, 0)->tile, ==, 0xF0000002);
    g_assert_cmpfloat(get_object(&fixture, 0)->width, ==, TILE);
}

static void test_template_uses_own_first_gid(void)
{
    bn_test_write_file("parts/set.tsx",
                       "<tileset name='theirs' tilewidth='8' tileheight='8'><image "
                       "source='../tiles.png'/></tileset>");
    bn_test_write_file(
        "parts/boat.tx",
        "<template><tileset firstgid='7' source='set.tsx'/>"
        "<object name='Boat' type='canoe' gid='9' width='16' height='8'/></template>");
    g_auto(Fixture) fixture = open_map(
        1, 1, "",
        TILESET "<objectgroup><object template='parts/boat.tx' x='8' y='24'/>"
                "<object template='parts/boat.tx' gid='9' name='Own' y='30'/></objectgroup>");
    g_assert_cmpstr(get_object(&fixture, 0)->tileset->name, ==, "theirs");
    g_assert_cmpuint(get_object(&fixture, 0)->tile, ==, 2);
    g_assert_cmpstr(get_object(&fixture, 0)->class_name, ==, "canoe");
    g_assert_cmpfloat(bn_map_object_get_centre(get_map(&fixture), get_object(&fixture, 0)).x, ==,
                      2);
    g_assert_cmpfloat(bn_map_object_get_centre(get_map(&fixture), get_object(&fixture, 0)).y, ==,
                      2.5);
    g_assert_cmpstr(get_object(&fixture, 1)->tileset->name, ==, "t");
    g_assert_cmpuint(get_object(&fixture, 1)->tile, ==, 8);
    g_assert_cmpstr(get_object(&fixture, 1)->name, ==, "Own");
}

static void test_image_collection_has_sparse_ids_and_relative_paths(void)
{
    write_tiles("sets/art/one.png");
    bn_test_write_file(
        "sets/set.tsx",
        "<tileset name='c' tilecount='2'><tile id='40'><image source='art/one.png'/></tile>"
        "<tile id='3' x='8' width='8' height='16'><image source='art/one.png'/></tile></tileset>");
    g_auto(Fixture) fixture = open_map(1, 1, "", "<tileset firstgid='1' source='sets/set.tsx'/>");
    const BnTileset *tileset = bn_tilesets_find(get_map(&fixture)->tilesets, 41)->tileset;
    g_assert_true(bn_tileset_has_tile(tileset, 3) && bn_tileset_has_tile(tileset, 40));
    g_assert_false(bn_tileset_has_tile(tileset, 0) || bn_tileset_has_tile(tileset, 4));
    g_assert_true(bn_rect_equal(bn_tileset_get_tile_rect(tileset, 40), (BnRect){0, 0, 24, 24}));
    g_assert_true(bn_rect_equal(bn_tileset_get_tile_rect(tileset, 3), (BnRect){8, 0, 8, 16}));
    g_assert_cmpstr(describe_map_problems(&fixture), ==, "");
    g_autoptr(GPtrArray) files = bn_map_list_files(fixture.workspace, fixture.document);
    g_assert_cmpuint(files->len, ==, 2);
    g_assert_cmpstr(files->pdata[1], ==, bn_test_get_path("sets/art/one.png"));
}

/* Returns the value of the inspector row `name`. */
static const char *get_inspector_value(const BnMapObject *object, const char *name)
{
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    g_ptr_array_add(nodes, object->node);
    g_autoptr(GArray) rows = bn_tmx_list_rows(&(BnTmxSubject){
        nodes, NULL, {object->template_object, bn_map_object_get_tile_node(object)}});
    for (guint i = 0; i < rows->len; i++) {
        const BnTmxRow *row = &g_array_index(rows, BnTmxRow, i);
        if (g_str_equal(row->field.name, name))
            return g_intern_string(row->value);
    }
    return NULL;
}

static void test_object_property_overrides_tile_property(void)
{
    g_auto(Fixture) fixture = open_map(
        1, 1, "",
        TILESET_START TILE_WITH("0", "hp", "1") "</tileset><objectgroup>"
                                                "<object gid='1'/><object gid='1'>" PROPERTY(
                                                    "hp", "2") "</object></objectgroup>");
    g_assert_cmpstr(get_inspector_value(get_object(&fixture, 0), "hp"), ==, "1");
    g_assert_cmpstr(get_inspector_value(get_object(&fixture, 1), "hp"), ==, "2");
}

static void test_object_class_falls_back_to_type_and_tile(void)
{
    g_auto(Fixture) fixture = open_map(
        1, 1, "",
        TILESET_START "<tile id='0' class='c'/></tileset><objectgroup>"
                      "<object type='a'/><object class='b'/><object gid='1'/></objectgroup>");
    for (int i = 0; i < 3; i++)
        g_assert_cmpstr(get_object(&fixture, i)->class_name, ==,
                        ((const char *[]){"a", "b", "c"})[i]);
}

static void test_multiline_property_round_trips_as_text(void)
{
    g_auto(Fixture) fixture = open_map(
        1, 1, "", "<properties><property name='a'>one\n  two &amp; </property></properties>");
    BnNode *root = get_map(&fixture)->root;
    g_autofree char *value = bn_property_dup_value(bn_property_find(root, "a"));
    g_assert_cmpstr(value, ==, "one\n  two & ");
    bn_history_begin(fixture.history, "");
    bn_property_set(fixture.history, root, "b", NULL, "\nx\n<y>");
    bn_history_commit(fixture.history);
    g_autofree char *saved = serialise_document(&fixture);
    bn_assert_contains(saved, "<property name=\"b\">\nx\n&lt;y&gt;</property>");
}

static void test_numbers_ignore_decimal_comma_locale(void)
{
    const char *const localedef_command[] = {
        "localedef", "-i", "de_DE", "-f", "ISO-8859-1", bn_test_get_path("comma"), NULL};
    g_assert_cmpint(bn_test_spawn_program(localedef_command).status, ==, 0);
    g_setenv("LOCPATH", bn_test_get_path(""), TRUE);
    g_assert_nonnull(setlocale(LC_NUMERIC, "comma"));
    g_assert_cmpstr(localeconv()->decimal_point, ==, ",");
    g_auto(Fixture) fixture =
        open_map(9, 9, "",
                 "<objectgroup><object x='1.5' y='2.25'><polygon points='0,0 20.5,0 0,20.5'/>"
                 "</object></objectgroup>");
    g_assert_cmpfloat(g_array_index(get_object(&fixture, 0)->points, BnPosition, 1).x, ==, 20.5);
    fixture.session->snap = BN_MAP_SNAP_NONE;
    perform_gesture(&fixture, make_point_input(6, 6), make_point_input(8.25, 6));
    g_autofree char *saved = serialise_document(&fixture);
    setlocale(LC_NUMERIC, "C");
    g_unsetenv("LOCPATH");
    bn_assert_contains(saved, "x='3.75' y='2.25'");
}

static void test_convert_rewrites_relative_paths(void)
{
    write_map("a/b/map.tmx", 1, 1, "",
              "<properties><property name='f' type='file' value='notes.txt'/><property name='s' "
              "value='notes.txt'/>"
              "<property name='u' type='file' value='https://example.org/x'/></properties>"
              "<tileset firstgid='1' source='../set.tsx'/><imagelayer><image "
              "source='/fixed.png'/></imagelayer>"
              "<objectgroup><object template='t é/x.tx'/></objectgroup>");
    bn_test_write_file("a/c/d/keep", "");
    g_assert_cmpint(bn_test_run_cli("convert", "a/b/map.tmx", "a/c/d/map.tmx", NULL).status, ==, 0);
    const char *const parts[] = {"type='file' value='../../b/notes.txt'",
                                 "name='s' value='notes.txt'",
                                 "'https://example.org/x'",
                                 "source='../../set.tsx'",
                                 "source='/fixed.png'",
                                 "template='../../b/t é/x.tx'"};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        bn_assert_contains(bn_test_read_file("a/c/d/map.tmx"), parts[i]);
}

static void test_missing_and_json_files_are_reported_and_tiles_preserved(void)
{
    bn_test_write_file("set.tsj", "{}");
    bn_test_write_file("text.png", "words");
    g_auto(Fixture) fixture =
        open_map(3, 1, "",
                 "<tileset firstgid='1' source='gone.tsx'/><tileset firstgid='5' source='set.tsj'/>"
                 "<tileset firstgid='9' tilewidth='8' tileheight='8'><image "
                 "source='gone.png'/></tileset>" LAYER(
                     "1,5,9") "<imagelayer><image source='text.png'/></imagelayer>");
    bn_assert_contains(describe_map_problems(&fixture), "map.tmx:2: error: cannot find 'gone.tsx'");
    bn_assert_contains(describe_map_problems(&fixture), "'set.tsj' is in JSON");
    bn_assert_contains(describe_map_problems(&fixture), "cannot find 'gone.png'");
    bn_assert_contains(describe_map_problems(&fixture), "image 'text.png' is damaged");
    g_autofree char *saved = serialise_document(&fixture);
    bn_assert_contains(saved, "1,5,9");
}

static void test_unresolved_gid_is_reported(void)
{
    g_auto(Fixture) fixture = open_map(2, 1, "", TILESET LAYER("9,10"));
    bn_assert_contains(describe_map_problems(&fixture),
                       "warning: no tileset holds tile 10, at 1, 0");
}

static const char *get_parse_error(int side, const char *content)
{
    g_autoptr(BnProblems) problems = bn_problems_new();
    const char *text = bn_test_read_file(write_map("bad.tmx", side, side, "", content));
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_assert_null(bn_parse_document(bytes, "bad.tmx", problems));
    return bn_test_describe_problems(problems);
}

static void test_invalid_tile_data_is_rejected_with_line(void)
{
    const char *const cases[][2] = {
        {LAYER("1,2,3"), "fewer tiles here than the 2 by 2"},
        {LAYER("1,2,3,4,5"), "more tiles here than the 2 by 2"},
        {LAYER("\n1,2,\n-3,4"), "bad.tmx:4: error: '-3' is not a tile"},
        {LAYER("1,2,3,4294967296"), "'4294967296' is not a tile"},
        {LAYER("1,2,3.5,4"), "'3.5' is not a tile"},
        {LAYER("1,,3,4"), "is not a tile"},
        {LAYER("1,2,3,4") "\n<layer x='0.5'><data encoding='csv'/></layer>",
         "bad.tmx:3: error: x is '0.5'"},
        {LAYER("<tile/>"), "not written as the encoding attribute says"},
        {"<layer><data encoding='morse'>.</data></layer>", "unknown encoding"},
        {"<layer><data encoding='base64'>AQAAAA==</data></layer>", "fewer tiles"},
        {"<layer><data encoding='base64' compression='zlib'>AQAAAA==</data></layer>",
         "not valid zlib data"},
        {"<layer><data encoding='base64' compression='zstd'>KLUv/SAQ</data></layer>",
         "not valid zstd data"},
        {"<layer><data><tile gid='x'/></data></layer>", "'x' is not a tile"},
        {"<layer width='4294967297' height='1'><data encoding='csv'>1</data></layer>",
         "width is '4294967297'"},
        {"<layer width='NaN' height='1'><data encoding='csv'>1</data></layer>", "width is 'NaN'"},
        {"<layer><data encoding='csv'><chunk x='2147483647' width='1' "
         "height='1'>1</chunk></data></layer>",
         "x is '2147483647'"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        bn_assert_contains(get_parse_error(2, cases[i][0]), cases[i][1]);
}

static void test_oversized_decompressed_data_is_rejected(void)
{
    const uLong size = 8 << 20;
    g_autofree Bytef *zeros = g_malloc0(size);
    uLongf packed_size = compressBound(size);
    g_autofree Bytef *packed = g_malloc(packed_size);
    compress2(packed, &packed_size, zeros, size, 1);
    g_autofree char *text = g_base64_encode(packed, packed_size);
    g_autofree char *layer = g_strconcat("<layer><data encoding='base64' compression='zlib'>", text,
                                         "</data></layer>", NULL);
    bn_assert_contains(get_parse_error(2, layer), "more tiles here");
}

static void test_declared_cell_count_is_limited_before_decoding(void)
{
    g_autoptr(GString) layers = g_string_new(NULL);
    for (int i = 0; i < 9; i++)
        g_string_append(layers,
                        "<layer><data encoding='base64' compression='zlib'>AAAA</data></layer>");
    bn_assert_contains(get_parse_error(8192, layers->str), "declare over 536870912 cells");
    g_auto(Fixture) fixture = open_map(8192, 8192, "", LAYER("") LAYER("") LAYER(""));
    g_assert_cmpstr(describe_map_problems(&fixture), ==, "");
}

static void test_small_chunks_count_towards_cell_limit(void)
{
    g_autoptr(GString) layer = g_string_new("<layer><data encoding='csv'>");
    for (int i = 0; i <= BN_MAP_MAX_CELLS / (BN_CHUNK_SIZE * BN_CHUNK_SIZE); i++)
        g_string_append_printf(layer, "<chunk x='%d' y='%d' width='1' height='1'>0</chunk>",
                               i % 512 * BN_CHUNK_SIZE, i / 512 * BN_CHUNK_SIZE);
    bn_assert_contains(get_parse_error(2, g_string_append(layer, "</data></layer>")->str),
                       "declare over");
}

static void test_uniform_chunks_share_memory(void)
{
    g_autoptr(GString) cells = g_string_new("<layer><data encoding='csv'>7");
    for (int i = 1; i < 128 * 128; i++)
        g_string_append(cells, ",7");
    g_auto(Fixture) fixture =
        open_map(128, 128, "", g_string_append(cells, "</data></layer>")->str);
    const BnGrid *grid = get_map(&fixture)->layers[0].cells;
    g_assert_true(bn_grid_get_chunk(grid, 0, 0) == bn_grid_get_chunk(grid, 64, 64));
    use_tool(&fixture, BN_MAP_TOOL_ERASER, 0, 0, 0, 0);
    assert_cells(&fixture, 0, ".7");
    g_assert_cmpuint(bn_grid_get(get_map(&fixture)->layers[0].cells, 64, 64), ==, 7);
}

static void test_layer_with_cell_offset_round_trips(void)
{
    g_auto(Fixture) fixture = open_map(
        3, 2, "",
        "<layer x='1' y='1' width='2' height='1'><data encoding='csv'>\n4,5\n</data></layer>");
    assert_cells(&fixture, 0, "... .45");
    g_autofree char *saved = serialise_document(&fixture);
    g_assert_cmpstr(saved, ==, bn_test_read_file("map.tmx"));
    bn_history_begin(fixture.history, "");
    bn_map_set_infinite(fixture.workspace, get_map(&fixture), true, NULL);
    bn_history_commit(fixture.history);
    g_assert_null(bn_node_get(get_map(&fixture)->layers[0].node, "x"));
    assert_cells(&fixture, 0, "... .45");
}

static void test_empty_infinite_layer_saves_without_text(void)
{
    /* Tiled takes any text there for the tiles of a finite layer. */
    g_auto(Fixture) fixture = open_map(
        2, 2, "infinite='1'", "<layer><data encoding='base64' compression='zstd'/></layer>");
    g_autofree char *saved = serialise_document(&fixture);
    g_assert_cmpstr(saved, ==, bn_test_read_file("map.tmx"));
}

static void test_truncated_and_oversized_images_are_reported(void)
{
    write_tiles("tiles.png");
    g_autoptr(GBytes) original = bn_file_read(bn_test_get_path("tiles.png"), NULL);
    g_autoptr(GByteArray) changed = g_bytes_unref_to_array(g_steal_pointer(&original));
    g_assert_true(
        g_file_set_contents(bn_test_get_path("cut.png"), (char *)changed->data, 60, NULL));
    /* The third byte of the width, and of the height. */
    changed->data[18] = changed->data[22] = 0x30;
    const uint32_t header_checksum = GUINT32_TO_BE(crc32(0, changed->data + 12, 17));
    memcpy(changed->data + 29, &header_checksum, sizeof header_checksum);
    g_assert_true(g_file_set_contents(bn_test_get_path("vast.png"), (char *)changed->data,
                                      changed->len, NULL));
    write_map("map.tmx", 1, 1, "",
              "<imagelayer><image source='cut.png'/></imagelayer>\n<imagelayer><image "
              "source='vast.png'/></imagelayer>");
    const BnTestRun run = bn_test_run_cli("render", "map.tmx", "-o", "map.png", NULL);
    g_assert_cmpint(run.status, ==, 1);
    bn_assert_contains(run.err, "map.tmx:2: error: image 'cut.png' is damaged");
    bn_assert_contains(run.err, "map.tmx:3: error: image 'vast.png' is 12312 by 12312 pixels");
}

static void test_typos_are_reported_and_unknown_names_ignored(void)
{
    bn_test_write_file(
        "set.tsx",
        "<tileset tilewidth='8' tileheight='8'>\n<tile id='0'><propertes/></tile>" PROPERTY(
            "solid", "true") "</tileset>");
    g_auto(Fixture) fixture =
        open_map(1, 1, "engine='ours'",
                 "<tileset firstgid='1' source='set.tsx'/><layer Opacity='0.5'><script/></layer>");
    bn_assert_contains(describe_map_problems(&fixture),
                       "set.tsx:2: warning: the property 'solid' has no effect here");
    bn_assert_contains(describe_map_problems(&fixture),
                       "'Opacity' has no effect; did you mean 'opacity'?");
    bn_assert_contains(describe_map_problems(&fixture),
                       "set.tsx:2: warning: the element <propertes>");
    g_assert_null(strstr(describe_map_problems(&fixture), "engine"));
    g_assert_null(strstr(describe_map_problems(&fixture), "script"));
}

static void test_json_map_is_reported_as_json(void)
{
    bn_test_write_file("map.tmx", "{\"type\": \"map\"}");
    bn_assert_contains(bn_test_run_cli("check", "map.tmx", NULL).err,
                       "map.tmx:1: error: this is JSON");
}

static void test_convert_distinguishes_usage_error_from_invalid_file(void)
{
    const char *map = write_map("map.tmx", 1, 1, "", LAYER("1,2"));
    g_assert_cmpint(bn_test_run_cli("convert", map, "out.tmx", "--encoding", "morse", NULL).status,
                    ==, 2);
    g_assert_cmpint(bn_test_run_cli("convert", map, "out.tmx", NULL).status, ==, 1);
    g_assert_false(bn_test_file_exists("out.tmx"));
}

static void test_snapshot_is_cached_until_map_or_tileset_changes(void)
{
    bn_test_write_file("set.tsx", "<tileset name='a'/>");
    g_auto(Fixture) fixture =
        open_map(1, 1, "", "<tileset firstgid='1' source='set.tsx'/>" LAYER("1"));
    g_autoptr(BnMap) first = bn_map_ref(get_map(&fixture));
    g_assert_true(get_map(&fixture) == first);
    use_tool(&fixture, BN_MAP_TOOL_ERASER, 0, 0, 0, 0);
    assert_cells(&fixture, 0, ".");
    assert_grid(first->layers[0].cells, "1");
    bn_test_set_attribute(fixture.history, bn_tilesets_find(first->tilesets, 1)->tileset->node,
                          "name", "b");
    g_assert_cmpstr(bn_tilesets_find(get_map(&fixture)->tilesets, 1)->tileset->name, ==, "b");
    g_assert_cmpstr(bn_tilesets_find(first->tilesets, 1)->tileset->name, ==, "a");
}

void add_formats_tmx_tests(void)
{
    BN_ADD_TEST(test_save_preserves_unchanged_bytes);
    BN_ADD_TEST(test_encodings_preserve_flip_flags);
    BN_ADD_TEST(test_painting_outside_chunks_adds_chunks);
    BN_ADD_TEST(test_csv_accepts_whitespace_and_comments);
    BN_ADD_TEST(test_gid_resolves_to_highest_first_gid);
    BN_ADD_TEST(test_object_gid_is_unsigned_with_flags);
    BN_ADD_TEST(test_template_uses_own_first_gid);
    BN_ADD_TEST(test_image_collection_has_sparse_ids_and_relative_paths);
    BN_ADD_TEST(test_object_property_overrides_tile_property);
    BN_ADD_TEST(test_object_class_falls_back_to_type_and_tile);
    BN_ADD_TEST(test_multiline_property_round_trips_as_text);
    BN_ADD_TEST(test_numbers_ignore_decimal_comma_locale);
    BN_ADD_TEST(test_convert_rewrites_relative_paths);
    BN_ADD_TEST(test_missing_and_json_files_are_reported_and_tiles_preserved);
    BN_ADD_TEST(test_unresolved_gid_is_reported);
    BN_ADD_TEST(test_invalid_tile_data_is_rejected_with_line);
    BN_ADD_TEST(test_oversized_decompressed_data_is_rejected);
    BN_ADD_TEST(test_declared_cell_count_is_limited_before_decoding);
    BN_ADD_TEST(test_small_chunks_count_towards_cell_limit);
    BN_ADD_TEST(test_uniform_chunks_share_memory);
    BN_ADD_TEST(test_layer_with_cell_offset_round_trips);
    BN_ADD_TEST(test_empty_infinite_layer_saves_without_text);
    BN_ADD_TEST(test_truncated_and_oversized_images_are_reported);
    BN_ADD_TEST(test_typos_are_reported_and_unknown_names_ignored);
    BN_ADD_TEST(test_json_map_is_reported_as_json);
    BN_ADD_TEST(test_convert_distinguishes_usage_error_from_invalid_file);
    BN_ADD_TEST(test_snapshot_is_cached_until_map_or_tileset_changes);
}
