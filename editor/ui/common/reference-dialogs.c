#include "ui/common/reference-dialogs.h"

#include "model/pack/contents.h"
#include "model/pack/reference-graph.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

void bn_dialog_report_resize(gpointer parent, BnWorkspace *workspace, const BnProblems *warnings)
{
    if (bn_problems_get_count(warnings) == 0)
        return;
    g_autoptr(GPtrArray) lines = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    for (int i = 0; i < bn_problems_get_count(warnings); i++) {
        const BnProblem *warning = bn_problems_get(warnings, i);
        g_autofree char *name = bn_content_get_display_path(workspace, warning->path);
        g_ptr_array_add(
            lines, g_strdup_printf("%s:%d: %s", name, MAX(warning->line, 1), warning->message));
    }
    const BnQuestion question = {
        _("Check These Positions"),
        _("The map was resized, and these positions no longer match it. Undo reverts the resize."),
        .extra = bn_line_list_new((const char *const *)lines->pdata)};
    bn_dialog_ask(parent, &question, NULL, NULL);
}

void bn_dialog_confirm_delete(gpointer parent, BnWorkspace *workspace, const GArray *references,
                              BnAnswerFunc on_answer, gpointer data)
{
    if (references->len == 0) {
        on_answer(BN_ANSWER_DESTROY, NULL, data);
        return;
    }
    g_auto(GStrv) lines = bn_references_describe(workspace, references);
    const BnQuestion question = {_("Still in Use"), _("Deleting breaks these references."),
                                 .extra = bn_line_list_new((const char *const *)lines),
                                 .destroy = _("_Delete Anyway")};
    bn_dialog_ask(parent, &question, on_answer, data);
}
