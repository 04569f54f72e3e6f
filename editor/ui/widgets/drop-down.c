#include "ui/widgets/drop-down.h"

#include "ui/widgets/widgets.h"

#define MAX_ITEMS_WITHOUT_SEARCH 12

static void on_setup(GtkListItemFactory *factory, GtkListItem *row, gpointer max_width_chars)
{
    GtkWidget *label = bn_label_new("", NULL);
    gtk_label_set_max_width_chars(GTK_LABEL(label), GPOINTER_TO_INT(max_width_chars));
    gtk_widget_set_hexpand(label, TRUE);
    gtk_list_item_set_child(row, label);
}

/* A row is bound again as the pointer enters it, so its label must stay. */
static void on_bind(GtkListItemFactory *factory, GtkListItem *row)
{
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(row)),
                       gtk_string_object_get_string(gtk_list_item_get_item(row)));
}

static GtkListItemFactory *create_label_factory(int max_width_chars)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(on_setup), GINT_TO_POINTER(max_width_chars));
    g_signal_connect(factory, "bind", G_CALLBACK(on_bind), NULL);
    return factory;
}

void bn_drop_down_configure(gpointer drop_down)
{
    g_autoptr(GtkStringList) model = gtk_string_list_new(NULL);
    g_autoptr(GtkExpression) expression =
        gtk_property_expression_new(GTK_TYPE_STRING_OBJECT, NULL, "string");
    g_autoptr(GtkListItemFactory) button_factory = create_label_factory(11);
    g_autoptr(GtkListItemFactory) list_factory = create_label_factory(40);
    gtk_drop_down_set_expression(drop_down, expression);
    g_object_set(drop_down, "model", model, "factory", button_factory, "list-factory", list_factory,
                 NULL);
    /* The labels expand, which must not propagate unless the caller asks for it. */
    gtk_widget_set_hexpand(drop_down, gtk_widget_get_hexpand(drop_down));
}

GtkWidget *bn_drop_down_new(const char *name)
{
    GtkWidget *drop_down = gtk_drop_down_new(NULL, NULL);
    bn_drop_down_configure(drop_down);
    return bn_widget_set_accessible_name_and_tooltip(drop_down, name);
}

static guint find_text(GtkStringList *list, const char *text)
{
    guint position = 0;
    while (gtk_string_list_get_string(list, position) &&
           g_strcmp0(gtk_string_list_get_string(list, position), text) != 0)
        position++;
    return position;
}

void bn_drop_down_set_items(gpointer drop_down, const char *const *texts)
{
    GtkStringList *list = GTK_STRING_LIST(gtk_drop_down_get_model(drop_down));
    guint common_count = 0;
    while (texts[common_count] &&
           g_strcmp0(gtk_string_list_get_string(list, common_count), texts[common_count]) == 0)
        common_count++;
    const guint count = g_list_model_get_n_items(G_LIST_MODEL(list));
    if (!texts[common_count] && common_count == count)
        return;
    g_autofree char *selected_text = g_strdup(bn_drop_down_get_text(drop_down));
    gtk_string_list_splice(list, common_count, count - common_count, texts + common_count);
    const guint position = find_text(list, selected_text);
    gtk_drop_down_set_selected(drop_down,
                               gtk_string_list_get_string(list, position) ? position : 0);
    gtk_drop_down_set_enable_search(
        drop_down, gtk_string_list_get_string(list, MAX_ITEMS_WITHOUT_SEARCH) != NULL);
}

const char *bn_drop_down_get_text(gpointer drop_down)
{
    GtkStringObject *item = gtk_drop_down_get_selected_item(drop_down);
    return item ? gtk_string_object_get_string(item) : NULL;
}

void bn_drop_down_select(gpointer drop_down, const char *text)
{
    GtkStringList *list = GTK_STRING_LIST(gtk_drop_down_get_model(drop_down));
    const guint position = find_text(list, text);
    if (!gtk_string_list_get_string(list, position))
        gtk_string_list_append(list, text);
    gtk_drop_down_set_selected(drop_down, position);
}
