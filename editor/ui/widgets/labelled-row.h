/* A row of a dialog: a label, and a control that has the label's text as its tooltip and accessible
 * name. In a template, set the "label" property and add the control as the child. */
#pragma once

#include <gtk/gtk.h>

#define BN_TYPE_LABELLED_ROW (bn_labelled_row_get_type())
G_DECLARE_FINAL_TYPE(BnLabelledRow, bn_labelled_row, BN, LABELLED_ROW, GtkBox)

/* Returns a row that shows the plain text `label` and takes `control` as its child. */
GtkWidget *bn_labelled_row_new(const char *label, GtkWidget *control);
