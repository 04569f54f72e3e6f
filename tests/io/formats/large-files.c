/* A large file of junk is rejected in bounded memory, and a large valid one is accepted. */
#include "suites.h"
#include "support/shell.h"

#include "config.h"
#include "io/formats/xml-scan.h"
#include "io/storage/files.h"
#include "support/support.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define MAP_START(side)                                                                            \
    "<map orientation='orthogonal' width='" side "' height='" side "' tilewidth='8' "              \
    "tileheight='8'>\n<layer id='1' width='" side "' height='" side "'>\n<data encoding='csv'>"
#define MAP_END "</data></layer></map>"
#define JUNK_BYTES (BN_MAX_FILE_BYTES - 4096)
/* A reader that held a file of this size in memory would exceed the maximum. */
#define TEXT_JUNK_MIB 260

#ifndef __has_feature
#define __has_feature(feature) 0 // NOLINT(bugprone-reserved-identifier)
#endif
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
#define MEMORY_LIMIT_COMMAND ""
#else
#define MEMORY_LIMIT_COMMAND "ulimit -d 262144; "
#endif

/* Writes `start`, `size_mib` MiB of `pattern` repeated, and `end`. */
static void write_large_file(const char *relative, const char *start, const char *pattern,
                             int size_mib, const char *end)
{
    g_autoptr(GString) block = g_string_new(NULL);
    while (block->len < 1 << 20)
        g_string_append(block, pattern);
    FILE *stream = g_fopen(bn_test_write_file(relative, start), "a");
    for (int i = 0; i < size_mib; i++)
        g_assert_cmpuint(fwrite(block->str, block->len, 1, stream), ==, 1);
    fputs(end, stream);
    g_assert_cmpint(fclose(stream), ==, 0);
}

/* Writes `start` and then NUL bytes, which take no disk space. */
static void write_sparse_invalid_file(const char *relative, const char *start)
{
    g_assert_cmpint(truncate(bn_test_write_file(relative, start), JUNK_BYTES), ==, 0);
}

/* Runs the command line with `arguments` and a limit on its heap. AddressSanitizer reserves
 * terabytes, so there only the message is checked. */
static void assert_rejected(const char *arguments, const char *message)
{
    g_autofree char *script = g_strconcat(MEMORY_LIMIT_COMMAND "exec \"$CLI\" ", arguments, NULL);
    bn_assert_run(bn_test_spawn_shell(script), 1, message);
}

static void test_invalid_binary_data_is_rejected_by_every_reader(void)
{
    bn_test_write_pack("mod", "1", "");
    write_sparse_invalid_file("junk.xml", "junk");
    write_sparse_invalid_file("saved.xml", "<scene format='1'>\n<saved><file path='a.png'>");
    write_sparse_invalid_file("junk.zip", "PK\3\4");
    write_sparse_invalid_file("junk.csv", "id,");
    write_sparse_invalid_file("junk.xlsx", "PK\3\4");
    write_sparse_invalid_file("junk.png", "\x89PNG\r\n\x1a\n");
    bn_test_write_file("map.tmx", MAP_START("1") "0" MAP_END);
    bn_test_write_file("tiles.tsx", "<tileset name='a' tilewidth='8' tileheight='8'>"
                                    "<image source='junk.png' width='8' height='8'/></tileset>");
    assert_rejected("check junk.xml", "junk.xml:1: error: this is not well-formed XML");
    assert_rejected("run saved.xml", "saved.xml:2: error: this is not well-formed XML");
    assert_rejected("check junk.zip", "not a whole zip archive");
    assert_rejected("install junk.zip", "not a whole zip archive");
    assert_rejected("stats import mod modules junk.csv", "exceeds the maximum");
    assert_rejected("stats import mod modules junk.xlsx", "exceeds the maximum");
    assert_rejected("path map.tmx --queries junk.csv", "not plain text");
    assert_rejected("check tiles.tsx", "cannot read image 'junk.png'");
}

static void test_invalid_data_with_xml_prefix_is_rejected(void)
{
    static const struct {
        const char *start;
        const char *pattern;
        const char *end;
        const char *message;
    } cases[] = {
        {"<ship>", "a", "</ship>", "over 64 MiB of XML"},
        {"<ship><!--", "a", "", "maximum of 16 MiB"},
        {"<ship name='", "a", "", "maximum of 16 MiB"},
        {"<ship><![CDATA[", "a", "", "maximum of 16 MiB"},
        {"<ship>", "<!-- a comment -->", "", "over 64 MiB of XML"},
        {"<ship>", "<a>", "", "exceeds the maximum depth of 128"},
        {"<!DOCTYPE a [<!ENTITY b '", "a", "", "entities and other declarations"},
        {MAP_START("8"), "1,", MAP_END, "far larger than the layers declare"},
        {MAP_START("16384"), "x", MAP_END, "over 64 MiB of XML"},
        /* 256 Ki lines per MiB. */
        {MAP_START("16384"), "12,\n", "", "junk.xml:68157443: error: this is not well-formed"},
        {"<scene><saved><file path='a.png'>", "A", "<", "not well-formed XML"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        /* The rest is never reached, except in encoded text. */
        const bool is_read_to_end = strstr(cases[i].message, "well-formed");
        write_large_file("junk.xml", cases[i].start, cases[i].pattern,
                         is_read_to_end ? TEXT_JUNK_MIB : 66, cases[i].end);
        g_assert_cmpint(is_read_to_end ? 0 : truncate(bn_test_get_path("junk.xml"), JUNK_BYTES), ==,
                        0);
        assert_rejected("check junk.xml", cases[i].message);
    }
}

static void test_query_file_with_endless_line_is_rejected(void)
{
    bn_test_write_file("map.tmx", MAP_START("1") "0" MAP_END);
    write_large_file("queries.txt", "0 0 0 0\r\n", "1", 1, "");
    assert_rejected("path map.tmx --queries queries.txt", "queries.txt:2: error: the file exceeds");
}

static void test_large_valid_files_pass_the_scan(void)
{
    const char *path = bn_test_get_path("large.xml");
    write_large_file("large.xml", MAP_START("8192"), "0,", 128, MAP_END);
    g_assert_true(bn_xml_scan_large_file(path, NULL));
    write_large_file("large.xml", MAP_START("4096"), "\n   <tile gid=\"1\"/>", 66, MAP_END);
    g_assert_true(bn_xml_scan_large_file(path, NULL));
    write_large_file("large.xml", "<scene><saved><file path='a.png'>", "AAAA\r\n", 66,
                     "</file></saved></scene>");
    g_assert_true(bn_xml_scan_large_file(path, NULL));
}

static void test_file_fingerprint_equals_that_of_its_bytes(void)
{
    write_large_file("large", "a", "bcd", 1, "e");
    g_autoptr(GBytes) bytes = bn_file_read(bn_test_get_path("large"), NULL);
    uint64_t fingerprint;
    g_assert_true(bn_file_compute_fingerprint(bn_test_get_path("large"), &fingerprint, NULL));
    g_assert_cmphex(fingerprint, ==, bn_compute_fingerprint(bytes));
}

void add_formats_large_files_tests(void)
{
    BN_ADD_TEST(test_invalid_binary_data_is_rejected_by_every_reader);
    BN_ADD_TEST(test_invalid_data_with_xml_prefix_is_rejected);
    BN_ADD_TEST(test_query_file_with_endless_line_is_rejected);
    BN_ADD_TEST(test_large_valid_files_pass_the_scan);
    BN_ADD_TEST(test_file_fingerprint_equals_that_of_its_bytes);
}
