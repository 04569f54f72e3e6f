#include "ui/map/layer-row.h"

#include "model/map/attributes.h"
#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define INDENT_PIXELS 12
#define MAX_INDENT_DEPTH 8

struct _BnLayerRow {
    GtkListBoxRow parent_instance;
    BnNode *node;
    GtkImage *icon;
    GtkLabel *label;
    GtkButton *visibility_button;
    GtkButton *lock_button;
};

G_DEFINE_FINAL_TYPE(BnLayerRow, bn_layer_row, GTK_TYPE_LIST_BOX_ROW)

static guint toggled_signal;

static void on_button_clicked(GtkButton *button, BnLayerRow *self)
{
    g_signal_emit(self, toggled_signal, 0, button == self->lock_button);
}

static void bn_layer_row_finalize(GObject *object)
{
    BnLayerRow *self = BN_LAYER_ROW(object);
    g_clear_pointer(&self->node, bn_node_unref);
    G_OBJECT_CLASS(bn_layer_row_parent_class)->finalize(object);
}

static void bn_layer_row_class_init(BnLayerRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/ballonet/Ballonet/map/layer-row.ui");
    gtk_widget_class_bind_template_child(widget_class, BnLayerRow, icon);
    gtk_widget_class_bind_template_child(widget_class, BnLayerRow, label);
    gtk_widget_class_bind_template_child(widget_class, BnLayerRow, visibility_button);
    gtk_widget_class_bind_template_child(widget_class, BnLayerRow, lock_button);
    G_OBJECT_CLASS(klass)->finalize = bn_layer_row_finalize;
    toggled_signal = g_signal_new("toggled", BN_TYPE_LAYER_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

static void bn_layer_row_init(BnLayerRow *self)
{
    bn_init_template(self);
    g_signal_connect(self->visibility_button, "clicked", G_CALLBACK(on_button_clicked), self);
    g_signal_connect(self->lock_button, "clicked", G_CALLBACK(on_button_clicked), self);
}

GtkWidget *bn_layer_row_new(const BnLayer *layer)
{
    static const char *const icons[] = {"view-grid-symbolic", "bn-polygon-symbolic",
                                        "insert-image-symbolic", "folder-symbolic"};
    BnLayerRow *self = g_object_new(BN_TYPE_LAYER_ROW, NULL);
    self->node = bn_node_ref(layer->node);
    g_object_set(self->icon, "icon-name", icons[layer->kind], "margin-start",
                 6 + MIN(layer->depth, MAX_INDENT_DEPTH) * INDENT_PIXELS, NULL);
    return GTK_WIDGET(self);
}

BnNode *bn_layer_row_get_node(BnLayerRow *self)
{
    return self->node;
}

static void update_button(GtkButton *button, const char *icon, const char *tooltip, bool is_default)
{
    gtk_button_set_icon_name(button, icon);
    gtk_widget_set_opacity(bn_widget_set_accessible_name_and_tooltip(button, tooltip),
                           is_default ? 0.45 : 1);
}

void bn_layer_row_update(BnLayerRow *self, const BnLayer *layer)
{
    const char *name = bn_node_get(layer->node, "name") ? bn_node_get(layer->node, "name") : "";
    const bool visible = bn_tmx_read_flag(layer->node, "visible", true, NULL);
    const bool locked = bn_tmx_read_flag(layer->node, "locked", false, NULL);
    g_autofree char *visibility_tooltip =
        g_strdup_printf(visible ? _("Hide %s") : _("Show %s"), name);
    g_autofree char *lock_tooltip = g_strdup_printf(locked ? _("Unlock %s") : _("Lock %s"), name);
    bn_widget_set_accessible_name(self, name);
    gtk_label_set_text(self->label, name);
    gtk_widget_set_opacity(GTK_WIDGET(self->label), layer->visible ? 1 : 0.5);
    update_button(self->visibility_button,
                  visible ? "view-reveal-symbolic" : "view-conceal-symbolic", visibility_tooltip,
                  visible);
    update_button(self->lock_button, locked ? "changes-prevent-symbolic" : "changes-allow-symbolic",
                  lock_tooltip, !locked);
}
