#include "ui/stats/transfer.h"

#include "io/storage/files.h"
#include "io/storage/problem-output.h"
#include "io/tables/stats.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

/* A text view takes seconds to lay out many more lines. */
#define MAX_PREVIEW_LINES 5000

static const struct {
    const char *name;
    const char *script;
} encodings[] = {
    {BN_SHEET_DEFAULT_ENCODING, N_("Unicode")},
    {"windows-1252", N_("Western European")},
    {"UTF-16", N_("Unicode")},
    {"macintosh", N_("Western European")},
    {"IBM850", N_("Western European")},
    {"windows-1250", N_("Central European")},
    {"windows-1251", N_("Cyrillic")},
    {"windows-1253", N_("Greek")},
    {"windows-1254", N_("Turkish")},
    {"windows-1257", N_("Baltic")},
    {"CP932", N_("Japanese")},
    {"GB18030", N_("Simplified Chinese")},
    {"Big5", N_("Traditional Chinese")},
    {"CP949", N_("Korean")},
};

typedef struct {
    BnEditor *editor;
    BnKind kind;
    char *path;
    BnSheetFile file;
    GtkWidget *content;
    GtkWidget *details;
    bool can_import;
} Preview;

void bn_stat_transfer_export(BnEditor *editor, BnKind kind, const char *path)
{
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(bn_editor_get_workspace(editor));
    g_autoptr(BnProblems) problems = bn_problems_new();
    g_autoptr(GBytes) bytes = bn_stats_export(catalogue, kind, path, problems);
    g_autoptr(GError) error = NULL;
    if (!bytes)
        bn_dialog_show_problems(editor, _("Could Not Export"), problems);
    else if (!bn_file_write(path, bytes, &error))
        bn_dialog_show_message(editor, _("Could Not Export"), error->message);
}

static GStrv run_import(const Preview *preview, BnProblems *problems)
{
    return bn_stats_import(bn_editor_get_workspace(preview->editor), preview->kind, &preview->file,
                           true, problems);
}

/* Lists the problems, and then the changes. `changes` is NULL if there is an error. */
static GStrv describe_result(const BnProblems *problems, char *const *changes)
{
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    const int problem_count = bn_problems_get_count(problems);
    const int total = problem_count + (changes ? (int)g_strv_length((char **)changes) : 0);
    for (int i = 0; i < MIN(problem_count, MAX_PREVIEW_LINES); i++) {
        BnProblem problem = *bn_problems_get(problems, i);
        g_autofree char *name = problem.path = g_path_get_basename(problem.path);
        g_autofree char *line = bn_problem_format(&problem);
        g_strv_builder_add(lines, line);
    }
    for (int i = problem_count; changes && i < MIN(total, MAX_PREVIEW_LINES); i++)
        g_strv_builder_add(lines, changes[i - problem_count]);
    g_autofree char *remainder = g_strdup_printf(_("And %d more."), total - MAX_PREVIEW_LINES);
    if (total > MAX_PREVIEW_LINES)
        g_strv_builder_add(lines, remainder);
    if (changes && !*changes)
        g_strv_builder_add(lines, _("The file holds the values that the records have"));
    return g_strv_builder_end(lines);
}

static void update_details(Preview *preview)
{
    g_autoptr(BnProblems) problems = bn_problems_new();
    bn_history_begin(bn_editor_get_history(preview->editor), NULL);
    g_auto(GStrv) changes = run_import(preview, problems);
    bn_history_rollback(bn_editor_get_history(preview->editor));
    preview->can_import = changes && *changes;

    g_auto(GStrv) lines = describe_result(problems, changes);
    if (preview->details)
        gtk_box_remove(GTK_BOX(preview->content), preview->details);
    preview->details = bn_line_list_new((const char *const *)lines);
    gtk_box_prepend(GTK_BOX(preview->content), preview->details);
}

static void on_encoding_selected(GtkDropDown *list, GParamSpec *property, Preview *preview)
{
    preview->file.encoding = encodings[gtk_drop_down_get_selected(list)].name;
    update_details(preview);
    bn_dialog_enable_accept(preview->content, preview->can_import);
}

static GtkWidget *create_encoding_row(Preview *preview)
{
    GtkStringList *labels = gtk_string_list_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(encodings); i++)
        gtk_string_list_take(labels,
                             g_strdup_printf("%s (%s)", _(encodings[i].script), encodings[i].name));
    GtkWidget *list =
        bn_widget_set_accessible_name(gtk_drop_down_new(G_LIST_MODEL(labels), NULL), _("Encoding"));
    gtk_widget_set_hexpand(list, TRUE);
    g_signal_connect(list, "notify::selected", G_CALLBACK(on_encoding_selected), preview);
    return bn_box_new(GTK_ORIENTATION_HORIZONTAL, 12, gtk_label_new(_("Encoding")), list, NULL);
}

static void on_preview_answered(BnAnswer answer, GtkWidget *content, gpointer data)
{
    Preview *preview = data;
    g_autoptr(BnProblems) problems = bn_problems_new();
    g_auto(GStrv) changes = answer == BN_ANSWER_ACCEPT ? run_import(preview, problems) : NULL;
    if (answer == BN_ANSWER_ACCEPT && !changes)
        bn_dialog_show_problems(preview->editor, _("Could Not Import"), problems);
    g_object_unref(preview->editor);
    g_bytes_unref(preview->file.bytes);
    g_free(preview->path);
    g_free(preview);
}

void bn_stat_transfer_import(BnEditor *editor, BnKind kind, const char *path)
{
    g_autoptr(BnProblems) problems = bn_problems_new();
    GBytes *bytes = bn_sheet_read_file(path, problems);
    if (!bytes) {
        bn_dialog_show_problems(editor, _("Could Not Import"), problems);
        return;
    }
    Preview *preview = g_new(Preview, 1);
    *preview = (Preview){g_object_ref(editor), kind, g_strdup(path),
                         .content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 12)};
    preview->file = (BnSheetFile){preview->path, bytes, BN_SHEET_DEFAULT_ENCODING};
    const BnSheetFormat *format = bn_sheet_find_format(path, NULL);
    if (format && format->needs_encoding)
        gtk_box_append(GTK_BOX(preview->content), create_encoding_row(preview));
    update_details(preview);
    const BnQuestion question = {_("Import These Changes?"), .extra = preview->content,
                                 .accept = _("_Import")};
    bn_dialog_ask(editor, &question, on_preview_answered, preview);
    bn_dialog_enable_accept(preview->content, preview->can_import);
}
