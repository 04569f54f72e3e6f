/* The inspectors' form: one row for each field of a BnFormSource, with its unit, range and help. It
 * can edit several items at once, and then shows the values of the first. Call a show function
 * again after each change; the widgets of unchanged rows are reused. */
#pragma once

#include "model/stats/catalogue.h"
#include "ui/common/form-source.h"

#define BN_TYPE_FORM (bn_form_get_type())
G_DECLARE_FINAL_TYPE(BnForm, bn_form, BN, FORM, GtkBox)

GtkWidget *bn_form_new(BnWorkspace *workspace);
/* Sets the workspace of an instance from a template. Call it once, before any other function. */
void bn_form_set_workspace(BnForm *self, BnWorkspace *workspace);
/* Returns the workspace, without a new reference. */
BnWorkspace *bn_form_get_workspace(BnForm *self);

/* Shows the rows of a new `source`, and takes the caller's reference. NULL hides the form. */
void bn_form_set_source(BnForm *self, BnFormSource *source);
/* Returns the current source, without a new reference, or NULL. */
BnFormSource *bn_form_get_source(BnForm *self);
/* Calls bn_field_row_set_slider_range() on the row of `field_name`, if the form shows one. */
void bn_form_set_slider_range(BnForm *self, const char *field_name, double min, double max);

/* A NULL-terminated list of field names, valid until the end of the enclosing block. */
#define BN_FIELD_NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Shows the attributes of `count` elements that `table` describes, or hides the form if `count` is
 * 0. `hidden_fields` is a NULL-terminated list of field names to omit, or NULL. */
void bn_form_show_nodes(BnForm *self, const BnTable *table, BnNode *const *nodes, int count,
                        const char *const *hidden_fields);

typedef bool (*BnFieldPredicate)(const BnField *field, gconstpointer data);
/* As bn_form_show_nodes(), but shows the fields for which `is_visible` returns true. It is called
 * with `data`, and only before this function returns. */
void bn_form_show_nodes_filtered(BnForm *self, const BnTable *table, BnNode *const *nodes,
                                 int count, BnFieldPredicate is_visible, gconstpointer data);

typedef void (*BnRecordRenamedFunc)(gpointer data, const char *new_id);
/* Shows the stat records with the NULL-terminated `ids`, or hides the form if the first does not
 * exist. Calls `on_renamed` with `data` after the user changes the first record's id. */
void bn_form_show_records(BnForm *self, BnKind kind, const char *const *ids,
                          BnRecordRenamedFunc on_renamed, gpointer data);
