#include "ui/ship/inspector.h"

#include "model/schema/elements.h"
#include "model/ship/derived-stats.h"
#include "ui/common/form.h"
#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define MAX_LISTED_DIAGNOSTICS 4
/* Cost, health and weight are shown even when they are zero. */
#define ALWAYS_VISIBLE_ROW_COUNT 3

enum { LABEL_COLUMN, CHANGE_COLUMN, VALUE_COLUMN, COLUMN_COUNT };

struct _BnShipInspector {
    AdwBin parent_instance;
    GtkWidget *selection_header;
    GtkLabel *selection_title;
    GtkGrid *stats_grid;
    GtkBox *diagnostics;
    BnForm *selection_form;
    BnForm *ship_form;
};

G_DEFINE_FINAL_TYPE(BnShipInspector, bn_ship_inspector, ADW_TYPE_BIN)

static GtkLabel *ensure_grid_label(GtkGrid *grid, int column, int row)
{
    if (!gtk_grid_get_child_at(grid, column, row)) {
        GtkWidget *label = bn_label_new("", column == LABEL_COLUMN ? "dim-label" : "numeric");
        if (column == LABEL_COLUMN)
            gtk_widget_set_hexpand(label, TRUE);
        else
            g_object_set(label, "xalign", 1.0F, "ellipsize", PANGO_ELLIPSIZE_NONE, NULL);
        gtk_grid_attach(grid, label, column, row, 1, 1);
    }
    return GTK_LABEL(gtk_grid_get_child_at(grid, column, row));
}

static void set_label_text(GtkLabel *label, const char *text)
{
    /* Setting the same text would still queue a layout of the column. */
    if (!g_str_equal(gtk_label_get_text(label), text))
        gtk_label_set_text(label, text);
}

static void show_stat_row(GtkGrid *grid, int row, const BnDerivedStat *current,
                          const BnDerivedStat *preview)
{
    const double change = current->value == preview->value ? 0 : preview->value - current->value;
    g_autofree char *number = bn_derived_stat_format(current->value);
    g_autofree char *value = g_strconcat(number, *current->unit && *current->unit != '/' ? " " : "",
                                         current->unit, NULL);
    g_autofree char *amount =
        bn_derived_stat_format(isfinite(change) ? fabs(change) : preview->value);
    const char *sign = !isfinite(change) ? "→ " : change > 0 ? "+" : "−";
    g_autofree char *signed_amount = g_strconcat(sign, amount, NULL);
    GtkLabel *change_label = ensure_grid_label(grid, CHANGE_COLUMN, row);
    set_label_text(ensure_grid_label(grid, LABEL_COLUMN, row), current->label);
    set_label_text(ensure_grid_label(grid, VALUE_COLUMN, row), value);
    set_label_text(change_label, change != 0 ? signed_amount : "");
    gtk_widget_set_name(GTK_WIDGET(ensure_grid_label(grid, VALUE_COLUMN, row)), current->label);
    if (change != 0)
        gtk_widget_set_css_classes(
            GTK_WIDGET(change_label),
            (const char *[]){"numeric", change * current->better > 0 ? "accent" : "warning", NULL});
    const bool visible = row < ALWAYS_VISIBLE_ROW_COUNT || change != 0 ||
                         (current->value != 0 && isfinite(current->value));
    for (int column = 0; column < COLUMN_COUNT; column++)
        gtk_widget_set_visible(GTK_WIDGET(ensure_grid_label(grid, column, row)), visible);
}

void bn_ship_inspector_show_derived_stats(BnShipInspector *self, const BnShipSession *session)
{
    BnDesign *design = session->design;
    const BnHull *hull = bn_design_get_hull(design);
    gtk_widget_set_visible(GTK_WIDGET(self->stats_grid), hull != NULL);
    if (!hull)
        return;
    const BnShipFragment *addition = bn_ship_session_get_pending_addition(session);
    BnHull *preview_hull = addition ? bn_ship_create_preview_hull(design, addition) : NULL;
    g_autoptr(GArray) current = bn_ship_list_derived_stats(design->catalogue, hull);
    g_autoptr(GArray) preview = preview_hull
                                    ? bn_ship_list_derived_stats(design->catalogue, preview_hull)
                                    : g_array_ref(current);
    g_clear_pointer(&preview_hull, bn_hull_free);
    while (gtk_grid_get_child_at(self->stats_grid, LABEL_COLUMN, (int)current->len))
        gtk_grid_remove_row(self->stats_grid, (int)current->len);
    for (guint row = 0; row < current->len; row++)
        show_stat_row(self->stats_grid, (int)row, &g_array_index(current, BnDerivedStat, row),
                      &g_array_index(preview, BnDerivedStat, row));
}

static void show_diagnostics(BnShipInspector *self, BnDesign *design)
{
    g_autoptr(BnProblems) problems = bn_problems_new();
    bn_design_check(design, problems);
    bn_box_clear(self->diagnostics);
    const int count = design->blueprint.placement_count > 0 ? bn_problems_get_count(problems) : 0;
    for (int i = 0; i < MIN(count, MAX_LISTED_DIAGNOSTICS); i++)
        gtk_box_append(self->diagnostics,
                       bn_paragraph_new(bn_problems_get(problems, i)->message, "design-problem"));
    if (count > MAX_LISTED_DIAGNOSTICS) {
        g_autofree char *summary =
            g_strdup_printf(_("And %d more, under Problems."), count - MAX_LISTED_DIAGNOSTICS);
        gtk_box_append(self->diagnostics, bn_paragraph_new(summary, "origin"));
    }
}

static void show_selection(BnShipInspector *self, const BnShipSession *session)
{
    const BnDesign *design = session->design;
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    const BnRecord *type = NULL;
    for (guint i = 0; i < design->modules->len; i++) {
        if (g_hash_table_contains(session->selection, design->modules->pdata[i])) {
            g_ptr_array_add(nodes, design->modules->pdata[i]);
            type = bn_placement_get_type(design, &design->blueprint.placements[i]);
        }
    }
    g_autofree char *title =
        type && nodes->len == 1
            ? g_strdup(type->name)
            : g_strdup_printf(ngettext("%u module", "%u modules", nodes->len), nodes->len);
    gtk_label_set_text(self->selection_title, title);
    gtk_widget_set_visible(self->selection_header, nodes->len > 0);
    const bool is_gun = type && ((const BnModuleStats *)type->stats)->weapon != BN_NONE;
    bn_form_show_nodes(
        self->selection_form, &bn_placement_table, (BnNode **)nodes->pdata, (int)nodes->len,
        is_gun ? BN_FIELD_NAMES("id", "x", "y") : BN_FIELD_NAMES("id", "x", "y", "volley"));
}

void bn_ship_inspector_show(BnShipInspector *self, const BnShipSession *session)
{
    show_selection(self, session);
    BnNode *root = bn_document_get_root(session->document);
    bn_form_show_nodes(self->ship_form, &bn_element_get(BN_ELEMENT_SHIP)->table, &root, 1,
                       session->design->blueprint.view == BN_VIEW_TOP ? NULL
                                                                      : BN_FIELD_NAMES("draught"));
    if (!bn_history_is_open(bn_workspace_get_history(session->workspace)))
        show_diagnostics(self, session->design);
}

static void bn_ship_inspector_class_init(BnShipInspectorClass *klass)
{
    g_type_ensure(BN_TYPE_FORM);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/ballonet/Ballonet/ship/inspector.ui");
    gtk_widget_class_bind_template_child(widget_class, BnShipInspector, selection_form);
    gtk_widget_class_bind_template_child(widget_class, BnShipInspector, ship_form);
    gtk_widget_class_bind_template_child(widget_class, BnShipInspector, selection_header);
    gtk_widget_class_bind_template_child(widget_class, BnShipInspector, selection_title);
    gtk_widget_class_bind_template_child(widget_class, BnShipInspector, stats_grid);
    gtk_widget_class_bind_template_child(widget_class, BnShipInspector, diagnostics);
}

static void bn_ship_inspector_init(BnShipInspector *self)
{
    bn_init_template(self);
}

BnShipInspector *bn_ship_inspector_new(BnWorkspace *workspace)
{
    BnShipInspector *self = g_object_new(BN_TYPE_SHIP_INSPECTOR, NULL);
    bn_form_set_workspace(self->selection_form, workspace);
    bn_form_set_workspace(self->ship_form, workspace);
    return self;
}
