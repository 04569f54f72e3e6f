#include "ui/stats/inspector.h"

#include "model/document/number.h"
#include "model/schema/elements.h"
#include "model/stats/edits.h"
#include "render/stats/diagrams.h"
#include "ui/common/form.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/field-row.h"
#include "ui/widgets/template.h"

#include <glib/gi18n.h>

#define IMAGE_HEIGHT 110
/* Firepoints snap to this fraction of a cell. */
#define FIREPOINT_STEP 0.125F

struct _BnStatInspector {
    AdwBin parent_instance;
    BnWorkspace *workspace;
    BnCatalogue *catalogue;
    const BnRecord *record;
    GtkLabel *title;
    GtkWidget *diagram;
    GtkWidget *hint;
    BnForm *form;
};

G_DEFINE_FINAL_TYPE(BnStatInspector, bn_stat_inspector, ADW_TYPE_BIN)

static guint renamed_signal;

static void draw_diagram(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    BnStatInspector *self = data;
    const BnRecord *record = self->record;
    const BnColour foreground =
        adw_style_manager_get_dark(adw_style_manager_get_default()) ? BN_WHITE : BN_INK;
    const BnRenderStyle style = {bn_art_get(self->workspace), self->catalogue, BN_VIEW_SIDE,
                                 BN_CLEAR};
    if (record->kind == BN_KIND_WEAPON) {
        bn_patterns_draw(cr, record->stats, width, foreground);
    } else if (record->kind == BN_KIND_MODULE) {
        const BnCamera camera = bn_module_fit_camera(record->stats, width, height);
        bn_module_diagram_draw(cr, &style, record, &camera, foreground);
    } else {
        BnArtImage *image = bn_render_style_get_image(&style, record->kind, record->index);
        bn_art_image_draw(image, cr, bn_art_image_fit(image, (BnArea){0, 8, width, height - 16}),
                          false, 1);
    }
}

static bool is_weapon_module(const BnRecord *record)
{
    return record && record->kind == BN_KIND_MODULE &&
           ((const BnModuleStats *)record->stats)->weapon != BN_NONE;
}

/* Removes the firepoint that was clicked, or adds one. */
static void on_diagram_clicked(GtkGesture *gesture, int click_count, double x, double y,
                               BnStatInspector *self)
{
    if (!is_weapon_module(self->record))
        return;
    const BnModuleStats *module = self->record->stats;
    const BnCamera camera = bn_module_fit_camera(module, gtk_widget_get_width(self->diagram),
                                                 gtk_widget_get_height(self->diagram));
    const BnPosition position = bn_camera_to_document(&camera, x, y);
    const BnPoint clicked = {roundf((float)position.x / FIREPOINT_STEP) * FIREPOINT_STEP,
                             roundf((float)position.y / FIREPOINT_STEP) * FIREPOINT_STEP};
    g_autoptr(GString) text = g_string_new(NULL);
    bool removed = false;
    for (int i = 0; i <= module->firepoints.count; i++) {
        const bool is_new = i == module->firepoints.count;
        const BnPoint point = is_new ? clicked : module->firepoints.items[i];
        const bool hit = !is_new && bn_distance(point, clicked) <= FIREPOINT_STEP;
        removed |= hit;
        if (is_new ? !removed : !hit)
            g_string_append_printf(text, "%s,%s ", bn_number_format_float(point.x).text,
                                   bn_number_format_float(point.y).text);
    }
    g_autofree char *id = g_strdup(self->record->id);
    g_autofree char *error_message = bn_stat_enter_text(
        self->workspace, BN_KIND_MODULE, (const char *[]){id, NULL},
        bn_table_find_field(bn_element_get_stats_table(BN_KIND_MODULE), "firepoints"), text->str);
    bn_show_error_toast(self, error_message);
}

static void on_renamed(gpointer self, const char *id)
{
    g_signal_emit(self, renamed_signal, 0, id);
}

static void bn_stat_inspector_finalize(GObject *object)
{
    g_clear_pointer(&BN_STAT_INSPECTOR(object)->catalogue, bn_catalogue_unref);
    g_clear_object(&BN_STAT_INSPECTOR(object)->workspace);
    G_OBJECT_CLASS(bn_stat_inspector_parent_class)->finalize(object);
}

static void bn_stat_inspector_class_init(BnStatInspectorClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bn_stat_inspector_finalize;
    g_type_ensure(BN_TYPE_FORM);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/ballonet/Ballonet/stats/inspector.ui");
    gtk_widget_class_bind_template_child(widget_class, BnStatInspector, title);
    gtk_widget_class_bind_template_child(widget_class, BnStatInspector, diagram);
    gtk_widget_class_bind_template_child(widget_class, BnStatInspector, hint);
    gtk_widget_class_bind_template_child(widget_class, BnStatInspector, form);
    renamed_signal = g_signal_new("renamed", BN_TYPE_STAT_INSPECTOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void bn_stat_inspector_init(BnStatInspector *self)
{
    bn_init_template(self);
}

GtkWidget *bn_stat_inspector_new(BnWorkspace *workspace)
{
    BnStatInspector *self = g_object_new(BN_TYPE_STAT_INSPECTOR, NULL);
    self->workspace = g_object_ref(workspace);
    bn_form_set_workspace(self->form, workspace);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->diagram), draw_diagram, self, NULL);
    g_signal_connect(bn_add_controller(self->diagram, gtk_gesture_click_new()), "released",
                     G_CALLBACK(on_diagram_clicked), self);

    return GTK_WIDGET(self);
}

/* Text typed for a record that a reload has removed must not be entered into the next record. */
static void discard_text_of_removed_record(BnStatInspector *self)
{
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    if (!root || !self->record ||
        bn_catalogue_find(self->catalogue, self->record->kind, self->record->id))
        return;
    BnFieldRow *row = bn_field_row_find_pending(GTK_WINDOW(root));
    if (row)
        bn_field_row_discard_text(row);
}

void bn_stat_inspector_show(BnStatInspector *self, BnKind kind, const char *const *ids)
{
    g_autoptr(BnCatalogue) previous_catalogue = self->catalogue;
    self->catalogue = bn_catalogue_get(self->workspace);
    discard_text_of_removed_record(self);
    const BnRecord *record = self->record = bn_catalogue_find(self->catalogue, kind, ids[0]);
    const guint count = g_strv_length((char **)ids);
    g_autofree char *title = !record ? g_strdup("")
                             : count == 1
                                 ? g_strdup(record->name)
                                 : g_strdup_printf(_("%s and %u more"), record->name, count - 1);
    gtk_label_set_text(self->title, title);
    gtk_widget_set_visible(self->diagram, record && (kind <= BN_KIND_WEAPON || *record->image));
    /* A slider must not move under the pointer. */
    if (!bn_history_is_open(bn_workspace_get_history(self->workspace)))
        gtk_widget_set_size_request(self->diagram, -1,
                                    record && kind == BN_KIND_WEAPON
                                        ? bn_patterns_measure_height(record->stats)
                                        : IMAGE_HEIGHT);
    gtk_widget_set_visible(self->hint, is_weapon_module(record));
    gtk_widget_queue_draw(self->diagram);
    bn_form_show_records(self->form, kind, ids, on_renamed, self);
}
