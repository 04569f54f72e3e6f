#include "ui/analysis/row-list.h"

/* A list model whose items have no data, since a row is identified by its position. */
#define BN_TYPE_ROW_MODEL (bn_row_model_get_type())
G_DECLARE_FINAL_TYPE(BnRowModel, bn_row_model, BN, ROW_MODEL, GObject)

struct _BnRowModel {
    GObject parent_instance;
    guint count;
    BnPage *page;
    const BnRowCallbacks *callbacks;
    GHashTable *bound_items; /* The GtkListItems that are bound. */
};

static GType get_item_type(GListModel *model)
{
    return G_TYPE_OBJECT;
}

static guint get_item_count(GListModel *model)
{
    return BN_ROW_MODEL(model)->count;
}

static gpointer create_item(GListModel *model, guint position)
{
    return position < BN_ROW_MODEL(model)->count ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static void init_list_model(GListModelInterface *model)
{
    model->get_item_type = get_item_type;
    model->get_n_items = get_item_count;
    model->get_item = create_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(BnRowModel, bn_row_model, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, init_list_model))

static void bn_row_model_finalize(GObject *object)
{
    g_hash_table_unref(BN_ROW_MODEL(object)->bound_items);
    G_OBJECT_CLASS(bn_row_model_parent_class)->finalize(object);
}

static void bn_row_model_class_init(BnRowModelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = bn_row_model_finalize;
}

static void bn_row_model_init(BnRowModel *self)
{
    self->bound_items = g_hash_table_new(NULL, NULL);
}

static void on_setup(BnRowModel *self, GtkListItem *item)
{
    gtk_list_item_set_child(item, self->callbacks->create(item));
}

static void fill_row(BnRowModel *self, GtkListItem *item)
{
    self->callbacks->fill(self->page, gtk_list_item_get_child(item),
                          (int)gtk_list_item_get_position(item));
}

static void on_bind(BnRowModel *self, GtkListItem *item)
{
    g_hash_table_add(self->bound_items, item);
    fill_row(self, item);
}

static void on_unbind(BnRowModel *self, GtkListItem *item)
{
    g_hash_table_remove(self->bound_items, item);
}

static void on_activate(BnRowModel *self, guint position)
{
    self->callbacks->activate(self->page, (int)position);
}

void bn_row_list_configure(GtkWidget *list, BnPage *page, const BnRowCallbacks *callbacks)
{
    BnRowModel *self = g_object_new(BN_TYPE_ROW_MODEL, NULL);
    self->page = page;
    self->callbacks = callbacks;
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    g_signal_connect_object(factory, "setup", G_CALLBACK(on_setup), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(factory, "bind", G_CALLBACK(on_bind), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(factory, "unbind", G_CALLBACK(on_unbind), self, G_CONNECT_SWAPPED);
    g_autoptr(GtkNoSelection) selection = gtk_no_selection_new(G_LIST_MODEL(self));
    g_object_set(list, "model", selection, "factory", factory, NULL);
    g_signal_connect_object(list, "activate", G_CALLBACK(on_activate), self, G_CONNECT_SWAPPED);
}

void bn_row_list_set_count(GtkWidget *list, int row_count)
{
    GtkNoSelection *selection = GTK_NO_SELECTION(gtk_list_view_get_model(GTK_LIST_VIEW(list)));
    BnRowModel *self = BN_ROW_MODEL(gtk_no_selection_get_model(selection));
    const guint previous_count = self->count;
    const guint retained_count = MIN(previous_count, (guint)row_count);
    self->count = row_count;
    /* Rows that stay are filled in place, which keeps the scroll position and the focus. */
    g_list_model_items_changed(G_LIST_MODEL(self), retained_count, previous_count - retained_count,
                               row_count - retained_count);
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, self->bound_items);
    for (gpointer item; g_hash_table_iter_next(&iter, &item, NULL);)
        fill_row(self, item);
}
