/* The streaming scan of large XML files: it reports an error whenever it rejects a file, and
 * accepts every file that the parser accepts. */
#include "fuzz.h"

#include "io/formats/format.h"
#include "io/formats/xml-scan.h"

#include <string.h>

/* XML forbids this byte. It stands for enough encoded text that the scan skips whole blocks. */
#define EXPANSION_BYTE 1
#define EXPANSION_SIZE (128 << 10)
#define MAX_EXPANSIONS 3

static GBytes *expand_input(const uint8_t *data, size_t size)
{
    GString *text = g_string_new_len((const char *)data, (gssize)size);
    g_autofree char *digits = g_strnfill(EXPANSION_SIZE, '0');
    g_string_replace(text, (const char[]){EXPANSION_BYTE, '\0'}, digits, MAX_EXPANSIONS);
    return g_string_free_to_bytes(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) bytes = expand_input(data, size);
    const char *text = g_bytes_get_data(bytes, &size);
    const char *path = bn_fuzz_write_file("input.xml", (const uint8_t *)text, size);
    g_autoptr(BnProblems) problems = bn_problems_new();
    const bool is_accepted = bn_xml_scan_file(path, 0, problems);
    g_assert_true(is_accepted == (bn_problems_get_error_count(problems) == 0));
    /* The scan rejects an internal DTD subset even if it is empty. */
    if (!is_accepted && !memchr(text, '[', size)) {
        g_autoptr(BnNode) top = bn_parse_document(bytes, path, NULL);
        g_assert_null(top);
    }
    return 0;
}
