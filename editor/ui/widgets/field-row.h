/* One field of a form: its label, and the control for its type.
 *
 * Signals:
 *   "edited" (const char *text)  the user entered `text`, or reset the field if it is NULL
 *   "dragging" (gboolean)        TRUE before the edits of one slider drag, and FALSE after them */
#pragma once

#include "ballonet/field.h"

#include <gtk/gtk.h>

#define BN_TYPE_FIELD_ROW (bn_field_row_get_type())
G_DECLARE_FINAL_TYPE(BnFieldRow, bn_field_row, BN, FIELD_ROW, GtkBox)

/* Returns a row for a shallow copy of `field`. With `has_choices` the control is a drop-down of the
 * values passed to bn_field_row_set_choices(). */
GtkWidget *bn_field_row_new(const BnField *field, bool has_choices);
/* Returns the row's copy of its field. */
const BnField *bn_field_row_get_field(BnFieldRow *self);
/* Returns the value last passed to bn_field_row_show(), which the row owns, or NULL. */
const char *bn_field_row_get_value(BnFieldRow *self);

/* Makes the drop-down offer copies of the NULL-terminated `values`. */
void bn_field_row_set_choices(BnFieldRow *self, const char *const *values);
/* Shows `value` without emitting "edited". `is_explicit` is false for an inherited or default
 * value. `origin` describes where the value comes from, or is NULL. */
void bn_field_row_show(BnFieldRow *self, const char *value, bool is_explicit, const char *origin);
/* Returns the row that has uncommitted text and the focus of `window`, or NULL. */
BnFieldRow *bn_field_row_find_pending(GtkWindow *window);
/* Emits "edited" for the uncommitted text, if there is any. */
void bn_field_row_commit_text(BnFieldRow *self);
/* Replaces the uncommitted text with the row's value. */
void bn_field_row_discard_text(BnFieldRow *self);
/* Hides the slider of a numeric field. */
void bn_field_row_hide_slider(BnFieldRow *self);
/* Makes the slider span `min` to `max`, or if they are equal, a range derived from the value. */
void bn_field_row_set_slider_range(BnFieldRow *self, double min, double max);
/* Adds `button` after the control. */
void bn_field_row_append(BnFieldRow *self, GtkWidget *button);
