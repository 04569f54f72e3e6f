#include "ui/map/resize-form.h"

#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

struct _BnMapResizeForm {
    GtkBox parent_instance;
    GtkWidget *width;
    GtkWidget *height;
    GtkDropDown *anchor; /* The items are a 3 by 3 grid, in row order. */
};

G_DEFINE_FINAL_TYPE(BnMapResizeForm, bn_map_resize_form, GTK_TYPE_BOX)

static void bn_map_resize_form_class_init(BnMapResizeFormClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/ballonet/Ballonet/map/resize-form.ui");
    gtk_widget_class_bind_template_child(widget_class, BnMapResizeForm, width);
    gtk_widget_class_bind_template_child(widget_class, BnMapResizeForm, height);
    gtk_widget_class_bind_template_child(widget_class, BnMapResizeForm, anchor);
}

static void bn_map_resize_form_init(BnMapResizeForm *self)
{
    bn_init_template(self);
}

static void init_side_spin(GtkWidget *spin, int value)
{
    gtk_spin_button_set_range(GTK_SPIN_BUTTON(spin), 1, BN_MAP_MAX_SIDE);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), value);
}

GtkWidget *bn_map_resize_form_new(BnRect area)
{
    BnMapResizeForm *self = g_object_new(BN_TYPE_MAP_RESIZE_FORM, NULL);
    init_side_spin(self->width, area.width);
    init_side_spin(self->height, area.height);
    return GTK_WIDGET(self);
}

BnRect bn_map_resize_form_get_area(BnMapResizeForm *self, BnRect current_area)
{
    const int width = bn_integer_spin_get_value(self->width);
    const int height = bn_integer_spin_get_value(self->height);
    const int anchor = (int)gtk_drop_down_get_selected(self->anchor);
    return (BnRect){current_area.x + (current_area.width - width) * (anchor % 3) / 2,
                    current_area.y + (current_area.height - height) * (anchor / 3) / 2, width,
                    height};
}
