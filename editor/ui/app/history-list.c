#include "ui/app/history-list.h"

#include "ui/widgets/item-list.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

struct _BnHistoryList {
    AdwBin parent_instance;
    BnHistory *history;
    GListStore *store;
};

G_DEFINE_FINAL_TYPE(BnHistoryList, bn_history_list, ADW_TYPE_BIN)

static void on_chosen(gpointer data, BnListItem *item)
{
    gtk_widget_activate_action(data, "win.go-to-step", "i", item->kind);
}

/* An item's kind is the position after its step, and its key is its style. */
static GtkWidget *create_row(BnListItem *item, GtkListItem *row, gpointer data)
{
    GtkWidget *box = bn_box_new(GTK_ORIENTATION_VERTICAL, 0,
                                bn_label_new(item->title, *item->key ? item->key : NULL),
                                *item->detail ? bn_label_new(item->detail, "origin") : NULL, NULL);
    gtk_widget_set_valign(box, GTK_ALIGN_CENTER);
    return bn_widget_set_accessible_name(box, item->title);
}

static void update_items(BnHistoryList *self)
{
    BnHistory *history = self->history;
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)) || bn_history_is_open(history))
        return;
    g_autoptr(GPtrArray) items = bn_items_new();
    const int position = bn_history_get_position(history);
    for (int step_count = bn_history_get_step_count(history); step_count >= 0; step_count--) {
        BnDocument *document =
            step_count > 0 ? bn_history_get_document(history, step_count - 1) : NULL;
        g_autofree char *file =
            document ? g_path_get_basename(bn_document_get_path(document)) : NULL;
        bn_items_add(items, step_count,
                     step_count == position  ? "heading"
                     : step_count > position ? "dim-label"
                                             : "",
                     step_count > 0 ? bn_history_get_label(history, step_count - 1) : _("Opened"),
                     file);
    }
    bn_list_store_update(self->store, items);
}

static void on_workspace_changed(BnHistoryList *self, const BnChangeSet *changes)
{
    if (bn_change_set_affects_content(changes))
        update_items(self);
}

static void bn_history_list_finalize(GObject *object)
{
    g_object_unref(BN_HISTORY_LIST(object)->history);
    G_OBJECT_CLASS(bn_history_list_parent_class)->finalize(object);
}

static void bn_history_list_class_init(BnHistoryListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = bn_history_list_finalize;
}

static void bn_history_list_init(BnHistoryList *self)
{
    self->store = g_list_store_new(BN_TYPE_LIST_ITEM);
    adw_bin_set_child(ADW_BIN(self), bn_scrolled_window_new(bn_item_list_new(
                                         _("Steps"), self->store, create_row, on_chosen, self)));
    g_signal_connect_after(self, "map", G_CALLBACK(update_items), NULL);
}

GtkWidget *bn_history_list_new(BnWorkspace *workspace)
{
    BnHistoryList *self = g_object_new(BN_TYPE_HISTORY_LIST, NULL);
    self->history = g_object_ref(bn_workspace_get_history(workspace));
    g_signal_connect_object(workspace, "changed", G_CALLBACK(on_workspace_changed), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
