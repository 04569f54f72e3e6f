#include "ui/widgets/banner.h"

#include "ui/widgets/widgets.h"

GtkWidget *bn_banner_new(GtkWidget *sibling, const char *name, const char *button_label,
                         const char *action)
{
    GtkWidget *banner = g_object_new(GTK_TYPE_BOX, "spacing", 12, "visible", FALSE,
                                     "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT, NULL);
    GtkWidget *message = bn_widget_set_accessible_name(bn_paragraph_new("", NULL), name);
    gtk_widget_set_hexpand(message, TRUE);
    gtk_widget_add_css_class(banner, "notice");
    gtk_box_append(GTK_BOX(banner), message);
    if (action)
        gtk_box_append(GTK_BOX(banner),
                       g_object_new(GTK_TYPE_BUTTON, "label", button_label, "action-name", action,
                                    "valign", GTK_ALIGN_CENTER, NULL));
    gtk_box_insert_child_after(GTK_BOX(gtk_widget_get_parent(sibling)), banner, sibling);
    return banner;
}

void bn_banner_set_text(GtkWidget *banner, const char *text)
{
    g_autofree char *valid_text = g_utf8_make_valid(text ? text : "", -1);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(banner)), valid_text);
    gtk_widget_set_visible(banner, text != NULL);
}
