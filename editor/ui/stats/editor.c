/* The stat editor: a table for each kind of record, over all the stats of the packs. */

#include "ui/common/editor.h"
#include "io/tables/delimited.h"
#include "io/tables/stats.h"
#include "model/pack/contents.h"
#include "model/pack/reference-graph.h"
#include "model/stats/edits.h"
#include "ui/common/reference-dialogs.h"
#include "ui/stats/inspector.h"
#include "ui/stats/table.h"
#include "ui/stats/transfer.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/drop-down.h"
#include "ui/widgets/item-list.h"
#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(BnStatsEditor, bn_stats_editor, BN, STATS_EDITOR, BnEditor)

struct _BnStatsEditor {
    BnEditor parent_instance;
    BnKind kind;
    BnStatSheet *sheets[BN_STAT_KIND_COUNT]; /* Each is created when it is first shown. */
    BnStatTable *table;
    BnStatInspector *inspector;
    GtkDropDown *kinds;
    GtkEditable *search;
    GtkMenuButton *columns_button;
    GtkMenuButton *more_button;
    GtkWidget *uses_button;
    GArray *uses;
};

G_DEFINE_FINAL_TYPE(BnStatsEditor, bn_stats_editor, BN_TYPE_EDITOR)

static BnStatSheet *get_sheet(BnStatsEditor *self)
{
    if (!self->sheets[self->kind])
        self->sheets[self->kind] = bn_stat_sheet_new(bn_editor_get_workspace(self), self->kind);
    return self->sheets[self->kind];
}

static GStrv list_selected_ids(BnStatsEditor *self)
{
    const BnRect block = bn_stat_table_get_selection(self->table);
    g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
    for (int row = block.y; row < block.y + block.height; row++)
        g_strv_builder_add(ids, bn_stat_sheet_get_record(get_sheet(self), row)->id);
    return g_strv_builder_end(ids);
}

static const BnRecord *get_selected_record(BnStatsEditor *self)
{
    const BnRect block = bn_stat_table_get_selection(self->table);
    return block.height > 0 ? bn_stat_sheet_get_record(get_sheet(self), block.y) : NULL;
}

static void on_selection_changed(BnStatsEditor *self)
{
    g_auto(GStrv) ids = list_selected_ids(self);
    bn_stat_inspector_show(self->inspector, self->kind, (const char *const *)ids);
}

static void bn_stats_editor_refresh(BnEditor *editor)
{
    BnStatsEditor *self = BN_STATS_EDITOR(editor);
    bn_stat_sheet_update(get_sheet(self));
    bn_stat_table_show(self->table, get_sheet(self));
}

static void on_view_changed(BnStatsEditor *self)
{
    self->kind = gtk_drop_down_get_selected(self->kinds);
    bn_stat_sheet_update(get_sheet(self));
    bn_stat_sheet_filter(get_sheet(self), gtk_editable_get_text(self->search));
    bn_stat_table_show(self->table, get_sheet(self));
}

static void select_record(BnStatsEditor *self, const char *id)
{
    if (bn_stat_sheet_find_row(get_sheet(self), id) == BN_NONE)
        gtk_editable_set_text(self->search, "");
    bn_stat_table_select_cell(self->table, BN_NONE, bn_stat_sheet_find_row(get_sheet(self), id));
}

/* Shows and frees `error_message`, or else selects the record `id`. Either may be NULL. */
static void finish_edit(BnStatsEditor *self, char *error_message, const char *id)
{
    if (error_message)
        bn_show_toast(self, "%s", error_message);
    else if (id)
        select_record(self, id);
    gtk_widget_grab_focus(GTK_WIDGET(self->table));
    g_free(error_message);
}

/* `source_id` is the record to inherit from or to copy, depending on `answer`. */
static void on_record_named(gpointer data, const char *name, BnAnswer answer, const char *source_id)
{
    BnStatsEditor *self = data;
    BnWorkspace *workspace = bn_editor_get_workspace(self);
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(workspace);
    g_autofree char *stem = bn_derive_id_from_name(name);
    g_autofree char *id = bn_stat_find_unused_id(catalogue, self->kind, stem);
    const BnRecord *record = bn_catalogue_find(catalogue, self->kind, source_id);
    if (record && answer == BN_ANSWER_ACCEPT)
        finish_edit(self, bn_stat_duplicate(workspace, record, id, name), id);
    else
        finish_edit(self,
                    bn_stat_create(workspace, self->kind, id, name, record ? source_id : NULL), id);
}

static void create_record(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bn_dialog_ask_text(self, &(BnQuestion){_("New Record"), .accept = _("C_reate")},
                       _("New record"), on_record_named, NULL);
}

static void duplicate_record(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    const BnRecord *record = get_selected_record(self);
    g_autofree char *name = record ? g_strdup_printf(_("%s copy"), record->name) : NULL;
    const BnQuestion question = {_("Duplicate Record"),
                                 _("A copy has values of its own. One that inherits follows the "
                                   "original wherever it is not changed."),
                                 .other = _("_Inherit"), .accept = _("Co_py")};
    if (record)
        bn_dialog_ask_text(self, &question, name, on_record_named, record->id);
}

typedef struct {
    BnStatsEditor *editor;
    GStrv ids;
} Deletion;

static void on_delete_answered(BnAnswer answer, GtkWidget *extra, gpointer data)
{
    g_autofree Deletion *deletion = data;
    g_autoptr(BnStatsEditor) self = deletion->editor;
    g_auto(GStrv) ids = deletion->ids;
    if (answer != BN_ANSWER_DESTROY || !gtk_widget_get_root(GTK_WIDGET(self)))
        return;
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(bn_editor_get_workspace(self));
    char *error_message = NULL;
    bn_history_begin(bn_editor_get_history(self), _("Delete Records"));
    for (char **id = ids; *id && !error_message; id++) {
        /* A reload can remove a record while the dialog is open. */
        const BnRecord *record = bn_catalogue_find(catalogue, self->kind, *id);
        error_message = record ? bn_stat_delete(bn_editor_get_workspace(self), record) : NULL;
    }
    bn_history_end(bn_editor_get_history(self), !error_message);
    bn_stat_table_select_cell(self->table, BN_NONE, bn_stat_table_get_selection(self->table).y);
    finish_edit(self, error_message, NULL);
}

static void delete_records(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    BnStatsEditor *self = data;
    BnWorkspace *workspace = bn_editor_get_workspace(self);
    Deletion *deletion = g_new(Deletion, 1);
    *deletion = (Deletion){g_object_ref(self), list_selected_ids(self)};
    g_autoptr(GArray) dependents =
        bn_stat_find_dependents(workspace, self->kind, (const char *const *)deletion->ids);
    bn_dialog_confirm_delete(self, workspace, dependents, on_delete_answered, deletion);
}

static void on_use_activated(gpointer data, BnListItem *item)
{
    BnStatsEditor *self = data;
    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_last_child(self->uses_button)));
    bn_reveal_node(self, g_array_index(self->uses, BnReference, item->kind).node);
}

static GtkWidget *create_use_row(BnListItem *item, GtkListItem *row, gpointer data)
{
    return bn_widget_set_accessible_name(bn_box_new(GTK_ORIENTATION_HORIZONTAL, 8,
                                                    bn_label_new(item->title, NULL),
                                                    bn_label_new(item->detail, "dim-label"), NULL),
                                         item->key);
}

static void find_uses(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    BnStatsEditor *self = data;
    const BnRecord *record = get_selected_record(self);
    if (!record)
        return;
    g_clear_pointer(&self->uses, g_array_unref);
    self->uses = bn_references_find(bn_editor_get_workspace(self), self->kind,
                                    (const char *[]){record->id, NULL});
    if (self->uses->len == 0) {
        bn_show_toast(self, _("Nothing uses %s"), record->name);
        return;
    }
    g_autoptr(GPtrArray) items = bn_items_new();
    for (guint i = 0; i < self->uses->len; i++) {
        const BnNode *node = g_array_index(self->uses, BnReference, i).node;
        g_autofree char *title = bn_file_dup_title(
            bn_editor_get_workspace(self), bn_document_get_path(bn_node_get_document(node)));
        g_autofree char *detail = g_strjoin(" ", node->name, bn_node_get(node, "id"), NULL);
        g_autofree char *name = g_strjoin(" ", title, detail, NULL);
        bn_items_add(items, (int)i, name, title, detail);
    }
    GListStore *store = g_list_store_new(BN_TYPE_LIST_ITEM);
    bn_list_store_update(store, items);
    GtkWidget *list = bn_scrolled_window_new(
        bn_item_list_new(_("Uses"), store, create_use_row, on_use_activated, self));
    g_object_set(list, "width-request", 280, "max-content-height", 300, "propagate-natural-height",
                 TRUE, NULL);
    bn_popover_show(self->uses_button, list, NULL);
}

static void copy_cells(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autofree char *text = bn_stat_sheet_copy(
        get_sheet(self), bn_stat_table_get_selection(BN_STATS_EDITOR(self)->table));
    gdk_clipboard_set_text(gtk_widget_get_clipboard(self), text);
}

static void on_pasted(gpointer data, const char *text)
{
    BnStatsEditor *self = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) rows = bn_delimited_parse_clipboard(text, &error);
    finish_edit(
        self,
        rows ? bn_stat_sheet_paste(get_sheet(self), bn_stat_table_get_selection(self->table), rows)
             : g_strdup_printf(_("Cannot paste the text: %s"), error->message),
        NULL);
}

static void paste_cells(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bn_read_clipboard(self, on_pasted);
}

static void select_all_cells(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bn_stat_table_select_all(BN_STATS_EDITOR(self)->table);
}

static void sort_by_column(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    BnStatsEditor *self = data;
    bn_stat_sheet_sort(get_sheet(self), bn_stat_table_get_selection(self->table).x);
    bn_stat_table_select_cell(self->table, BN_NONE, 0);
}

static void on_export_chosen(const char *path, gpointer self)
{
    bn_stat_transfer_export(self, BN_STATS_EDITOR(self)->kind, path);
}

static void export_spreadsheet(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    g_autofree char *name = g_strconcat(bn_kind_get_plural(BN_STATS_EDITOR(self)->kind),
                                        bn_sheet_get_default_format()->suffix, NULL);
    bn_dialog_choose_file(self,
                          &(BnFileQuestion){GTK_FILE_CHOOSER_ACTION_SAVE, _("Export Spreadsheet"),
                                            .name = name, .pattern = "*.xlsx *.csv *.tsv"},
                          on_export_chosen);
}

static void on_import_chosen(const char *path, gpointer self)
{
    bn_stat_transfer_import(self, BN_STATS_EDITOR(self)->kind, path);
}

static void import_spreadsheet(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    bn_dialog_choose_file(self,
                          &(BnFileQuestion){GTK_FILE_CHOOSER_ACTION_OPEN, _("Import Spreadsheet"),
                                            .pattern = "*.xlsx *.csv *.tsv *.txt"},
                          on_import_chosen);
}

static void on_column_toggled(GtkCheckButton *check, BnStatColumn *column)
{
    column->is_visible = gtk_check_button_get_active(check);
}

static void create_column_chooser(GtkMenuButton *button, gpointer self)
{
    GArray *columns = bn_stat_sheet_get_all_columns(get_sheet(self));
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    /* Column 0, the id, is always visible. */
    for (guint i = 1; i < columns->len; i++) {
        BnStatColumn *column = &g_array_index(columns, BnStatColumn, i);
        GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", column->label, "active",
                                        column->is_visible, NULL);
        g_signal_connect(check, "toggled", G_CALLBACK(on_column_toggled), column);
        g_signal_connect_swapped(check, "toggled", G_CALLBACK(bn_stats_editor_refresh), self);
        gtk_box_append(GTK_BOX(box), check);
    }
    GtkWidget *list = bn_scrolled_window_new(box);
    g_object_set(list, "max-content-height", 400, "propagate-natural-height", TRUE, NULL);
    gtk_menu_button_set_popover(button, g_object_new(GTK_TYPE_POPOVER, "child", list, NULL));
}

static void add_commands(BnStatsEditor *self)
{
    static const BnEditorCommand commands[] = {
        {N_("Copy"), "stats.copy", "<Control>c"},
        {N_("Paste"), "stats.paste", "<Control>v"},
        {N_("Select the Column, Then All"), "stats.select-all", "<Control>a"},
        {N_("Sort by This Column"), "stats.sort", "<Control>r"},
        {N_("Export Spreadsheet…"), "stats.export", NULL},
        {N_("Import Spreadsheet…"), "stats.import", NULL},
    };
    static const BnEditorCommand toolbar_commands[] = {
        {N_("New Record…"), "stats.create", "Insert"},
        {N_("Duplicate Record…"), "stats.duplicate", "<Control>d"},
        {N_("Delete Records"), "stats.delete", "<Control>Delete"},
        {N_("Find Uses"), "stats.uses", "<Control>g"},
    };
    g_autoptr(GMenu) menu = g_menu_new();
    bn_editor_add_commands(self, self->table, toolbar_commands, G_N_ELEMENTS(toolbar_commands),
                           NULL);
    bn_editor_add_commands(self, self->table, commands, G_N_ELEMENTS(commands), menu);
    gtk_menu_button_set_menu_model(self->more_button, G_MENU_MODEL(menu));
}

/* Returns BN_STAT_KIND_COUNT for an element that is not a record. */
static BnKind get_record_kind(const BnNode *node)
{
    return bn_stat_kind_find_by_name(node ? node->name : NULL);
}

static void bn_stats_editor_build(BnEditor *editor)
{
    static const GActionEntry entries[] = {
        {.name = "create", create_record},      {.name = "duplicate", duplicate_record},
        {.name = "delete", delete_records},     {.name = "uses", find_uses},
        {.name = "copy", copy_cells},           {.name = "paste", paste_cells},
        {.name = "sort", sort_by_column},       {.name = "select-all", select_all_cells},
        {.name = "export", export_spreadsheet}, {.name = "import", import_spreadsheet},
    };
    BnStatsEditor *self = BN_STATS_EDITOR(editor);
    bn_add_actions(self, "stats", entries, G_N_ELEMENTS(entries));
    self->kind = get_record_kind(
                     bn_node_get_child(bn_document_get_root(bn_editor_get_document(self)), NULL)) %
                 BN_STAT_KIND_COUNT;
    const char *labels[BN_STAT_KIND_COUNT + 1] = {NULL};
    for (BnKind kind = 0; kind < BN_STAT_KIND_COUNT; kind++)
        labels[kind] = bn_kind_get_label(kind);
    bn_drop_down_configure(self->kinds);
    bn_drop_down_set_items(self->kinds, labels);
    gtk_drop_down_set_selected(self->kinds, self->kind);

    self->inspector = BN_STAT_INSPECTOR(bn_stat_inspector_new(bn_editor_get_workspace(self)));
    gtk_menu_button_set_create_popup_func(self->columns_button, create_column_chooser, self, NULL);
    add_commands(self);
    bn_editor_set_focus_target(self, self->table);
    bn_editor_set_inspector(self, GTK_WIDGET(self->inspector));
    g_signal_connect_object(self->kinds, "notify::selected", G_CALLBACK(on_view_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->search, "changed", G_CALLBACK(on_view_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_swapped(self->search, "activate", G_CALLBACK(gtk_widget_grab_focus),
                             self->table);
    g_signal_connect_swapped(self->table, "selected", G_CALLBACK(on_selection_changed), self);
    g_signal_connect_object(self->inspector, "renamed", G_CALLBACK(select_record), self,
                            G_CONNECT_SWAPPED);
}

static void bn_stats_editor_reveal(BnEditor *editor, BnNode *node)
{
    BnStatsEditor *self = BN_STATS_EDITOR(editor);
    g_autofree char *id = bn_record_dup_word(node, "id");
    if (!id || get_record_kind(node) == BN_STAT_KIND_COUNT)
        return;
    gtk_drop_down_set_selected(self->kinds, get_record_kind(node));
    finish_edit(self, NULL, id);
}

static void bn_stats_editor_finalize(GObject *object)
{
    BnStatsEditor *self = BN_STATS_EDITOR(object);
    for (BnKind kind = 0; kind < BN_STAT_KIND_COUNT; kind++)
        g_clear_pointer(&self->sheets[kind], bn_stat_sheet_free);
    g_clear_pointer(&self->uses, g_array_unref);
    G_OBJECT_CLASS(bn_stats_editor_parent_class)->finalize(object);
}

static void bn_stats_editor_class_init(BnStatsEditorClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    g_type_ensure(BN_TYPE_STAT_TABLE);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/ballonet/Ballonet/stats/editor.ui");
    gtk_widget_class_bind_template_child(widget_class, BnStatsEditor, kinds);
    gtk_widget_class_bind_template_child(widget_class, BnStatsEditor, search);
    gtk_widget_class_bind_template_child(widget_class, BnStatsEditor, uses_button);
    gtk_widget_class_bind_template_child(widget_class, BnStatsEditor, columns_button);
    gtk_widget_class_bind_template_child(widget_class, BnStatsEditor, more_button);
    gtk_widget_class_bind_template_child(widget_class, BnStatsEditor, table);
    G_OBJECT_CLASS(klass)->finalize = bn_stats_editor_finalize;
    BN_EDITOR_CLASS(klass)->build = bn_stats_editor_build;
    BN_EDITOR_CLASS(klass)->refresh = bn_stats_editor_refresh;
    BN_EDITOR_CLASS(klass)->reveal = bn_stats_editor_reveal;
}

static void bn_stats_editor_init(BnStatsEditor *self)
{
    bn_init_template(self);
}
