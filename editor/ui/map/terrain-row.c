#include "ui/map/terrain-row.h"

#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

struct _BnTerrainRow {
    GtkListBoxRow parent_instance;
    BnNode *set;
    int colour;
    char *heading;
    GtkBox *box;
    GtkLabel *label;
};

G_DEFINE_FINAL_TYPE(BnTerrainRow, bn_terrain_row, GTK_TYPE_LIST_BOX_ROW)

static void bn_terrain_row_finalize(GObject *object)
{
    BnTerrainRow *self = BN_TERRAIN_ROW(object);
    g_clear_pointer(&self->set, bn_node_unref);
    g_free(self->heading);
    G_OBJECT_CLASS(bn_terrain_row_parent_class)->finalize(object);
}

static void bn_terrain_row_class_init(BnTerrainRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/ballonet/Ballonet/map/terrain-row.ui");
    gtk_widget_class_bind_template_child(widget_class, BnTerrainRow, box);
    gtk_widget_class_bind_template_child(widget_class, BnTerrainRow, label);
    G_OBJECT_CLASS(klass)->finalize = bn_terrain_row_finalize;
}

static void bn_terrain_row_init(BnTerrainRow *self)
{
    bn_init_template(self);
}

GtkWidget *bn_terrain_row_new(BnNode *set, int colour, GtkWidget *thumbnail, const char *name,
                              const char *heading)
{
    BnTerrainRow *self = g_object_new(BN_TYPE_TERRAIN_ROW, NULL);
    self->set = bn_node_ref(set);
    self->colour = colour;
    self->heading = g_strdup(heading);
    gtk_box_prepend(self->box, thumbnail);
    gtk_label_set_text(self->label, name);
    return bn_widget_set_accessible_name(self, name);
}

BnNode *bn_terrain_row_get_set(BnTerrainRow *self)
{
    return self->set;
}

int bn_terrain_row_get_colour(BnTerrainRow *self)
{
    return self->colour;
}

void bn_terrain_row_update_header(GtkListBoxRow *row, GtkListBoxRow *previous, gpointer data)
{
    const char *heading = BN_TERRAIN_ROW(row)->heading;
    if (!heading || gtk_list_box_row_get_header(row))
        return;
    GtkWidget *header = bn_label_new(heading, "caption-heading");
    g_object_set(header, "margin-start", 6, "margin-top", 4, "margin-bottom", 2, NULL);
    gtk_list_box_row_set_header(row, header);
}
