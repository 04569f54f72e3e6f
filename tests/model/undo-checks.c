#include "undo-checks.h"

#include "support/support.h"

void assert_at_most_one_step(BnWorkspace *workspace, const char *relative_path, GPtrArray *texts,
                             bool cancelled)
{
    BnHistory *history = bn_workspace_get_history(workspace);
    g_assert_false(bn_history_is_open(history));
    const int added_count = bn_history_get_position(history) - ((int)texts->len - 1);
    g_assert_cmpint(added_count, <=, cancelled ? 0 : 1);
    const char *text = bn_test_serialise_file(workspace, relative_path);
    if (added_count == 1)
        g_ptr_array_add(texts, (char *)text);
    else
        g_assert_cmpstr(text, ==, texts->pdata[texts->len - 1]);
}

void assert_undo_restores_texts(BnWorkspace *workspace, const char *relative_path,
                                const GPtrArray *texts)
{
    BnHistory *history = bn_workspace_get_history(workspace);
    for (guint position = texts->len - 1; position > 0; position--) {
        bn_history_undo(history);
        g_assert_cmpstr(bn_test_serialise_file(workspace, relative_path), ==,
                        texts->pdata[position - 1]);
    }
    for (guint position = 1; position < texts->len; position++) {
        bn_history_redo(history);
        g_assert_cmpstr(bn_test_serialise_file(workspace, relative_path), ==,
                        texts->pdata[position]);
    }
}
