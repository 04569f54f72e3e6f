#include "ui/tileset/new-dialog.h"

#include "io/pack/map-import.h"
#include "model/map/tileset-edits.h"
#include "model/project/file-edits.h"
#include "ui/common/new-dialogs.h"
#include "ui/tileset/panel.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

struct _BnNewTilesetForm {
    GtkBox parent_instance;
    GtkWidget *parent;
    BnWorkspace *workspace;
    BnFileChosenFunc on_created;
    char *image_path; /* NULL for a collection. */
    GtkEditable *name;
    GtkLabel *image_label;
    GtkWidget *tile_width;
    GtkWidget *tile_height;
    GtkWidget *margin;
    GtkWidget *spacing;
};

G_DEFINE_FINAL_TYPE(BnNewTilesetForm, bn_new_tileset_form, GTK_TYPE_BOX)

static void on_answered(BnAnswer answer, GtkWidget *form, gpointer data)
{
    const BnNewTilesetForm *self = data;
    if (answer != BN_ANSWER_ACCEPT || !gtk_widget_get_root(self->parent))
        return;
    g_autoptr(GError) error = NULL;
    g_autofree char *path = bn_file_find_unused_path(self->workspace, BN_DOCUMENT_TILESET,
                                                     gtk_editable_get_text(self->name));
    g_autofree char *image =
        self->image_path ? bn_import_image(self->workspace, path, self->image_path, &error) : NULL;
    if (error) {
        bn_show_toast(self->parent, "%s", error->message);
        return;
    }
    BnHistory *history = bn_workspace_get_history(self->workspace);
    BnNode *root = bn_tileset_create(
        gtk_editable_get_text(self->name), path, image, bn_integer_spin_get_value(self->tile_width),
        bn_integer_spin_get_value(self->tile_height), bn_integer_spin_get_value(self->margin),
        bn_integer_spin_get_value(self->spacing));
    bn_history_begin(history, _("New Tileset"));
    bn_workspace_create(self->workspace, path, root);
    bn_tileset_update_dimensions(self->workspace, root);
    self->on_created(path, self->parent);
    bn_history_commit(history);
}

static void on_image_chosen(const char *path, gpointer data)
{
    BnNewTilesetForm *self = data;
    g_autofree char *name = g_filename_display_basename(path);
    g_free(self->image_path);
    self->image_path = g_strdup(path);
    gtk_label_set_text(self->image_label, name);
}

static void on_image_clicked(BnNewTilesetForm *self)
{
    bn_dialog_choose_file(self,
                          &(BnFileQuestion){GTK_FILE_CHOOSER_ACTION_OPEN, _("Choose an Image"),
                                            NULL, NULL, BN_TILE_IMAGES},
                          on_image_chosen);
}

static void bn_new_tileset_form_finalize(GObject *object)
{
    BnNewTilesetForm *self = BN_NEW_TILESET_FORM(object);
    g_clear_object(&self->parent);
    g_clear_object(&self->workspace);
    g_free(self->image_path);
    G_OBJECT_CLASS(bn_new_tileset_form_parent_class)->finalize(object);
}

static void bn_new_tileset_form_class_init(BnNewTilesetFormClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/ballonet/Ballonet/tileset/new-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, BnNewTilesetForm, name);
    gtk_widget_class_bind_template_child(widget_class, BnNewTilesetForm, image_label);
    gtk_widget_class_bind_template_child(widget_class, BnNewTilesetForm, tile_width);
    gtk_widget_class_bind_template_child(widget_class, BnNewTilesetForm, tile_height);
    gtk_widget_class_bind_template_child(widget_class, BnNewTilesetForm, margin);
    gtk_widget_class_bind_template_child(widget_class, BnNewTilesetForm, spacing);
    gtk_widget_class_bind_template_callback(widget_class, on_image_clicked);
    G_OBJECT_CLASS(klass)->finalize = bn_new_tileset_form_finalize;
}

static void bn_new_tileset_form_init(BnNewTilesetForm *self)
{
    bn_init_template(self);
    GtkWidget *spins[] = {self->tile_width, self->tile_height, self->margin, self->spacing};
    for (size_t i = 0; i < G_N_ELEMENTS(spins); i++)
        gtk_adjustment_set_upper(gtk_spin_button_get_adjustment(GTK_SPIN_BUTTON(spins[i])),
                                 BN_MAP_MAX_TILE_SIZE);
}

void bn_ask_for_tileset(gpointer parent, BnWorkspace *workspace, BnFileChosenFunc on_created)
{
    BnNewTilesetForm *self = g_object_new(BN_TYPE_NEW_TILESET_FORM, NULL);
    self->parent = g_object_ref(parent);
    self->workspace = g_object_ref(workspace);
    self->on_created = on_created;
    bn_dialog_ask(parent,
                  &(BnQuestion){.heading = _("New Tileset"),
                                .body = _("An image is cut into tiles. With none, the tileset is a "
                                          "collection, to which you add an image for each tile."),
                                .extra = GTK_WIDGET(self),
                                .accept = _("C_reate")},
                  on_answered, self);
}

static void open_file(const char *path, gpointer parent)
{
    gtk_widget_activate_action(parent, "win.open", "s", path);
}

void bn_show_new_tileset_dialog(gpointer parent, BnWorkspace *workspace)
{
    bn_ask_for_tileset(parent, workspace, open_file);
}
