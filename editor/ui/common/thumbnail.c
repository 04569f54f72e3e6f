#include "ui/common/thumbnail.h"

#include "model/pack/contents.h"
#include "model/ship/design.h"
#include "render/map/renderer.h"
#include "render/ship/ship.h"
#include "ui/widgets/widgets.h"

#include <glib/gstdio.h>

#define SIZE 40
#define REFRESH_MS 400
/* Loading a larger map for its thumbnail would block the window. */
#define MAX_MAP_BYTES (2 << 20)
#define MAX_MAP_CELLS (1024 * 512)
#define SKY_COLOUR 0xFF9CC7E8U

struct _BnThumbnail {
    GtkWidget parent_instance;
    BnWorkspace *workspace;
    BnKind kind;
    BnView view;
    char *id; /* Or the path of a map or scene. */
    bool is_map;
    guint timeout_id;
    /* The subject that was last drawn. */
    BnCatalogue *catalogue;
    BnDesign *design;
    BnMap *map;
    unsigned generation;
};

G_DEFINE_FINAL_TYPE(BnThumbnail, bn_thumbnail, GTK_TYPE_WIDGET)

static BnMap *open_map(BnThumbnail *self)
{
    g_autofree char *path = g_strdup(self->id);
    if (bn_filename_match_suffix(path, BN_DOCUMENT_SCENE)) {
        BnDocument *scene = bn_workspace_get_document(self->workspace, path, NULL);
        g_free(path);
        path = scene ? bn_scene_resolve_map_path(self->workspace, bn_document_get_root(scene), NULL)
                     : NULL;
    }
    GStatBuf status;
    if (!path || (g_stat(path, &status) == 0 && status.st_size > MAX_MAP_BYTES))
        return NULL;
    return bn_map_open(self->workspace, path, NULL);
}

/* Returns whether the subject or its images changed. */
static bool update_subject(BnThumbnail *self)
{
    g_autoptr(BnCatalogue) catalogue = g_steal_pointer(&self->catalogue);
    g_autoptr(BnDesign) design = g_steal_pointer(&self->design);
    g_autoptr(BnMap) map = g_steal_pointer(&self->map);
    const unsigned generation = self->generation;
    self->generation = bn_art_get_generation(bn_art_get(self->workspace));
    if (self->is_map)
        self->map = open_map(self);
    else if (self->kind == BN_KIND_BLUEPRINT)
        self->design = bn_design_find(self->workspace, self->id, NULL);
    else
        self->catalogue = bn_catalogue_get(self->workspace);
    return catalogue != self->catalogue || design != self->design || map != self->map ||
           generation != self->generation;
}

static void draw_map(BnMap *map, cairo_t *cr, BnArea area)
{
    if ((int64_t)map->area.width * map->area.height > MAX_MAP_CELLS)
        return;
    g_autoptr(BnMapRenderer) renderer = bn_map_renderer_new();
    const BnBounds box = bn_map_get_image_bounds(map);
    const double scale =
        MAX(area.width / MAX(box.right - box.left, 1), area.height / MAX(box.bottom - box.top, 1));
    bn_paint_add_rounded_rect(cr, area, 4);
    cairo_clip(cr);
    bn_paint_box(cr, area, map->view == BN_VIEW_SIDE ? SKY_COLOUR : BN_CLEAR);
    cairo_translate(cr, area.width / 2, area.height / 2);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -(box.left + box.right) / 2, -(box.top + box.bottom) / 2);
    bn_map_draw(renderer, cr, map, &(BnMapStyle){0});
}

static void draw_thumbnail(cairo_t *cr, int width, int height, gpointer data)
{
    BnThumbnail *self = data;
    const BnArea area = {0, 0, width, height};
    update_subject(self);
    BnRenderStyle style = {bn_art_get(self->workspace), self->catalogue, self->view, BN_CLEAR};
    const BnRecord *record =
        self->catalogue ? bn_catalogue_find(self->catalogue, self->kind, self->id) : NULL;
    if (self->map) {
        draw_map(self->map, cr, area);
    } else if (self->design && bn_design_get_hull(self->design)) {
        style.catalogue = self->design->catalogue;
        style.view = self->design->blueprint.view;
        bn_hull_draw_fitted(&style, cr, bn_design_get_hull(self->design), area);
    } else if (record && (*record->image || record->kind == BN_KIND_MODULE)) {
        BnArtImage *image = bn_render_style_get_image(&style, record->kind, record->index);
        bn_art_image_draw(image, cr, bn_art_image_fit(image, area), false, 1);
    }
}

static void bn_thumbnail_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    bn_snapshot_pixels(widget, snapshot, CAIRO_FORMAT_ARGB32, draw_thumbnail);
}

static gboolean on_timeout(gpointer data)
{
    BnThumbnail *self = data;
    if (bn_history_is_open(bn_workspace_get_history(self->workspace)))
        return G_SOURCE_CONTINUE;
    self->timeout_id = 0;
    const bool has_subject = self->catalogue || self->design || self->map;
    if (!has_subject || !gtk_widget_get_mapped(data) || update_subject(self))
        gtk_widget_queue_draw(data);
    return G_SOURCE_REMOVE;
}

static void on_workspace_changed(BnThumbnail *self, const BnChangeSet *changes)
{
    if (!self->timeout_id && changes->phase != BN_PHASE_SAVE && changes->phase != BN_PHASE_OPEN)
        self->timeout_id = g_timeout_add_full(G_PRIORITY_LOW, REFRESH_MS, on_timeout, self, NULL);
}

static void bn_thumbnail_finalize(GObject *object)
{
    BnThumbnail *self = BN_THUMBNAIL(object);
    g_clear_handle_id(&self->timeout_id, g_source_remove);
    g_clear_pointer(&self->catalogue, bn_catalogue_unref);
    g_clear_pointer(&self->design, bn_design_unref);
    g_clear_pointer(&self->map, bn_map_unref);
    g_object_unref(self->workspace);
    g_free(self->id);
    G_OBJECT_CLASS(bn_thumbnail_parent_class)->finalize(object);
}

static void bn_thumbnail_class_init(BnThumbnailClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = bn_thumbnail_finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = bn_thumbnail_snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void bn_thumbnail_init(BnThumbnail *self)
{
    gtk_widget_set_size_request(GTK_WIDGET(self), SIZE, SIZE);
}

GtkWidget *bn_thumbnail_new(BnWorkspace *workspace, BnKind kind, const char *id, BnView view)
{
    BnThumbnail *self = g_object_new(BN_TYPE_THUMBNAIL, NULL);
    self->workspace = g_object_ref(workspace);
    self->kind = kind;
    self->id = g_strdup(id);
    self->view = view;
    g_signal_connect_object(workspace, "changed", G_CALLBACK(on_workspace_changed), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

GtkWidget *bn_thumbnail_new_for_map(BnWorkspace *workspace, const char *path)
{
    GtkWidget *self = bn_thumbnail_new(workspace, BN_KIND_BLUEPRINT, path, BN_VIEW_TOP);
    BN_THUMBNAIL(self)->is_map = true;
    return self;
}
