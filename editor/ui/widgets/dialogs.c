#include "ui/widgets/dialogs.h"

#include "io/storage/files.h"
#include "ui/widgets/widgets.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define MAX_REPORTED_PROBLEMS 6

static const char *const response_ids[] = {
    [BN_ANSWER_CANCEL] = "cancel", [BN_ANSWER_DESTROY] = "destroy",
    [BN_ANSWER_OTHER] = "other",   [BN_ANSWER_ALTERNATIVE] = "alternative",
    [BN_ANSWER_ACCEPT] = "accept",
};

typedef struct {
    BnAnswerFunc on_answer;
    gpointer data;
    GtkWidget *extra;
} QuestionContext;

typedef struct {
    BnTextEnteredFunc on_text;
    GtkWidget *parent;
    char *subject;
} TextContext;

typedef struct {
    BnFileChosenFunc on_file;
    GtkWidget *parent;
} FileContext;

static void on_response(AdwMessageDialog *dialog, const char *response, QuestionContext *context)
{
    BnAnswer answer = BN_ANSWER_ACCEPT;
    while (answer > BN_ANSWER_CANCEL && !g_str_equal(response_ids[answer], response))
        answer--;
    g_signal_handlers_disconnect_by_data(dialog, context);
    /* The callback may close the parent, which GTK would then still refer to. */
    gtk_window_set_transient_for(GTK_WINDOW(dialog), NULL);
    if (context->on_answer)
        context->on_answer(answer, context->extra, context->data);
    g_clear_object(&context->extra);
    g_free(context);
}

static void add_response(AdwMessageDialog *dialog, BnAnswer answer, const char *label,
                         AdwResponseAppearance appearance)
{
    if (!label)
        return;
    adw_message_dialog_add_response(dialog, response_ids[answer], label);
    adw_message_dialog_set_response_appearance(dialog, response_ids[answer], appearance);
}

void bn_dialog_ask(gpointer parent, const BnQuestion *question, BnAnswerFunc on_answer,
                   gpointer data)
{
    g_autofree char *body = g_utf8_make_valid(question->body ? question->body : "", -1);
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(
        adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(parent)), question->heading, body));
    const bool has_choice =
        question->destroy || question->other || question->alternative || question->accept;
    add_response(dialog, BN_ANSWER_CANCEL, has_choice ? _("_Cancel") : _("_Close"),
                 ADW_RESPONSE_DEFAULT);
    add_response(dialog, BN_ANSWER_DESTROY, question->destroy, ADW_RESPONSE_DESTRUCTIVE);
    add_response(dialog, BN_ANSWER_OTHER, question->other, ADW_RESPONSE_DEFAULT);
    add_response(dialog, BN_ANSWER_ALTERNATIVE, question->alternative, ADW_RESPONSE_DEFAULT);
    add_response(dialog, BN_ANSWER_ACCEPT, question->accept, ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_close_response(dialog, response_ids[BN_ANSWER_CANCEL]);
    adw_message_dialog_set_default_response(
        dialog, response_ids[question->accept ? BN_ANSWER_ACCEPT : BN_ANSWER_CANCEL]);
    adw_message_dialog_set_extra_child(dialog, question->extra);

    QuestionContext *context = g_new(QuestionContext, 1);
    *context =
        (QuestionContext){on_answer, data, question->extra ? g_object_ref(question->extra) : NULL};
    g_signal_connect(dialog, "response", G_CALLBACK(on_response), context);
    gtk_window_present(GTK_WINDOW(dialog));
    if (question->extra && !gtk_widget_grab_focus(question->extra)) {
        gtk_window_set_focus(GTK_WINDOW(dialog), NULL);
        gtk_widget_child_focus(question->extra, GTK_DIR_TAB_FORWARD);
    }
}

void bn_dialog_enable_accept(GtkWidget *extra, bool enabled)
{
    adw_message_dialog_set_response_enabled(ADW_MESSAGE_DIALOG(gtk_widget_get_root(extra)),
                                            response_ids[BN_ANSWER_ACCEPT], enabled);
}

void bn_dialog_show_message(gpointer parent, const char *heading, const char *body)
{
    bn_dialog_ask(parent, &(BnQuestion){.heading = heading, .body = body}, NULL, NULL);
}

void bn_dialog_show_problems(gpointer parent, const char *heading, const BnProblems *problems)
{
    g_autoptr(GString) body = g_string_new(NULL);
    const bool errors_only = bn_problems_get_error_count(problems) > 0;
    int count = 0;
    for (int i = 0; i < bn_problems_get_count(problems); i++) {
        const BnProblem *problem = bn_problems_get(problems, i);
        g_autofree char *name = g_path_get_basename(problem->path);
        if ((!errors_only || problem->severity == BN_ERROR) && count++ < MAX_REPORTED_PROBLEMS)
            g_string_append_printf(body, "%s:%d: %s\n\n", name, MAX(problem->line, 1),
                                   problem->message);
    }
    if (count > MAX_REPORTED_PROBLEMS)
        g_string_append_printf(body, _("And %d more."), count - MAX_REPORTED_PROBLEMS);
    bn_dialog_show_message(parent, heading, g_strchomp(body->str));
}

static void on_text_answered(BnAnswer answer, GtkWidget *entry, gpointer data)
{
    TextContext *context = data;
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(entry))));
    if (answer != BN_ANSWER_CANCEL && gtk_widget_get_root(context->parent))
        context->on_text(context->parent, text, answer, context->subject);
    g_object_unref(context->parent);
    g_free(context->subject);
    g_free(context);
}

void bn_dialog_ask_text(gpointer parent, const BnQuestion *question, const char *text,
                        BnTextEnteredFunc on_text, const char *subject)
{
    BnQuestion with_entry = *question;
    with_entry.extra = bn_widget_set_accessible_name(
        g_object_new(GTK_TYPE_ENTRY, "text", text, "activates-default", TRUE, NULL),
        question->heading);
    TextContext *context = g_new(TextContext, 1);
    *context = (TextContext){on_text, g_object_ref(parent), g_strdup(subject)};
    bn_dialog_ask(parent, &with_entry, on_text_answered, context);
}

static void on_chooser_response(GtkFileChooser *chooser, int response, FileContext *context)
{
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(chooser) : NULL;
    if (file && g_file_peek_path(file) && gtk_widget_get_root(context->parent)) {
        /* The chooser has asked whether to replace the file as it is now. */
        if (gtk_file_chooser_get_action(chooser) == GTK_FILE_CHOOSER_ACTION_SAVE)
            bn_file_accept_current_content(g_file_peek_path(file));
        context->on_file(g_file_peek_path(file), context->parent);
    }
    g_object_unref(context->parent);
    g_free(context);
    g_object_unref(chooser);
}

void bn_dialog_choose_file(gpointer parent, const BnFileQuestion *question,
                           BnFileChosenFunc on_file)
{
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(gtk_file_chooser_native_new(
        question->title, GTK_WINDOW(gtk_widget_get_root(parent)), question->action, NULL, NULL));
    if (question->directory) {
        g_autoptr(GFile) directory = g_file_new_for_path(question->directory);
        gtk_file_chooser_set_current_folder(chooser, directory, NULL);
    }
    if (question->name)
        gtk_file_chooser_set_current_name(chooser, question->name);
    if (question->pattern) {
        g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
        g_auto(GStrv) patterns = g_strsplit(question->pattern, " ", -1);
        for (char **pattern = patterns; *pattern; pattern++)
            gtk_file_filter_add_pattern(filter, *pattern);
        gtk_file_filter_set_name(filter, question->pattern);
        gtk_file_chooser_add_filter(chooser, filter);
    }
    FileContext *context = g_new(FileContext, 1);
    *context = (FileContext){on_file, g_object_ref(parent)};
    g_signal_connect(chooser, "response", G_CALLBACK(on_chooser_response), context);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}
