#include "ui/widgets/icon-button.h"

#include "ui/widgets/widgets.h"

struct _BnIconButton {
    GtkButton parent_instance;
};

struct _BnIconToggle {
    GtkToggleButton parent_instance;
};

G_DEFINE_FINAL_TYPE(BnIconButton, bn_icon_button, GTK_TYPE_BUTTON)
G_DEFINE_FINAL_TYPE(BnIconToggle, bn_icon_toggle, GTK_TYPE_TOGGLE_BUTTON)

static void on_tooltip_changed(GtkWidget *button)
{
    if (!bn_widget_has_name(button) && gtk_widget_get_tooltip_text(button))
        bn_widget_set_accessible_name(button, gtk_widget_get_tooltip_text(button));
}

static void init_flat_button(gpointer button)
{
    g_object_set(button, "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE,
                 NULL);
    g_signal_connect(button, "notify::tooltip-text", G_CALLBACK(on_tooltip_changed), NULL);
}

static void bn_icon_button_class_init(BnIconButtonClass *klass)
{
}

static void bn_icon_button_init(BnIconButton *self)
{
    init_flat_button(self);
}

static void bn_icon_toggle_class_init(BnIconToggleClass *klass)
{
}

static void bn_icon_toggle_init(BnIconToggle *self)
{
    init_flat_button(self);
}

static GtkWidget *create_button(GType type, const char *icon, const char *name, const char *action)
{
    GtkWidget *button = g_object_new(type, "icon-name", icon, NULL);
    if (action)
        gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
    return bn_widget_set_accessible_name_and_tooltip(button, name);
}

GtkWidget *bn_icon_button_new(const char *icon, const char *name, const char *action)
{
    return create_button(BN_TYPE_ICON_BUTTON, icon, name, action);
}

GtkWidget *bn_icon_toggle_new(const char *icon, const char *name, const char *action)
{
    return create_button(BN_TYPE_ICON_TOGGLE, icon, name, action);
}

GtkWidget *bn_menu_button_new(const char *icon, const char *name, GMenuModel *menu)
{
    GtkWidget *button = create_button(GTK_TYPE_MENU_BUTTON, icon, name, NULL);
    gtk_menu_button_set_menu_model(GTK_MENU_BUTTON(button), menu);
    init_flat_button(button);
    return button;
}
