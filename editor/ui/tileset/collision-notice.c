#include "ui/tileset/collision-notice.h"

#include "ui/widgets/template.h"

#include <glib/gi18n.h>

struct _BnCollisionNotice {
    GtkBox parent_instance;
    GtkLabel *message;
    GtkActionable *button;
};

G_DEFINE_FINAL_TYPE(BnCollisionNotice, bn_collision_notice, GTK_TYPE_BOX)

static void bn_collision_notice_class_init(BnCollisionNoticeClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(
        widget_class, "/org/ballonet/Ballonet/tileset/collision-notice.ui");
    gtk_widget_class_bind_template_child(widget_class, BnCollisionNotice, message);
    gtk_widget_class_bind_template_child(widget_class, BnCollisionNotice, button);
}

static void bn_collision_notice_init(BnCollisionNotice *self)
{
    bn_init_template(self);
}

GtkWidget *bn_collision_notice_new(const char *action)
{
    BnCollisionNotice *self = g_object_new(BN_TYPE_COLLISION_NOTICE, NULL);
    gtk_actionable_set_action_name(self->button, action);
    return GTK_WIDGET(self);
}

void bn_collision_notice_update(GtkWidget *notice, int tile_count)
{
    g_autofree char *text = g_strdup_printf(
        ngettext("%d tile has a collision shape, which battles ignore.",
                 "%d tiles have collision shapes, which battles ignore.", tile_count),
        tile_count);
    gtk_label_set_text(BN_COLLISION_NOTICE(notice)->message, text);
    gtk_widget_set_visible(notice, tile_count > 0);
}
