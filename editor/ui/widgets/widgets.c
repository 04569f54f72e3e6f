#include "ui/widgets/widgets.h"

#include <adwaita.h>
#include <glib/gi18n.h>

GtkWidget *bn_widget_set_accessible_name(gpointer widget, const char *name)
{
    gtk_accessible_update_property(widget, GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    gtk_widget_set_name(widget, name);
    return widget;
}

GtkWidget *bn_widget_set_accessible_name_and_tooltip(gpointer widget, const char *name)
{
    gtk_widget_set_tooltip_text(widget, name);
    return bn_widget_set_accessible_name(widget, name);
}

bool bn_widget_has_name(GtkWidget *widget)
{
    return !g_str_equal(gtk_widget_get_name(widget), G_OBJECT_TYPE_NAME(widget));
}

GtkWidget *bn_text_button_new(const char *label, const char *tooltip, const char *action)
{
    return bn_widget_set_accessible_name(g_object_new(GTK_TYPE_BUTTON, "label", label,
                                                      "tooltip-text", tooltip, "action-name",
                                                      action, "focus-on-click", FALSE, NULL),
                                         label);
}

GtkWidget *bn_label_new(const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "ellipsize",
                                    PANGO_ELLIPSIZE_END, NULL);
    if (style)
        gtk_widget_add_css_class(label, style);
    return label;
}

GtkWidget *bn_paragraph_new(const char *text, const char *style)
{
    GtkWidget *label = bn_label_new(text, style);
    g_object_set(label, "ellipsize", PANGO_ELLIPSIZE_NONE, "wrap", TRUE, "wrap-mode",
                 PANGO_WRAP_WORD_CHAR, NULL);
    return label;
}

GtkWidget *bn_heading_new(const char *text)
{
    GtkWidget *label = bn_label_new(text, "heading");
    gtk_widget_set_margin_top(label, 10);
    gtk_widget_set_margin_bottom(label, 2);
    return label;
}

GtkWidget *bn_box_new(GtkOrientation orientation, int spacing, ...)
{
    GtkWidget *box = gtk_box_new(orientation, spacing);
    va_list children;
    va_start(children, spacing);
    for (GtkWidget *child; (child = va_arg(children, GtkWidget *));)
        gtk_box_append(GTK_BOX(box), child);
    va_end(children);
    return box;
}

void bn_box_clear(gpointer box)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(box));)
        gtk_box_remove(box, child);
}

GtkWidget *bn_toolbar_new(void)
{
    GtkWidget *bar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    gtk_widget_add_css_class(bar, "tools");
    return bar;
}

GtkWidget *bn_scrolled_window_new(GtkWidget *child)
{
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", child, "hscrollbar-policy",
                        GTK_POLICY_NEVER, "vexpand", TRUE, NULL);
}

GtkWidget *bn_inspector_new(gpointer first, ...)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_add_css_class(box, "inspector");
    va_list children;
    va_start(children, first);
    for (GtkWidget *child = first; child; child = va_arg(children, GtkWidget *))
        gtk_box_append(GTK_BOX(box), child);
    va_end(children);
    return bn_scrolled_window_new(box);
}

GtkWidget *bn_search_entry_new(const char *name)
{
    return bn_widget_set_accessible_name_and_tooltip(
        g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Search"), NULL), name);
}

GtkWidget *bn_integer_spin_new(int min, int max, int value)
{
    GtkWidget *spin = gtk_spin_button_new_with_range(min, max, 1);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), value);
    return spin;
}

int bn_integer_spin_get_value(GtkWidget *spin)
{
    gtk_spin_button_update(GTK_SPIN_BUTTON(spin));
    return gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(spin));
}

GtkWidget *bn_empty_view_new(const char *icon, const char *title, const char *description)
{
    g_autofree char *markup = g_markup_escape_text(description, -1);
    GtkWidget *page = g_object_new(ADW_TYPE_STATUS_PAGE, "icon-name", icon, "title", title,
                                   "description", markup, "vexpand", TRUE, NULL);
    gtk_widget_add_css_class(page, "compact");
    return page;
}

GtkWidget *bn_line_list_new(const char *const *lines)
{
    g_autofree char *joined = g_strjoinv("\n", (char **)lines);
    g_autofree char *text = g_utf8_make_valid(joined, -1);
    GtkWidget *view = g_object_new(GTK_TYPE_TEXT_VIEW, "editable", FALSE, "cursor-visible", FALSE,
                                   "focusable", FALSE, "wrap-mode", GTK_WRAP_WORD_CHAR,
                                   "left-margin", 6, "top-margin", 6, NULL);
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(GTK_TEXT_VIEW(view)), text, -1);
    GtkWidget *scrolled = bn_scrolled_window_new(bn_widget_set_accessible_name(view, _("Details")));
    g_object_set(scrolled, "has-frame", TRUE, "width-request", 420, "height-request", 200, NULL);
    return scrolled;
}

static void unparent_popover(gpointer popover)
{
    gtk_widget_unparent(popover);
    g_object_unref(popover);
}

static void on_popover_closed(GtkWidget *popover)
{
    /* Deferred, because the selected item is activated after the popover closes. */
    g_idle_add_once(unparent_popover, g_object_ref(popover));
}

GtkPopover *bn_popover_show(gpointer parent, GtkWidget *child, const GdkRectangle *anchor)
{
    GtkPopover *popover = g_object_new(GTK_TYPE_POPOVER, "child", child, NULL);
    gtk_widget_set_parent(GTK_WIDGET(popover), parent);
    gtk_popover_set_pointing_to(popover, anchor);
    g_signal_connect(popover, "closed", G_CALLBACK(on_popover_closed), NULL);
    g_signal_connect_object(parent, "destroy", G_CALLBACK(gtk_widget_unparent), popover,
                            G_CONNECT_SWAPPED);
    gtk_popover_popup(popover);
    return popover;
}

void bn_snapshot_pixels(GtkWidget *widget, GtkSnapshot *snapshot, cairo_format_t format,
                        void (*draw)(cairo_t *cr, int width, int height, gpointer widget))
{
    const int width = gtk_widget_get_width(widget);
    const int height = gtk_widget_get_height(widget);
    const int scale_factor = gtk_widget_get_scale_factor(widget);
    if (width <= 0 || height <= 0)
        return;
    cairo_surface_t *pixels =
        cairo_image_surface_create(format, width * scale_factor, height * scale_factor);
    cairo_surface_set_device_scale(pixels, scale_factor, scale_factor);
    cairo_t *cr = cairo_create(pixels);
    draw(cr, width, height, widget);
    cairo_destroy(cr);

    cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height));
    cairo_set_source_surface(cr, pixels, 0, 0);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(pixels);
}

GdkRGBA bn_get_theme_colour(gpointer widget, const char *name)
{
    GdkRGBA colour = {0, 0, 0, 1};
    gtk_style_context_lookup_color(gtk_widget_get_style_context(widget), name, &colour);
    return colour;
}
