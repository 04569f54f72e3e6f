#include "ui/widgets/template.h"

#include "ui/widgets/canvas.h"
#include "ui/widgets/icon-button.h"
#include "ui/widgets/labelled-row.h"
#include "ui/widgets/source-view.h"
#include "ui/widgets/widgets.h"

void bn_set_accessible_labels(GtkWidget *widget)
{
    if (bn_widget_has_name(widget))
        gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       gtk_widget_get_name(widget), -1);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        bn_set_accessible_labels(child);
}

void bn_init_template(gpointer widget)
{
    g_type_ensure(BN_TYPE_CANVAS);
    g_type_ensure(BN_TYPE_ICON_BUTTON);
    g_type_ensure(BN_TYPE_ICON_TOGGLE);
    g_type_ensure(BN_TYPE_LABELLED_ROW);
    g_type_ensure(BN_TYPE_SOURCE_VIEW);
    gtk_widget_init_template(widget);
    bn_set_accessible_labels(widget);
}
