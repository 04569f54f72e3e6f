/* Drives a GtkListView from a row count. It creates widgets only for visible rows. */
#pragma once

#include "ui/analysis/page.h"

typedef struct {
    /* Returns the widget for `item`, whose position is the row's index while it is bound. */
    GtkWidget *(*create)(GtkListItem *item);
    void (*fill)(BnPage *page, GtkWidget *row, int index);
    void (*activate)(BnPage *page, int index);
} BnRowCallbacks;

/* Sets the model and factory of `list`, a GtkListView in `page`. `callbacks` must be static. */
void bn_row_list_configure(GtkWidget *list, BnPage *page, const BnRowCallbacks *callbacks);
/* Sets the number of rows, and fills the visible ones again. */
void bn_row_list_set_count(GtkWidget *list, int row_count);
