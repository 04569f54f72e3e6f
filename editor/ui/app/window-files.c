/* The window's actions that make, copy, rename and delete the pack's files. */
#include "ui/app/window-private.h"

#include "model/pack/contents.h"
#include "model/project/file-edits.h"
#include "ui/common/new-dialogs.h"
#include "ui/common/reference-dialogs.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/dialogs.h"

#include <glib/gi18n.h>

static void open_document(BnWindow *self, BnDocument *document)
{
    bn_window_open(self, bn_document_get_path(document));
}

static void on_ship_named(gpointer self, const char *name, BnAnswer answer, const char *subject)
{
    open_document(self, bn_file_new_ship(BN_WINDOW(self)->workspace, name,
                                         answer == BN_ANSWER_OTHER ? BN_VIEW_TOP : BN_VIEW_SIDE));
}

void bn_show_new_ship_dialog(gpointer parent, BnWorkspace *workspace)
{
    const BnQuestion question = {
        _("New Ship"), _("A cutaway fights on side-view maps, and a deck plan on top-view maps."),
        .other = _("_Deck Plan"), .accept = _("C_utaway")};
    bn_dialog_ask_text(gtk_widget_get_root(parent), &question, _("New Ship"), on_ship_named, NULL);
}

static void on_scene_named(gpointer self, const char *name, BnAnswer answer, const char *subject)
{
    open_document(self, bn_file_new_scene(BN_WINDOW(self)->workspace, name));
}

void bn_show_new_scene_dialog(gpointer parent, BnWorkspace *workspace)
{
    bn_dialog_ask_text(gtk_widget_get_root(parent),
                       &(BnQuestion){_("New Scene"), .accept = _("C_reate")}, _("New Scene"),
                       on_scene_named, NULL);
}

/* Returns the document at `path`, or reports its parse errors and returns NULL. */
static BnDocument *load_document(BnWindow *self, const char *path)
{
    g_autoptr(BnProblems) problems = bn_problems_new();
    BnDocument *document = bn_workspace_get_document(self->workspace, path, problems);
    if (!document)
        bn_dialog_show_problems(self, _("Fix the File First"), problems);
    return document;
}

static void on_copy_named(gpointer self, const char *name, BnAnswer answer, const char *path)
{
    BnDocument *document = load_document(self, path);
    if (document)
        open_document(self, bn_file_duplicate(BN_WINDOW(self)->workspace, document, name));
}

static void duplicate_file(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    const char *path = g_variant_get_string(parameter, NULL);
    g_autofree char *title = bn_file_dup_title(BN_WINDOW(self)->workspace, path);
    g_autofree char *name = g_strdup_printf(_("%s copy"), title);
    bn_dialog_ask_text(self, &(BnQuestion){_("Duplicate"), .accept = _("_Duplicate")}, name,
                       on_copy_named, path);
}

static void on_renamed(gpointer data, const char *id, BnAnswer answer, const char *path)
{
    BnWindow *self = data;
    BnDocument *document = load_document(self, path);
    BnDocument *renamed = NULL;
    g_autofree char *error_message =
        document ? bn_file_rename(self->workspace, document, id, &renamed) : NULL;
    if (error_message)
        bn_dialog_show_message(self, _("Could Not Rename"), error_message);
    else if (renamed)
        open_document(self, renamed);
}

static void rename_file(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    BnWorkspace *workspace = BN_WINDOW(self)->workspace;
    const char *path = g_variant_get_string(parameter, NULL);
    g_autofree char *id =
        bn_content_dup_id(workspace, bn_content_classify_path(workspace, path), path);
    const BnQuestion question = {_("Rename File"),
                                 _("All references to the file in this pack are updated."),
                                 .accept = _("_Rename")};
    bn_dialog_ask_text(self, &question, id, on_renamed, path);
}

typedef struct {
    BnWindow *window;
    BnDocument *document;
} Deletion;

static void on_delete_answered(BnAnswer answer, GtkWidget *extra, gpointer data)
{
    g_autofree Deletion *deletion = data;
    BnWindow *self = deletion->window;
    BnDocument *document = deletion->document;
    if (answer != BN_ANSWER_DESTROY)
        return;
    bn_file_delete(self->workspace, document);
    bn_show_toast(self, _("Save All moves the file to the trash, and Undo brings it back"));
}

static void delete_file(GSimpleAction *action, GVariant *path, gpointer self)
{
    BnWorkspace *workspace = BN_WINDOW(self)->workspace;
    BnDocument *document = load_document(self, g_variant_get_string(path, NULL));
    if (!document)
        return;
    Deletion *deletion = g_new(Deletion, 1);
    *deletion = (Deletion){self, document};
    g_autoptr(GArray) dependents = bn_file_find_dependents(workspace, document);
    bn_dialog_confirm_delete(self, workspace, dependents, on_delete_answered, deletion);
}

static void override_file(GSimpleAction *action, GVariant *path, gpointer self)
{
    BnDocument *document = load_document(self, g_variant_get_string(path, NULL));
    if (document)
        open_document(self, bn_file_override(BN_WINDOW(self)->workspace, document));
}

#define DEFINE_NEW_ACTION(kind, name, schema, window, ...)                                         \
    BN_IF_DIALOG(                                                                                  \
        window,                                                                                    \
        static void on_new_##name(GSimpleAction *action, GVariant *parameter, gpointer self) {     \
            bn_show_new_##name##_dialog(self, BN_WINDOW(self)->workspace);                         \
        })
BN_DOCUMENT_KINDS(DEFINE_NEW_ACTION)

#define NEW_ACTION_ENTRY(kind, name_, schema, window, ...)                                         \
    BN_IF_DIALOG(window, {.name = "new-" #name_, on_new_##name_}, )

void bn_window_add_file_actions(BnWindow *self)
{
    static const GActionEntry entries[] = {

        {.name = "duplicate", duplicate_file, "s"},
        {.name = "rename", rename_file, "s"},
        {.name = "delete", delete_file, "s"},
        {.name = "override", override_file, "s"},
    };
    static const GActionEntry new_entries[] = {BN_DOCUMENT_KINDS(NEW_ACTION_ENTRY)};
    g_action_map_add_action_entries(G_ACTION_MAP(self), new_entries, G_N_ELEMENTS(new_entries),
                                    self);
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}
