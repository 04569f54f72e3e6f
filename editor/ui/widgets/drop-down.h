/* A GtkDropDown of plain strings, which ellipsizes them and has a search entry for long lists. */
#pragma once

#include <gtk/gtk.h>

/* Returns an empty drop-down with `name` as its tooltip and accessible name. */
GtkWidget *bn_drop_down_new(const char *name);
/* Gives a GtkDropDown from a template the empty model and the factories of bn_drop_down_new(). */
void bn_drop_down_configure(gpointer drop_down);
/* Replaces the items with copies of the NULL-terminated `texts`, unless they are equal. Keeps the
 * selection if `texts` contains it, and otherwise selects the first item. */
void bn_drop_down_set_items(gpointer drop_down, const char *const *texts);
/* Returns the selected text, which the drop-down owns, or NULL. */
const char *bn_drop_down_get_text(gpointer drop_down);
/* Selects `text`, and first appends it if it is not an item. */
void bn_drop_down_select(gpointer drop_down, const char *text);
