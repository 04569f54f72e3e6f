#pragma once

#include <gtk/gtk.h>

/* Keeps the window's keyboard focus on a shown widget. GTK 4.8 can leave it on one that is hidden
 * or removed, such as an item of a closed submenu, and then discards every key, accelerators
 * included. The focus returns to where it was before a popover opened, or else `focus_default`
 * moves it. */
void bn_guard_focus(GtkWindow *window, void (*focus_default)(GtkWindow *window));
