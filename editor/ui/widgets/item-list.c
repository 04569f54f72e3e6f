#include "ui/widgets/item-list.h"

#include "ui/widgets/widgets.h"

G_DEFINE_FINAL_TYPE(BnListItem, bn_list_item, G_TYPE_OBJECT)

typedef struct {
    BnRowCreateFunc create_row;
    gpointer data;
    GHashTable *bound_items; /* Maps each GtkListItem to the item that its child was created for. */
} FactoryContext;

typedef struct {
    BnItemActivateFunc on_activate_item;
    gpointer data;
} ActivationContext;

static void bn_list_item_finalize(GObject *object)
{
    BnListItem *self = BN_LIST_ITEM(object);
    g_free(self->key);
    g_free(self->title);
    g_free(self->detail);
    G_OBJECT_CLASS(bn_list_item_parent_class)->finalize(object);
}

static void bn_list_item_class_init(BnListItemClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = bn_list_item_finalize;
}

static void bn_list_item_init(BnListItem *self)
{
}

GPtrArray *bn_items_new(void)
{
    return g_ptr_array_new_with_free_func(g_object_unref);
}

BnListItem *bn_items_add(GPtrArray *items, int kind, const char *key, const char *title,
                         const char *detail)
{
    BnListItem *item = g_object_new(BN_TYPE_LIST_ITEM, NULL);
    item->kind = kind;
    item->key = g_strdup(key);
    item->title = g_utf8_make_valid(title, -1);
    item->detail = g_utf8_make_valid(detail ? detail : "", -1);
    g_ptr_array_add(items, item);
    return item;
}

static bool is_same_item(GListStore *store, guint position, const BnListItem *item)
{
    g_autoptr(BnListItem) current = g_list_model_get_item(G_LIST_MODEL(store), position);
    return current->kind == item->kind && g_str_equal(current->key, item->key) &&
           g_str_equal(current->title, item->title) && g_str_equal(current->detail, item->detail);
}

void bn_list_store_update(GListStore *store, GPtrArray *items)
{
    guint first = 0;
    guint store_end = g_list_model_get_n_items(G_LIST_MODEL(store));
    guint items_end = items->len;
    while (first < MIN(store_end, items_end) && is_same_item(store, first, items->pdata[first]))
        first++;
    while (first < MIN(store_end, items_end) &&
           is_same_item(store, store_end - 1, items->pdata[items_end - 1])) {
        store_end--;
        items_end--;
    }
    if (first < MAX(store_end, items_end))
        g_list_store_splice(store, first, store_end - first,
                            first < items_end ? items->pdata + first : NULL, items_end - first);
}

static void on_bind(GtkListItemFactory *factory, GtkListItem *row, const FactoryContext *context)
{
    BnListItem *item = gtk_list_item_get_item(row);
    /* A row is bound again when it is selected, and the widget under the pointer must remain. */
    if (g_hash_table_lookup(context->bound_items, row) == item)
        return;
    g_hash_table_insert(context->bound_items, row, g_object_ref(item));
    gtk_list_item_set_activatable(row, TRUE);
    gtk_list_item_set_child(row, context->create_row(item, row, context->data));
}

static void on_teardown(GtkListItemFactory *factory, GtkListItem *row,
                        const FactoryContext *context)
{
    g_hash_table_remove(context->bound_items, row);
}

static void free_factory_context(gpointer context, GClosure *closure)
{
    g_hash_table_unref(((FactoryContext *)context)->bound_items);
    g_free(context);
}

GtkListItemFactory *bn_item_factory_new(BnRowCreateFunc create_row, gpointer data)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    FactoryContext *context = g_new(FactoryContext, 1);
    *context =
        (FactoryContext){create_row, data, g_hash_table_new_full(NULL, NULL, NULL, g_object_unref)};
    g_signal_connect(factory, "teardown", G_CALLBACK(on_teardown), context);
    g_signal_connect_data(factory, "bind", G_CALLBACK(on_bind), context, free_factory_context, 0);
    return factory;
}

static void on_activate(GtkListView *list, guint position, const ActivationContext *context)
{
    g_autoptr(BnListItem) item =
        g_list_model_get_item(G_LIST_MODEL(gtk_list_view_get_model(list)), position);
    context->on_activate_item(context->data, item);
}

static void free_activation_context(gpointer context, GClosure *closure)
{
    g_free(context);
}

/* Until the next frame GTK leaves the focus in a removed row, where key events are lost. */
static void restore_focus(GtkWidget *list)
{
    GtkRoot *root = gtk_widget_get_root(list);
    GtkWidget *focus = root ? gtk_root_get_focus(root) : NULL;
    if (focus && !gtk_widget_get_root(focus) && !gtk_widget_grab_focus(list))
        gtk_root_set_focus(root, NULL);
}

GtkWidget *bn_item_list_new(const char *name, GListStore *store, BnRowCreateFunc create_row,
                            BnItemActivateFunc on_activate_item, gpointer data)
{
    GtkWidget *list =
        gtk_list_view_new(GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(store))),
                          bn_item_factory_new(create_row, data));
    gtk_list_view_set_single_click_activate(GTK_LIST_VIEW(list), TRUE);
    gtk_widget_add_css_class(list, "navigation-sidebar");
    gtk_widget_add_css_class(list, "items");
    const ActivationContext context = {on_activate_item, data};
    g_signal_connect_data(list, "activate", G_CALLBACK(on_activate),
                          g_memdup2(&context, sizeof context), free_activation_context, 0);
    g_signal_connect_object(store, "items-changed", G_CALLBACK(restore_focus), list,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    return bn_widget_set_accessible_name(list, name);
}
