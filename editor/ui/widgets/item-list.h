/* Items for list models, and list views that show them. */
#pragma once

#include "model/document/text-search.h"

#include <gtk/gtk.h>
#include <stdbool.h>

#define BN_TYPE_LIST_ITEM (bn_list_item_get_type())
G_DECLARE_FINAL_TYPE(BnListItem, bn_list_item, BN, LIST_ITEM, GObject)

/* Each list defines the meaning of the members. */
struct _BnListItem {
    GObject parent_instance;
    int kind;
    char *key;
    char *title;
    char *detail;
};

/* Appends an item with copies of the strings to `items`, which owns it, and returns it. `detail`
 * may be NULL. */
BnListItem *bn_items_add(GPtrArray *items, int kind, const char *key, const char *title,
                         const char *detail);
/* Returns an empty array that owns its BnListItem elements. The caller frees it. */
GPtrArray *bn_items_new(void);
/* Makes `store` contain `items`. Equal items at its start and end are retained, and so keep their
 * rows, selection and scroll position. */
void bn_list_store_update(GListStore *store, GPtrArray *items);

typedef GtkWidget *(*BnRowCreateFunc)(BnListItem *item, GtkListItem *row, gpointer data);
/* Returns a factory that calls `create_row` whenever a row is bound to a different item. The caller
 * owns it. */
GtkListItemFactory *bn_item_factory_new(BnRowCreateFunc create_row, gpointer data);

typedef void (*BnItemActivateFunc)(gpointer data, BnListItem *item);
/* Returns a list view that takes ownership of `store`. A single click or Enter calls
 * `on_activate_item`. */
GtkWidget *bn_item_list_new(const char *name, GListStore *store, BnRowCreateFunc create_row,
                            BnItemActivateFunc on_activate_item, gpointer data);
