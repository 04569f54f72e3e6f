/* The map editor's list of layers, topmost first. */
#include "ui/map/editor-private.h"

#include "model/map/layer-edits.h"
#include "ui/map/layer-row.h"
#include "ui/widgets/actions.h"

#include <glib/gi18n.h>

static BnNode *get_row_layer(GtkListBoxRow *row)
{
    return bn_layer_row_get_node(BN_LAYER_ROW(row));
}

static void on_row_toggled(BnLayerRow *row, gboolean is_lock, BnMapEditor *self)
{
    bn_map_layer_toggle(self, bn_layer_row_get_node(row), is_lock);
}

static void on_row_selected(GtkListBox *list, GtkListBoxRow *row, BnMapEditor *self)
{
    if (!row || self->updating)
        return;
    bn_map_session_cancel(self->session);
    bn_map_session_set_layer(self->session, get_row_layer(row));
    bn_map_editor_update(self);
}

/* A click returns the focus to the canvas; arrow keys leave it in the list. */
static void on_row_activated(BnMapEditor *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

/* Returns the row at the start of the drag or, with `at_end`, at its current position. */
static GtkListBoxRow *get_dragged_row(GtkGestureDrag *gesture, BnMapEditor *self, bool at_end)
{
    double start;
    double offset = 0;
    gtk_gesture_drag_get_start_point(gesture, NULL, &start);
    if (at_end)
        gtk_gesture_drag_get_offset(gesture, NULL, &offset);
    const int height = gtk_widget_get_height(GTK_WIDGET(self->layers));
    return gtk_list_box_get_row_at_y(self->layers, (int)CLAMP(start + offset, 0, height - 1));
}

static void on_drag_update(GtkGestureDrag *gesture, double x, double y, BnMapEditor *self)
{
    GtkListBoxRow *row = get_dragged_row(gesture, self, true);
    gtk_list_box_drag_unhighlight_row(self->layers);
    if (row && row != get_dragged_row(gesture, self, false))
        gtk_list_box_drag_highlight_row(self->layers, row);
}

/* A layer moves past the row that it is dropped on, or into it where that is a group. */
static void on_drag_end(GtkGestureDrag *gesture, double x, double y, BnMapEditor *self)
{
    GtkListBoxRow *from = get_dragged_row(gesture, self, false);
    GtkListBoxRow *to = get_dragged_row(gesture, self, true);
    gtk_list_box_drag_unhighlight_row(self->layers);
    if (!from || !to || from == to || !bn_map_editor_begin(self, _("Move Layer")))
        return;
    const bool enters_group =
        bn_node_is(get_row_layer(to), "group") && get_row_layer(from)->parent != get_row_layer(to);
    bn_layer_move_next_to(bn_editor_get_history(self), get_row_layer(from), get_row_layer(to),
                          y < 0 && !enters_group);
    bn_map_session_set_layer(self->session, get_row_layer(from));
    bn_map_editor_commit(self);
}

static void append_row(BnMapEditor *self, const BnLayer *layer)
{
    GtkWidget *row = bn_layer_row_new(layer);
    g_signal_connect_object(row, "toggled", G_CALLBACK(on_row_toggled), self, 0);
    gtk_list_box_append(self->layers, row);
}

/* Appends the layers from `first` up to `end` to `order`: topmost first, and each group before its
 * children. */
static void append_in_display_order(const BnLayer *first, const BnLayer *end, GPtrArray *order)
{
    for (const BnLayer *layer = end; layer > first;) {
        if ((--layer)->depth != first->depth)
            continue;
        g_ptr_array_add(order, (gpointer)layer);
        append_in_display_order(layer + 1, end, order);
        end = layer;
    }
}

void bn_map_layers_update(BnMapEditor *self)
{
    const BnMap *map = self->session->map;
    g_autoptr(GPtrArray) order = g_ptr_array_new();
    g_autoptr(GString) key = g_string_new(NULL);
    append_in_display_order(map->layers, map->layers + map->layer_count, order);
    for (int i = 0; i < map->layer_count; i++)
        g_string_append_printf(key, "%p %d ", (void *)map->layers[i].node, map->layers[i].depth);
    if (g_strcmp0(key->str, self->layer_list_key) != 0) {
        g_free(self->layer_list_key);
        self->layer_list_key = g_strdup(key->str);
        for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->layers, 0));)
            gtk_list_box_remove(self->layers, GTK_WIDGET(row));
        for (guint i = 0; i < order->len; i++)
            append_row(self, order->pdata[i]);
    }
    for (guint i = 0; i < order->len; i++) {
        GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->layers, (int)i);
        bn_layer_row_update(BN_LAYER_ROW(row), order->pdata[i]);
        if (get_row_layer(row) == self->session->layer)
            gtk_list_box_select_row(self->layers, row);
    }
}

void bn_map_layers_build(BnMapEditor *self)
{
    bn_map_layer_commands_build(self);
    g_signal_connect_object(self->layers, "row-selected", G_CALLBACK(on_row_selected), self, 0);
    g_signal_connect_object(self->layers, "row-activated", G_CALLBACK(on_row_activated), self,
                            G_CONNECT_SWAPPED);
    gpointer drag = bn_add_controller(self->layers, gtk_gesture_drag_new());
    g_signal_connect_object(drag, "drag-update", G_CALLBACK(on_drag_update), self, 0);
    g_signal_connect_object(drag, "drag-end", G_CALLBACK(on_drag_end), self, 0);
    bn_add_shortcut(self->layers, "F2", "map.rename-layer");
    bn_add_shortcut(self->layers, "Delete", "map.remove-layer");
}
