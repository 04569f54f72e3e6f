/* What the window does when a file changes on disk. */
#include "ui/app/window-saving.h"

#include "io/pack/save.h"
#include "ui/widgets/actions.h"

#include <glib/gi18n.h>

typedef struct {
    BnWindow *window;
    BnDocument *document;
    BnWindowFinished finished;
    gpointer data;
} Conflict;

/* Returns whether the document may now be saved. */
static bool apply_conflict_answer(BnWindow *self, BnDocument *document, BnAnswer answer)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(BnProblems) problems = bn_problems_new();
    g_autofree char *copy = NULL;
    g_ptr_array_remove(self->conflicts, document);
    if (answer == BN_ANSWER_OTHER && !bn_workspace_revert(self->workspace, document, problems))
        bn_dialog_show_problems(self, _("The File on Disk Cannot Be Read"), problems);
    if (answer == BN_ANSWER_ACCEPT && !bn_back_up_disk_version(document, &copy, &error))
        bn_dialog_show_message(self, _("Could Not Keep Both"), error->message);
    if (copy)
        bn_show_toast(self, _("The other version is kept as %s"), strrchr(copy, '/') + 1);
    return answer != BN_ANSWER_CANCEL && !error && bn_problems_get_error_count(problems) == 0;
}

static void on_conflict_answered(BnAnswer answer, GtkWidget *extra, gpointer data)
{
    g_autofree Conflict *conflict = data;
    const bool resolved = apply_conflict_answer(conflict->window, conflict->document, answer);
    if (conflict->finished)
        conflict->finished(conflict->window, resolved, conflict->data);
}

void bn_window_resolve_conflict(BnWindow *self, BnDocument *document, BnWindowFinished finished,
                                gpointer data)
{
    g_autofree char *name = g_filename_display_basename(bn_document_get_path(document));
    g_autofree char *body =
        g_strdup_printf(_("%s has changed on disk or been removed, and it has unsaved edits here. "
                          "Keeping yours leaves the other version beside it. Loading the other "
                          "can be undone."),
                        name);
    Conflict *conflict = g_new(Conflict, 1);
    *conflict = (Conflict){self, document, finished, data};
    g_ptr_array_add(self->conflicts, document);
    bn_dialog_ask(self,
                  &(BnQuestion){_("File Changed on Disk"), body, .other = _("_Load Theirs"),
                                .accept = _("_Keep Mine")},
                  on_conflict_answered, conflict);
}

static void on_conflict(BnDocument *document, void *self)
{
    if (!g_ptr_array_find(BN_WINDOW(self)->conflicts, document, NULL))
        bn_window_resolve_conflict(self, document, NULL, NULL);
}

static void on_parse_error(const BnProblem *problem, void *self)
{
    bn_show_toast(self, _("%s changed on disk, but line %d cannot be read: %s"),
                  strrchr(problem->path, '/') + 1, problem->line, problem->message);
}

void bn_window_watch_files(BnWindow *self)
{
    self->watch = bn_watch_new(self->workspace, &(BnWatcher){on_conflict, on_parse_error, self});
}
