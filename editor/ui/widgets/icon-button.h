/* Flat buttons that show only an icon and do not take the focus when clicked. In a template, set
 * "icon-name" and "tooltip-text"; the first tooltip also becomes the accessible name. */
#pragma once

#include <gtk/gtk.h>

#define BN_TYPE_ICON_BUTTON (bn_icon_button_get_type())
G_DECLARE_FINAL_TYPE(BnIconButton, bn_icon_button, BN, ICON_BUTTON, GtkButton)

#define BN_TYPE_ICON_TOGGLE (bn_icon_toggle_get_type())
G_DECLARE_FINAL_TYPE(BnIconToggle, bn_icon_toggle, BN, ICON_TOGGLE, GtkToggleButton)

/* Returns a button with `name` as its tooltip and accessible name. `action` is a detailed action
 * name such as "ship.tool::erase", or NULL. */
GtkWidget *bn_icon_button_new(const char *icon, const char *name, const char *action);
/* Returns a toggle button. The parameters are those of bn_icon_button_new(). */
GtkWidget *bn_icon_toggle_new(const char *icon, const char *name, const char *action);
/* Returns a flat button that opens `menu`, with `name` as its tooltip and accessible name. */
GtkWidget *bn_menu_button_new(const char *icon, const char *name, GMenuModel *menu);
