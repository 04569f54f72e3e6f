/* Our own formats: read, checked as whichever kind the root says, and saved. */
#include "fuzz.h"

#include "model/project/check.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* Stats count only in their directory. */
    const bool is_stats = g_strstr_len((const char *)data, (gssize)size, "<stats");
    const char *relative = is_stats ? "stats/input.xml" : "input.xml";
    g_autofree char *path = g_build_filename(BN_FUZZ_PACK, relative, NULL);
    g_autoptr(BnWorkspace) workspace = bn_fuzz_create_workspace(relative, data, size);
    g_autoptr(BnProblems) problems = bn_problems_new();
    BnDocument *document = bn_workspace_get_document(workspace, path, problems);
    g_assert_true(document || bn_problems_get_error_count(problems) > 0);
    if (document) {
        bn_check_document(workspace, document, problems);
        bn_fuzz_check_saving(document);
    }
    return 0;
}
