#include "ui/scene/inspector.h"

#include "ballonet/battle.h"
#include "model/schema/elements.h"
#include "ui/common/form.h"
#include "ui/widgets/drop-down.h"
#include "ui/widgets/template.h"

#include <glib/gi18n.h>

struct _BnSceneInspector {
    AdwBin parent_instance;
    GtkBox *unit_section;
    GtkLabel *unit_title;
    GtkBox *scene_section;
    GtkDropDown *order_selector;
    BnForm *unit_form;
    BnForm *order_form;
    BnForm *scene_form;
    BnForm *side_form;
    bool updating;
};

G_DEFINE_FINAL_TYPE(BnSceneInspector, bn_scene_inspector, ADW_TYPE_BIN)

static bool is_order_field_visible(const BnField *field, gconstpointer kind)
{
    return !g_str_equal(field->name, "unit") &&
           bn_order_uses_field(*(const BnOrderKind *)kind, field);
}

/* Makes the X and Y sliders span the map, or follow their values if `map` is NULL. */
static void set_position_range(BnForm *form, const BnMap *map)
{
    const BnRect area = map ? map->area : (BnRect){0};
    bn_form_set_slider_range(form, "x", area.x, area.x + area.width);
    bn_form_set_slider_range(form, "y", area.y, area.y + area.height);
}

static void show_order_list(BnSceneInspector *self, const BnSceneSession *session)
{
    g_autoptr(GPtrArray) orders = bn_scene_session_list_orders(session);
    g_autoptr(GPtrArray) titles = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    for (guint i = 0; i < orders->len; i++) {
        const BnOrder order = bn_order_read(orders->pdata[i]);
        g_ptr_array_add(titles,
                        g_strdup_printf(_("%u. %s at %g s"), i + 1,
                                        bn_order_get_descriptor(order.kind)->name,
                                        round(10.0 * order.tick / BN_TICKS_PER_SECOND) / 10));
    }
    if (titles->len == 0)
        g_ptr_array_add(titles, g_strdup(_("None")));
    guint selected_index = 0;
    g_ptr_array_find(orders, session->order, &selected_index);
    self->updating = true;
    bn_drop_down_set_items(self->order_selector, (const char *const *)titles->pdata);
    gtk_drop_down_set_selected(self->order_selector, selected_index);
    self->updating = false;
}

static void show_order(BnSceneInspector *self, const BnSceneSession *session)
{
    if (!session->order) {
        bn_form_show_nodes(self->order_form, &bn_order_table, NULL, 0, NULL);
        return;
    }
    const BnOrderKind kind = bn_order_read(session->order).kind;
    bn_form_show_nodes_filtered(self->order_form, &bn_order_table, &session->order, 1,
                                is_order_field_visible, &kind);
    set_position_range(self->order_form, bn_order_has_position(kind) ? session->layout->map : NULL);
}

static void show_unit(BnSceneInspector *self, const BnSceneSession *session)
{
    const bool is_ship = bn_node_is(session->unit, "ship");
    g_autofree char *title = g_strdup_printf(is_ship ? _("Ship %g") : _("Troop %g"),
                                             bn_record_get_number(session->unit, "id", 0));
    gtk_label_set_text(self->unit_title, title);
    bn_form_show_nodes(self->unit_form, is_ship ? &bn_scene_ship_table : &bn_scene_troop_table,
                       &session->unit, 1,
                       session->layout->view == BN_VIEW_TOP ? BN_FIELD_NAMES("id")
                                                            : BN_FIELD_NAMES("id", "heading"));
    set_position_range(self->unit_form, session->layout->map);
    show_order_list(self, session);
    show_order(self, session);
}

static void show_scene(BnSceneInspector *self, const BnSceneSession *session)
{
    BnNode *root = bn_document_get_root(session->document);
    BnNode *side = bn_scene_session_get_side(session);
    bn_form_show_nodes(self->scene_form, &bn_element_get(BN_ELEMENT_SCENE)->table, &root, 1, NULL);
    bn_form_show_nodes(self->side_form, &bn_element_get(BN_ELEMENT_SIDE)->table, &side,
                       side != NULL, NULL);
}

void bn_scene_inspector_show(BnSceneInspector *self, const BnSceneSession *session)
{
    gtk_widget_set_visible(GTK_WIDGET(self->unit_section), session->unit != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->scene_section), !session->unit);
    if (session->unit)
        show_unit(self, session);
    else
        show_scene(self, session);
}

static void on_order_selected(BnSceneInspector *self)
{
    if (!self->updating)
        gtk_widget_activate_action(GTK_WIDGET(self), "scene.select-order", "u",
                                   gtk_drop_down_get_selected(self->order_selector));
}

static void bn_scene_inspector_class_init(BnSceneInspectorClass *klass)
{
    g_type_ensure(BN_TYPE_FORM);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/ballonet/Ballonet/scene/inspector.ui");
    gtk_widget_class_bind_template_child(widget_class, BnSceneInspector, unit_section);
    gtk_widget_class_bind_template_child(widget_class, BnSceneInspector, unit_title);
    gtk_widget_class_bind_template_child(widget_class, BnSceneInspector, scene_section);
    gtk_widget_class_bind_template_child(widget_class, BnSceneInspector, order_selector);
    gtk_widget_class_bind_template_child(widget_class, BnSceneInspector, unit_form);
    gtk_widget_class_bind_template_child(widget_class, BnSceneInspector, order_form);
    gtk_widget_class_bind_template_child(widget_class, BnSceneInspector, scene_form);
    gtk_widget_class_bind_template_child(widget_class, BnSceneInspector, side_form);
}

static void bn_scene_inspector_init(BnSceneInspector *self)
{
    bn_init_template(self);
    bn_drop_down_configure(self->order_selector);
    gtk_widget_set_hexpand(GTK_WIDGET(self->order_selector), TRUE);
    g_signal_connect_object(self->order_selector, "notify::selected", G_CALLBACK(on_order_selected),
                            self, G_CONNECT_SWAPPED);
}

BnSceneInspector *bn_scene_inspector_new(BnWorkspace *workspace)
{
    BnSceneInspector *self = g_object_new(BN_TYPE_SCENE_INSPECTOR, NULL);
    bn_form_set_workspace(self->unit_form, workspace);
    bn_form_set_workspace(self->order_form, workspace);
    bn_form_set_workspace(self->scene_form, workspace);
    bn_form_set_workspace(self->side_form, workspace);
    return self;
}
