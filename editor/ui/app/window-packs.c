/* The window's actions that create, open, export and install packs. */
#include "ui/app/window-private.h"

#include "io/pack/open.h"
#include "io/pack/pack-location.h"
#include "io/pack/pack-transfer.h"
#include "io/pack/pack.h"
#include "io/storage/files.h"
#include "io/storage/settings.h"
#include "model/pack/contents.h"
#include "model/pack/manifest.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>
#include <unistd.h>

/* An export that waits for permission to include files from outside the pack. */
typedef struct {
    BnWindow *window;
    char *path;
    GStrv outside;
} PendingExport;

static BnWindow *present_path(BnWindow *self, const char *path)
{
    g_autoptr(BnProblems) problems = bn_problems_new();
    BnWindow *window =
        bn_window_present(gtk_window_get_application(GTK_WINDOW(self)), path, problems);
    if (!window)
        bn_dialog_show_problems(self, _("Could Not Open"), problems);
    return window;
}

static void open_path(const char *path, gpointer self)
{
    present_path(self, path);
}

static void open_pack(GSimpleAction *action, GVariant *path, gpointer self)
{
    open_path(g_variant_get_string(path, NULL), self);
}

static void choose_file(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autofree char *document_patterns = bn_build_filename_patterns(BN_DOCUMENT_UNKNOWN);
    g_autofree char *patterns = g_strconcat(document_patterns, " *.zip", NULL);
    const BnFileQuestion question = {GTK_FILE_CHOOSER_ACTION_OPEN,
                                     _("Open a File, a Zipped Pack or a pack.xml"),
                                     .pattern = patterns};
    bn_dialog_choose_file(self, &question, open_path);
}

char *bn_window_get_chooser_directory(BnWindow *self)
{
    const BnPack *pack = bn_workspace_get_own_pack(self->workspace);
    g_autofree char *location = NULL;
    if (bn_pack_locate(self->workspace, &location) != BN_PACK_MOVED) {
        g_free(location);
        location = bn_pack_dup_location(pack);
    }
    g_autofree char *parent = g_path_get_dirname(location);
    const bool is_usable =
        !g_str_equal(location, bn_get_bundled_pack_path()) && access(parent, W_OK) == 0;
    return g_strdup(is_usable ? parent : g_get_home_dir());
}

void bn_window_name_new_pack(BnWindow *self, BnFileChosenFunc chosen)
{
    g_autofree char *start_directory = bn_window_get_chooser_directory(self);
    const BnFileQuestion question = {GTK_FILE_CHOOSER_ACTION_SAVE,
                                     _("Name the New Pack's Directory"),
                                     .directory = start_directory, .name = "my-pack"};
    bn_dialog_choose_file(self, &question, chosen);
}

BnWindow *bn_window_open_related_pack(BnWindow *self, const char *directory)
{
    g_autoptr(GKeyFile) settings = bn_settings_load();
    g_auto(GStrv) pack_path = bn_settings_get_list(settings, "packs", "path");
    bool needs_source_packs;
    g_autoptr(BnWorkspace) probe = bn_pack_open_related(
        self->workspace, directory, (const char *const *)pack_path, &needs_source_packs, NULL);
    if (probe && needs_source_packs) {
        g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
        g_strv_builder_addv(builder, (const char **)pack_path);
        for (int i = 0; i < bn_workspace_get_pack_count(probe) - 1; i++) {
            g_autofree char *location = bn_pack_dup_location(bn_workspace_get_pack(probe, i));
            if (!g_str_equal(location, bn_get_bundled_pack_path()) &&
                !g_strv_contains((const char *const *)pack_path, location))
                g_strv_builder_add(builder, location);
        }
        g_auto(GStrv) extended_path = g_strv_builder_end(builder);
        bn_settings_set_list(settings, "packs", "path", (const char *const *)extended_path);
        bn_settings_store(settings);
    }
    return present_path(self, directory);
}

static void create_pack(BnWindow *self, const char *directory, const BnPack *base)
{
    g_autoptr(GError) error = NULL;
    if (bn_pack_create(directory, base ? (const char *[]){bn_pack_get_id(base), NULL} : NULL,
                       &error))
        bn_window_open_related_pack(self, directory);
    else
        bn_dialog_show_message(self, _("Could Not Create the Pack"), error->message);
}

static void create_pack_depending_on_bundled_pack(const char *directory, gpointer self)
{
    create_pack(self, directory, NULL);
}

static void create_pack_depending_on_own_pack(const char *directory, gpointer self)
{
    create_pack(self, directory, bn_workspace_get_own_pack(BN_WINDOW(self)->workspace));
}

static void on_base_answered(BnAnswer answer, GtkWidget *extra, gpointer self)
{
    if (answer != BN_ANSWER_CANCEL)
        bn_window_name_new_pack(self, answer == BN_ANSWER_OTHER
                                          ? create_pack_depending_on_own_pack
                                          : create_pack_depending_on_bundled_pack);
}

static void show_new_pack_dialog(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    const BnQuestion question = {
        _("New Pack"), _("A pack adds to, and changes, the pack that it builds on."),
        .other = _("Build on _This Pack"), .accept = _("Build on the _Bundled Pack")};
    BnWorkspace *workspace = BN_WINDOW(self)->workspace;
    const BnPackState state = bn_pack_locate(workspace, NULL);
    if (g_str_equal(bn_pack_get_id(bn_workspace_get_own_pack(workspace)), BN_BUNDLED_ID) ||
        state == BN_PACK_TRASHED || state == BN_PACK_DELETED)
        bn_window_name_new_pack(self, create_pack_depending_on_bundled_pack);
    else
        bn_dialog_ask(self, &question, on_base_answered, self);
}

static void write_export(BnWindow *self, const char *path, const char *const *allowed);

static void on_external_files_answered(BnAnswer answer, GtkWidget *extra, gpointer data)
{
    PendingExport *pending = data;
    if (answer == BN_ANSWER_ACCEPT)
        write_export(pending->window, pending->path, (const char *const *)pending->outside);
    g_strfreev(pending->outside);
    g_free(pending->path);
    g_free(pending);
}

static void confirm_external_files(BnWindow *self, const char *path, const char *const *allowed,
                                   const GPtrArray *outside)
{
    /* An allowed tileset can name more files, so the list may come twice. */
    g_autoptr(GStrvBuilder) all = g_strv_builder_new();
    g_strv_builder_addv(all, (const char **)outside->pdata);
    if (allowed)
        g_strv_builder_addv(all, (const char **)allowed);
    PendingExport *pending = g_new(PendingExport, 1);
    *pending = (PendingExport){self, g_strdup(path), g_strv_builder_end(all)};
    const BnQuestion question = {
        _("Include These Files?"),
        _("The pack uses files from outside it. Anyone who gets the pack gets them too."),
        bn_line_list_new((const char *const *)outside->pdata), .accept = _("_Include")};
    bn_dialog_ask(self, &question, on_external_files_answered, pending);
}

static void append_section(GtkWidget *box, const char *heading, const GPtrArray *lines)
{
    if (lines->len == 0)
        return;
    gtk_box_append(GTK_BOX(box), bn_paragraph_new(heading, NULL));
    gtk_box_append(GTK_BOX(box), bn_line_list_new((const char *const *)lines->pdata));
}

static void show_export_summary(BnWindow *self, const BnExport *export)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    append_section(box, _("In the packs that it depends on, it:"), export->changes);
    append_section(box, _("It leaves out these files, which the pack does not use:"),
                   export->omitted);
    bn_dialog_ask(self, &(BnQuestion){_("Pack Exported"), .extra = box}, NULL, NULL);
}

static void write_export(BnWindow *self, const char *path, const char *const *allowed)
{
    g_autoptr(BnProblems) problems = bn_problems_new();
    g_autoptr(GError) error = NULL;
    g_auto(BnExport) export = bn_pack_export(self->workspace, allowed, problems);
    if (export.outside->len > 0)
        confirm_external_files(self, path, allowed, export.outside);
    else if (!export.zip)
        bn_dialog_show_problems(self, _("Fix the Pack First"), problems);
    else if (!bn_file_write(path, export.zip, &error))
        bn_dialog_show_message(self, _("Could Not Export"), error->message);
    else if (export.changes->len == 0 && export.omitted->len == 0)
        bn_show_toast(self, _("Exported %s"), strrchr(path, '/') + 1);
    else
        show_export_summary(self, &export);
}

static void on_export_named(const char *path, gpointer self)
{
    write_export(self, path, NULL);
}

static void choose_export_path(BnWindow *self)
{
    g_autofree char *name =
        g_strconcat(bn_pack_get_id(bn_workspace_get_own_pack(self->workspace)), ".zip", NULL);
    bn_dialog_choose_file(
        self, &(BnFileQuestion){GTK_FILE_CHOOSER_ACTION_SAVE, _("Export Pack"), .name = name},
        on_export_named);
}

static void on_save_first_answered(BnAnswer answer, GtkWidget *extra, gpointer self)
{
    if (answer == BN_ANSWER_ACCEPT)
        bn_window_save(self, NULL, choose_export_path);
    else if (answer == BN_ANSWER_OTHER)
        choose_export_path(self);
}

static void export_pack(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    const BnQuestion question = {
        _("Save Before Exporting?"),
        _("The export holds the pack as you see it, with its unsaved edits."),
        .other = _("_Export Only"), .accept = _("_Save All")};
    if (bn_window_has_unsaved_changes(self))
        bn_dialog_ask(self, &question, on_save_first_answered, self);
    else
        choose_export_path(self);
}

static void on_install_chosen(const char *zip, gpointer self)
{
    g_autoptr(BnProblems) problems = bn_problems_new();
    g_autofree char *installed = bn_pack_install(zip, problems);
    if (installed)
        open_path(installed, self);
    else
        bn_dialog_show_problems(self, _("Could Not Install"), problems);
}

static void install_pack(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bn_dialog_choose_file(
        self,
        &(BnFileQuestion){GTK_FILE_CHOOSER_ACTION_OPEN, _("Install Pack"), .pattern = "*.zip"},
        on_install_chosen);
}

static void on_pack_path_typed(gpointer self, const char *text, BnAnswer answer,
                               const char *subject)
{
    g_autoptr(GKeyFile) settings = bn_settings_load();
    g_auto(GStrv) directories = g_strsplit(text, G_SEARCHPATH_SEPARATOR_S, -1);
    bn_settings_set_list(settings, "packs", "path", (const char *const *)directories);
    bn_settings_store(settings);
}

static void edit_pack_path(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autoptr(GKeyFile) settings = bn_settings_load();
    g_auto(GStrv) directories = bn_settings_get_list(settings, "packs", "path");
    g_autofree char *text = g_strjoinv(G_SEARCHPATH_SEPARATOR_S, directories);
    const BnQuestion question = {
        _("Pack Path"),
        _("Colon-separated directories that are searched first for a pack's dependencies."),
        .accept = _("_Set")};
    bn_dialog_ask_text(self, &question, text, on_pack_path_typed, NULL);
}

void bn_window_add_pack_actions(BnWindow *self)
{
    static const GActionEntry entries[] = {
        {.name = "open-pack", open_pack, "s"},      {.name = "choose-file", choose_file},
        {.name = "new-pack", show_new_pack_dialog}, {.name = "export-pack", export_pack},
        {.name = "install-pack", install_pack},     {.name = "pack-path", edit_pack_path},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
}
