/* Workbooks: an import is one undo step or none, and what it wrote can be saved. Random changes to
 * a zip fail its checksums, so an input may also be the unpacked parts, each ended by a NUL. */
#include "fuzz.h"

#include "io/pack/zip.h"

#include <string.h>

static GBytes *pack_parts(const uint8_t *data, size_t size)
{
    static const char *const names[] = {
        "_rels/.rels",   "xl/workbook.xml",      "xl/_rels/workbook.xml.rels",
        "xl/styles.xml", "xl/sharedStrings.xml", "xl/worksheets/sheet1.xml",
    };
    g_autoptr(GTree) parts = g_tree_new_full((GCompareDataFunc)(GCallback)strcmp, NULL, NULL,
                                             (GDestroyNotify)g_bytes_unref);
    for (size_t i = 0, offset = 0; i < G_N_ELEMENTS(names) && offset < size; i++) {
        const size_t length = strnlen((const char *)data + offset, size - offset);
        g_tree_insert(parts, (char *)names[i], g_bytes_new(data + offset, length));
        offset += length + 1;
    }
    return bn_zip_write(parts);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const bool is_zip = size >= 2 && memcmp(data, "PK", 2) == 0;
    g_autoptr(GBytes) workbook = is_zip ? g_bytes_new(data, size) : pack_parts(data, size);
    bn_fuzz_check_import("input.xlsx", workbook);
    return 0;
}
