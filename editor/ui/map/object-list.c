#include "ui/map/editor-private.h"

#include "model/map/objects.h"
#include "ui/widgets/drop-down.h"

#include <glib/gi18n.h>

/* Item 0 selects no object. */
static void on_object_chosen(BnMapEditor *self)
{
    const guint index = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->object_list)) - 1;
    if (self->updating || self->session->gesture)
        return;
    if (self->listed_objects && index < self->listed_objects->len)
        bn_map_editor_reveal_object(self,
                                    g_array_index(self->listed_objects, BnMapObject, index).node);
    else
        bn_map_session_select_none(self->session);
    bn_map_editor_update(self);
}

static void populate_object_list(BnMapEditor *self, const GArray *objects)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    g_ptr_array_add(names, g_strdup_printf(ngettext("Choose among %u object",
                                                    "Choose among %u objects", objects->len),
                                           objects->len));
    for (guint i = 0; i < objects->len; i++) {
        const BnMapObject *object = &g_array_index(objects, BnMapObject, i);
        g_ptr_array_add(
            names,
            g_strjoin(" ", bn_node_get(object->node, "id") ? bn_node_get(object->node, "id") : "",
                      *object->name ? object->name : object->class_name, NULL));
    }
    bn_drop_down_set_items(self->object_list, (const char *const *)names->pdata);
}

void bn_map_object_list_update(BnMapEditor *self)
{
    const BnMapSession *session = self->session;
    const BnLayer *layer = bn_map_session_get_layer(session);
    g_autoptr(GArray) previous = self->listed_objects;
    self->listed_objects = layer && layer->objects ? g_array_ref(layer->objects) : NULL;
    gtk_widget_set_visible(self->object_list,
                           self->listed_objects && self->listed_objects->len > 0);
    if (!self->listed_objects)
        return;
    if (self->listed_objects != previous)
        populate_object_list(self, self->listed_objects);
    const BnMapObject *single_object =
        session->objects->len == 1 ? bn_layer_find_object(layer, session->objects->pdata[0]) : NULL;
    gtk_drop_down_set_selected(
        GTK_DROP_DOWN(self->object_list),
        single_object ? 1 + (single_object - (BnMapObject *)self->listed_objects->data) : 0);
}

void bn_map_object_list_build(BnMapEditor *self)
{
    bn_drop_down_configure(self->object_list);
    g_signal_connect_object(self->object_list, "notify::selected", G_CALLBACK(on_object_chosen),
                            self, G_CONNECT_SWAPPED);
}
