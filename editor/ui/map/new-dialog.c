#include "ui/map/new-dialog.h"

#include "io/pack/map-import.h"
#include "model/map/generator.h"
#include "model/project/file-edits.h"
#include "render/map/guides.h"
#include "ui/common/new-dialogs.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

/* A larger map is too slow to generate at each keystroke. */
#define MAX_PREVIEW_CELLS (400 * 400)

struct _BnNewMapForm {
    GtkBox parent_instance;
    GtkWidget *parent;
    BnWorkspace *workspace;
    BnMapRenderer *renderer;
    BnMapGeneratorOptions options; /* Those of the preview. */
    GtkEditable *name;
    GtkWidget *kind;
    GtkWidget *width;
    GtkWidget *height;
    GtkWidget *seed;
    GtkWidget *preview;
};

G_DEFINE_FINAL_TYPE(BnNewMapForm, bn_new_map_form, GTK_TYPE_BOX)

static BnMapGeneratorOptions read_options(const BnNewMapForm *self)
{
    const guint kind = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->kind));
    return (BnMapGeneratorOptions){
        kind % 2 ? BN_VIEW_TOP : BN_VIEW_SIDE, bn_integer_spin_get_value(self->width),
        bn_integer_spin_get_value(self->height), kind < 2, bn_integer_spin_get_value(self->seed)};
}

static char *find_default_tileset(const BnNewMapForm *self, BnView view)
{
    return bn_content_find(self->workspace, BN_DOCUMENT_TILESET,
                           view == BN_VIEW_SIDE ? "side" : "top");
}

static void draw_preview(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const BnNewMapForm *self = data;
    const BnMapGeneratorOptions options = self->options;
    g_autofree char *source = find_default_tileset(self, options.view);
    if (!source)
        return;
    g_autoptr(BnTileset) tileset = bn_tileset_open(self->workspace, source);
    g_autoptr(BnDocument) document =
        bn_document_new(source, bn_map_generate(&options, source, tileset));
    g_autoptr(BnMap) map = bn_map_get(self->workspace, document);
    const BnBounds box = bn_geometry_get_box(&map->geometry, map->area);
    const double scale = MIN(width / box.right, height / box.bottom);
    cairo_translate(cr, (int)(width - box.right * scale) / 2.0,
                    (int)(height - box.bottom * scale) / 2.0);
    cairo_scale(cr, scale, scale);
    bn_map_draw_backdrop(cr, map);
    bn_map_draw(self->renderer, cr, map, &(BnMapStyle){0});
}

static void on_options_changed(BnNewMapForm *self)
{
    self->options = read_options(self);
    gtk_widget_set_sensitive(self->seed, self->options.generated);
    gtk_widget_set_child_visible(self->preview,
                                 self->options.width * self->options.height <= MAX_PREVIEW_CELLS);
    gtk_widget_queue_draw(self->preview);
}

static void on_answered(BnAnswer answer, GtkWidget *form, gpointer data)
{
    const BnNewMapForm *self = data;
    if (answer != BN_ANSWER_ACCEPT)
        return;
    const BnMapGeneratorOptions options = read_options(self);
    BnHistory *history = bn_workspace_get_history(self->workspace);
    g_autoptr(GError) error = NULL;
    g_autofree char *path = bn_file_find_unused_path(self->workspace, BN_DOCUMENT_MAP,
                                                     gtk_editable_get_text(self->name));
    g_autofree char *source = find_default_tileset(self, options.view);
    bn_history_begin(history, _("New Map"));
    g_autofree char *imported_path =
        source ? bn_import_tileset(self->workspace, source, &error) : NULL;
    g_autoptr(BnTileset) tileset =
        imported_path ? bn_tileset_open(self->workspace, imported_path) : NULL;
    if (!error)
        bn_workspace_create(self->workspace, path, bn_map_generate(&options, path, tileset));
    bn_history_commit(history);
    if (error)
        bn_show_toast(self->parent, "%s", error->message);
    else
        gtk_widget_activate_action(self->parent, "win.open", "s", path);
}

static void bn_new_map_form_finalize(GObject *object)
{
    BnNewMapForm *self = BN_NEW_MAP_FORM(object);
    g_clear_object(&self->parent);
    g_clear_object(&self->workspace);
    bn_map_renderer_free(self->renderer);
    G_OBJECT_CLASS(bn_new_map_form_parent_class)->finalize(object);
}

static void bn_new_map_form_class_init(BnNewMapFormClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/ballonet/Ballonet/map/new-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, BnNewMapForm, name);
    gtk_widget_class_bind_template_child(widget_class, BnNewMapForm, kind);
    gtk_widget_class_bind_template_child(widget_class, BnNewMapForm, width);
    gtk_widget_class_bind_template_child(widget_class, BnNewMapForm, height);
    gtk_widget_class_bind_template_child(widget_class, BnNewMapForm, seed);
    gtk_widget_class_bind_template_child(widget_class, BnNewMapForm, preview);
    gtk_widget_class_bind_template_callback(widget_class, on_options_changed);
    G_OBJECT_CLASS(klass)->finalize = bn_new_map_form_finalize;
}

static void bn_new_map_form_init(BnNewMapForm *self)
{
    bn_init_template(self);
    gtk_adjustment_set_upper(gtk_spin_button_get_adjustment(GTK_SPIN_BUTTON(self->width)),
                             BN_MAP_MAX_GENERATED_SIDE);
    gtk_adjustment_set_upper(gtk_spin_button_get_adjustment(GTK_SPIN_BUTTON(self->height)),
                             BN_MAP_MAX_GENERATED_SIDE);
    self->renderer = bn_map_renderer_new();
}

void bn_show_new_map_dialog(gpointer parent, BnWorkspace *workspace)
{
    BnNewMapForm *self = g_object_new(BN_TYPE_NEW_MAP_FORM, NULL);
    self->parent = g_object_ref(parent);
    self->workspace = g_object_ref(workspace);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->preview), draw_preview, self, NULL);
    on_options_changed(self);
    bn_dialog_ask(
        parent,
        &(BnQuestion){.heading = _("New Map"), .extra = GTK_WIDGET(self), .accept = _("C_reate")},
        on_answered, self);
}
