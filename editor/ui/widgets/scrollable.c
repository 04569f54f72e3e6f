#include "ui/widgets/scrollable.h"

#include <math.h>

typedef struct {
    GtkAdjustment *adjustments[2]; /* Indexed by GtkOrientation. */
} BnScrollablePrivate;

enum { PROP_HADJUSTMENT = 1, PROP_VADJUSTMENT, PROP_HSCROLL_POLICY, PROP_VSCROLL_POLICY };

G_DEFINE_ABSTRACT_TYPE_WITH_CODE(BnScrollable, bn_scrollable, GTK_TYPE_WIDGET,
                                 G_ADD_PRIVATE(BnScrollable)
                                     G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

static GtkAdjustment **get_adjustments(gconstpointer self)
{
    BnScrollablePrivate *priv = bn_scrollable_get_instance_private((BnScrollable *)self);
    return priv->adjustments;
}

void bn_scrollable_configure(gpointer self, double step, double page_fraction)
{
    for (GtkOrientation axis = GTK_ORIENTATION_HORIZONTAL; axis <= GTK_ORIENTATION_VERTICAL;
         axis++) {
        GtkAdjustment *adjustment = get_adjustments(self)[axis];
        const double page_size = gtk_widget_get_size(self, axis);
        const double content_size =
            BN_SCROLLABLE_GET_CLASS(self)->get_content_size(self, axis, gtk_widget_get_width(self));
        gtk_adjustment_configure(adjustment, gtk_adjustment_get_value(adjustment), 0,
                                 MAX(content_size, page_size), step, page_size * page_fraction,
                                 page_size);
    }
}

double bn_scrollable_get_offset(gconstpointer self, GtkOrientation orientation)
{
    return floor(gtk_adjustment_get_value(get_adjustments(self)[orientation]));
}

void bn_scrollable_reveal(gpointer self, GtkOrientation orientation, double start, double end)
{
    gtk_adjustment_clamp_page(get_adjustments(self)[orientation], start, end);
}

static void on_value_changed(BnScrollable *self)
{
    gtk_widget_queue_draw(GTK_WIDGET(self));
    if (BN_SCROLLABLE_GET_CLASS(self)->offset_changed)
        BN_SCROLLABLE_GET_CLASS(self)->offset_changed(self);
}

/* The scrolled window chooses its scrollbars from the natural size. If the adjustments contradict
 * that during allocation, GTK 4.8 leaves an ancestor unallocated, and does not draw it. */
static void bn_scrollable_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                  int *minimum, int *natural, int *minimum_baseline,
                                  int *natural_baseline)
{
    const int width = orientation == GTK_ORIENTATION_VERTICAL ? for_size : 0;
    const double size = BN_SCROLLABLE_GET_CLASS(widget)->get_content_size(BN_SCROLLABLE(widget),
                                                                          orientation, width);
    *natural = (int)MIN(size, G_MAXINT / 2);
}

static void bn_scrollable_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    if (id <= PROP_VADJUSTMENT)
        g_value_set_object(value, get_adjustments(object)[id - PROP_HADJUSTMENT]);
    else
        g_value_set_enum(value, GTK_SCROLL_NATURAL);
}

static void bn_scrollable_set_property(GObject *object, guint id, const GValue *value,
                                       GParamSpec *spec)
{
    if (id > PROP_VADJUSTMENT)
        return;
    GtkAdjustment **member = &get_adjustments(object)[id - PROP_HADJUSTMENT];
    g_autoptr(GtkAdjustment) previous = *member;
    GtkAdjustment *adjustment = g_value_get_object(value);
    if (previous)
        g_signal_handlers_disconnect_by_data(previous, object);
    *member = g_object_ref_sink(adjustment ? adjustment : gtk_adjustment_new(0, 0, 0, 0, 0, 0));
    g_signal_connect_object(*member, "value-changed", G_CALLBACK(on_value_changed), object,
                            G_CONNECT_SWAPPED);
}

static void bn_scrollable_finalize(GObject *object)
{
    g_clear_object(&get_adjustments(object)[GTK_ORIENTATION_HORIZONTAL]);
    g_clear_object(&get_adjustments(object)[GTK_ORIENTATION_VERTICAL]);
    G_OBJECT_CLASS(bn_scrollable_parent_class)->finalize(object);
}

static void bn_scrollable_class_init(BnScrollableClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    object_class->get_property = bn_scrollable_get_property;
    object_class->set_property = bn_scrollable_set_property;
    object_class->finalize = bn_scrollable_finalize;
    GTK_WIDGET_CLASS(klass)->measure = bn_scrollable_measure;
    g_object_class_override_property(object_class, PROP_HADJUSTMENT, "hadjustment");
    g_object_class_override_property(object_class, PROP_VADJUSTMENT, "vadjustment");
    g_object_class_override_property(object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
    g_object_class_override_property(object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
}

static void bn_scrollable_init(BnScrollable *self)
{
}
