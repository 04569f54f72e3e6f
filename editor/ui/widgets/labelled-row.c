#include "ui/widgets/labelled-row.h"

#include "ui/widgets/widgets.h"

struct _BnLabelledRow {
    GtkBox parent_instance;
    GtkLabel *label;
};

enum { PROP_LABEL = 1 };

static void append_control(BnLabelledRow *self, gpointer control)
{
    gtk_box_append(GTK_BOX(self), bn_widget_set_accessible_name_and_tooltip(
                                      control, gtk_label_get_text(self->label)));
}

static void bn_labelled_row_add_child(GtkBuildable *buildable, GtkBuilder *builder, GObject *child,
                                      const char *type)
{
    append_control(BN_LABELLED_ROW(buildable), GTK_WIDGET(child));
}

static void bn_labelled_row_buildable_init(GtkBuildableIface *iface)
{
    iface->add_child = bn_labelled_row_add_child;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(BnLabelledRow, bn_labelled_row, GTK_TYPE_BOX,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_BUILDABLE,
                                                    bn_labelled_row_buildable_init))

static void bn_labelled_row_set_property(GObject *object, guint id, const GValue *value,
                                         GParamSpec *spec)
{
    gtk_label_set_text(BN_LABELLED_ROW(object)->label, g_value_get_string(value));
}

static void bn_labelled_row_class_init(BnLabelledRowClass *klass)
{
    G_OBJECT_CLASS(klass)->set_property = bn_labelled_row_set_property;
    g_object_class_install_property(
        G_OBJECT_CLASS(klass), PROP_LABEL,
        g_param_spec_string("label", NULL, NULL, "",
                            G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
}

static void bn_labelled_row_init(BnLabelledRow *self)
{
    self->label = GTK_LABEL(bn_label_new("", NULL));
    gtk_widget_set_hexpand(GTK_WIDGET(self->label), TRUE);
    gtk_box_set_spacing(GTK_BOX(self), 6);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->label));
}

GtkWidget *bn_labelled_row_new(const char *label, GtkWidget *control)
{
    BnLabelledRow *self = g_object_new(BN_TYPE_LABELLED_ROW, "label", label, NULL);
    append_control(self, control);
    return GTK_WIDGET(self);
}
