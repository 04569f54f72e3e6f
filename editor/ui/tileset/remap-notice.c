#include "ui/tileset/remap-notice.h"

#include "model/map/tileset-edits.h"
#include "model/map/tileset-remap.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

struct _BnRemapNotice {
    GtkBox parent_instance;
    BnWorkspace *workspace;
    BnNode *image; /* The <image> element of the tileset that needs a remap. */
    GtkLabel *message;
    GtkButton *remap_button;
};

G_DEFINE_FINAL_TYPE(BnRemapNotice, bn_remap_notice, GTK_TYPE_BOX)

static char *keep_tile_ids(BnWorkspace *workspace, BnNode *image)
{
    bn_tileset_accept_size(workspace, image->parent);
    return NULL;
}

static const BnProblemFix keep_fix = {N_("Keep Tile Ids"), keep_tile_ids};

static void apply_fix(BnRemapNotice *notice, const BnProblemFix *fix)
{
    /* The edit refreshes the notice, and may destroy it. */
    g_autoptr(BnRemapNotice) self = g_object_ref(notice);
    g_autoptr(BnNode) image = bn_node_ref(self->image);
    g_autofree char *error_message =
        bn_problem_apply_fix(&(BnProblem){.node = image, .fix = fix}, self->workspace);
    bn_show_error_toast(self, error_message);
}

static void on_remap_clicked(BnRemapNotice *self)
{
    apply_fix(self, &bn_tileset_remap_fix);
}

static void on_keep_clicked(BnRemapNotice *self)
{
    apply_fix(self, &keep_fix);
}

static void bn_remap_notice_finalize(GObject *object)
{
    BnRemapNotice *self = BN_REMAP_NOTICE(object);
    g_clear_pointer(&self->image, bn_node_unref);
    g_clear_object(&self->workspace);
    G_OBJECT_CLASS(bn_remap_notice_parent_class)->finalize(object);
}

static void bn_remap_notice_class_init(BnRemapNoticeClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bn_remap_notice_finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/ballonet/Ballonet/tileset/remap-notice.ui");
    gtk_widget_class_bind_template_child(widget_class, BnRemapNotice, message);
    gtk_widget_class_bind_template_child(widget_class, BnRemapNotice, remap_button);
    gtk_widget_class_bind_template_callback(widget_class, on_remap_clicked);
    gtk_widget_class_bind_template_callback(widget_class, on_keep_clicked);
}

static void bn_remap_notice_init(BnRemapNotice *self)
{
    bn_init_template(self);
    gtk_button_set_label(self->remap_button, _(bn_tileset_remap_fix.label));
    bn_widget_set_accessible_name(self->remap_button, _(bn_tileset_remap_fix.label));
}

GtkWidget *bn_remap_notice_new(BnWorkspace *workspace)
{
    BnRemapNotice *self = g_object_new(BN_TYPE_REMAP_NOTICE, NULL);
    self->workspace = g_object_ref(workspace);
    return GTK_WIDGET(self);
}

void bn_remap_notice_update(GtkWidget *notice, const BnTileset *tileset)
{
    const bool needs_remap = tileset && bn_tileset_needs_remap(tileset);
    gtk_widget_set_visible(notice, needs_remap);
    if (!needs_remap)
        return;
    g_autofree char *text = g_strdup_printf(
        tileset->columns > tileset->declared_columns
            ? _("The image of “%s” grew from %d to %d columns, which moves tiles and their rules.")
            : _("The image of “%s” shrank from %d to %d columns, which moves tiles and their "
                "rules. Remapping removes the tiles that were cut off."),
        tileset->name, tileset->declared_columns, tileset->columns);
    BnRemapNotice *self = BN_REMAP_NOTICE(notice);
    gtk_label_set_text(self->message, text);
    g_clear_pointer(&self->image, bn_node_unref);
    self->image = bn_node_ref(bn_node_get_child(tileset->node, "image"));
}
