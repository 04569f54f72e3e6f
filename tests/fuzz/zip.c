/* Zipped packs: rejected with a reason, or mounted with every file below the archive's path. */
#include "fuzz.h"

#include "io/pack/store.h"
#include "io/pack/zip.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *path = bn_fuzz_write_file("input.zip", data, size);
    g_autoptr(BnProblems) problems = bn_problems_new();
    BnStore *store = bn_store_new();
    g_autofree char *directory = bn_zip_mount(store, path, problems);
    g_assert_true(directory || bn_problems_get_error_count(problems) > 0);
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    store->list(store, path, files);
    for (guint i = 0; i < files->len; i++)
        g_assert_true(bn_is_contained_path((const char *)files->pdata[i] + strlen(path) + 1));
    store->free(store);
    return 0;
}
