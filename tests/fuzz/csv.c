/* CSV files: an import is one undo step or none, and what it wrote can be saved. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) csv = g_bytes_new(data, size);
    bn_fuzz_check_import("input.csv", csv);
    return 0;
}
