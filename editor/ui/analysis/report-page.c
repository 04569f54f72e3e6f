/* The battle report. A ship shows its modules while it is selected. */
#include "io/replay/report-csv.h"
#include "io/storage/files.h"
#include "model/analysis/describe.h"
#include "model/analysis/report.h"
#include "ui/analysis/row-list.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/template.h"

#include <glib/gi18n.h>

#define MODULE_INDENT 12

enum { DEALT, TAKEN, SORTIES, LOSSES, COLUMN_COUNT };

static const struct {
    const char *title;
    const char *help;
} columns[] = {
    [DEALT] = {N_("Dealt"), N_("Damage dealt to other sides")},
    [TAKEN] = {N_("Taken"), N_("Damage taken")},
    [SORTIES] = {N_("Flown"), N_("Sorties")},
    [LOSSES] = {N_("Lost"), N_("How many were lost, of how many")},
};

typedef struct {
    BnPage page;
    GtkWidget *controls;
    GtkWidget *status;
    GtkWidget *list;
    GArray *rows; /* The BnReportRows shown. */
} BnReportPage;

BN_DEFINE_PAGE_TYPE(BnReportPage, bn_report_page)

static void refresh_report(BnPage *page)
{
    BnReportPage *self = (BnReportPage *)page;
    g_array_set_size(self->rows, 0);
    if (page->run) {
        g_autoptr(GArray) all = bn_run_create_report(page->run);
        const BnUnitId expanded_ship = bn_playback_get_selection(page->playback).unit;
        for (guint i = 0; i < all->len; i++) {
            const BnReportRow *row = &g_array_index(all, BnReportRow, i);
            if (row->kind != BN_REPORT_MODULE || row->ship == expanded_ship)
                g_array_append_vals(self->rows, row, 1);
        }
    }
    g_autofree char *status = page->run ? bn_describe_ending(page->run) : NULL;
    gtk_label_set_text(GTK_LABEL(self->status), status);
    bn_row_list_set_count(self->list, (int)self->rows->len);
}

/* Returns a box with labels for the side's dot, the name and each column. */
static GtkWidget *create_line(void)
{
    GtkWidget *name = bn_label_new("", NULL);
    gtk_widget_set_hexpand(name, TRUE);
    GtkWidget *line =
        bn_box_new(GTK_ORIENTATION_HORIZONTAL, 3, bn_number_label_new("", 1), name, NULL);
    for (int i = 0; i < COLUMN_COUNT; i++)
        gtk_box_append(GTK_BOX(line), bn_number_label_new("", 5));
    return line;
}

static GtkWidget *create_row(GtkListItem *item)
{
    GtkWidget *idle = bn_paragraph_new("", "dim-label");
    gtk_widget_add_css_class(idle, "caption");
    gtk_widget_set_margin_start(idle, 2 * MODULE_INDENT);
    return bn_box_new(GTK_ORIENTATION_VERTICAL, 0, create_line(), idle, NULL);
}

static void fill_idle_label(GtkWidget *label, const BnReportTotals *totals)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (BnIdle idle = BN_IDLE_CREW; idle < BN_IDLE_COUNT; idle++) {
        const int seconds = (int)(totals->idle_ticks[idle] / BN_TICKS_PER_SECOND);
        if (seconds == 0)
            continue;
        g_autoptr(GString) item = g_string_new(NULL);
        /* Translators: why modules stood idle and for how many seconds, as in "No coal 12 s". */
        g_string_printf(item, _("%s %d s"), _(bn_idle_get_label(idle)), seconds);
        /* The line may break between two reasons only. */
        g_string_replace(item, " ", "\u00a0", 0);
        g_string_append_printf(text, "%s%s", text->len ? " · " : "", item->str);
    }
    gtk_label_set_text(GTK_LABEL(label), text->str);
    gtk_widget_set_visible(label, text->len > 0);
}

static void fill_row(BnPage *page, GtkWidget *widget, int index)
{
    const BnReportRow *row = &g_array_index(((BnReportPage *)page)->rows, BnReportRow, index);
    const BnBattle *battle = bn_run_get_latest_battle(page->run);
    GtkWidget *dot = gtk_widget_get_first_child(gtk_widget_get_first_child(widget));
    GtkWidget *cell = gtk_widget_get_next_sibling(dot);
    bn_label_set_side(dot, bn_run_get_scene(page->run),
                      row->kind == BN_REPORT_MODULE ? BN_NONE : row->side);
    g_autofree char *name = row->kind == BN_REPORT_SHIP
                                ? bn_describe_ref(bn_run_get_scene(page->run), battle,
                                                  bn_battle_find_unit(battle, row->ship))
                                : g_strdup(row->name);
    gtk_label_set_text(GTK_LABEL(cell), name);
    gtk_widget_set_tooltip_text(widget, name);
    gtk_widget_set_margin_start(cell, row->kind == BN_REPORT_MODULE ? MODULE_INDENT : 0);
    (row->kind == BN_REPORT_SHIP ? gtk_widget_add_css_class
                                 : gtk_widget_remove_css_class)(cell, "strong");

    const double values[] = {
        [DEALT] = row->totals.dealt, [TAKEN] = row->totals.taken, [SORTIES] = row->totals.sorties};
    for (int i = 0; i < COLUMN_COUNT; i++) {
        g_autofree char *text =
            i == LOSSES     ? g_strdup_printf("%d/%d", row->totals.losses, row->totals.count)
            : values[i] > 0 ? g_strdup_printf("%.0f", values[i])
                            : g_strdup("·");
        cell = gtk_widget_get_next_sibling(cell);
        gtk_label_set_text(GTK_LABEL(cell), text);
    }
    fill_idle_label(gtk_widget_get_last_child(widget), &row->totals);
}

static void activate_row(BnPage *page, int index)
{
    const BnReportRow *row = &g_array_index(((BnReportPage *)page)->rows, BnReportRow, index);
    const bool is_expanded = bn_playback_get_selection(page->playback).unit == row->ship;
    if (row->kind == BN_REPORT_SHIP)
        bn_playback_select(page->playback, (BnSelection){.unit = is_expanded ? 0 : row->ship});
}

static void write_csv(const char *path, gpointer parent)
{
    const BnRun *run = bn_playback_get_run(bn_page_find_for_widget(parent)->playback);
    if (!run)
        return;
    g_autoptr(GArray) rows = bn_run_create_report(run);
    g_autoptr(GBytes) csv = bn_report_to_csv(rows, bn_run_get_scene(run));
    g_autoptr(GError) error = NULL;
    if (bn_file_write(path, csv, &error))
        bn_show_toast(parent, _("Report saved to %s"), path);
    else
        bn_dialog_show_message(parent, _("The Report Was Not Saved"), error->message);
}

static void on_export_clicked(BnPage *page)
{
    const BnFileQuestion question = {GTK_FILE_CHOOSER_ACTION_SAVE, _("Export the Battle Report"),
                                     .name = "report.csv", .pattern = "*.csv"};
    bn_dialog_choose_file(GTK_WIDGET(page), &question, write_csv);
}

static void bn_report_page_finalize(GObject *object)
{
    g_array_unref(((BnReportPage *)object)->rows);
    G_OBJECT_CLASS(bn_report_page_parent_class)->finalize(object);
}

static void bn_report_page_class_init(BnPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/ballonet/Ballonet/analysis/report-page.ui");
    gtk_widget_class_bind_template_child(widget_class, BnReportPage, controls);
    gtk_widget_class_bind_template_child(widget_class, BnReportPage, status);
    gtk_widget_class_bind_template_child(widget_class, BnReportPage, list);
    gtk_widget_class_bind_template_callback(widget_class, on_export_clicked);
    klass->refresh = refresh_report;
    G_OBJECT_CLASS(klass)->finalize = bn_report_page_finalize;
}

static void bn_report_page_init(BnReportPage *self)
{
    bn_init_template(self);
    static const BnRowCallbacks callbacks = {create_row, fill_row, activate_row};
    self->rows = g_array_new(FALSE, FALSE, sizeof(BnReportRow));
    bn_row_list_configure(self->list, &self->page, &callbacks);

    GtkWidget *header = create_line();
    gtk_widget_add_css_class(header, "padded");
    gtk_widget_add_css_class(header, "dim-label");
    GtkWidget *cell = gtk_widget_get_last_child(header);
    for (int i = COLUMN_COUNT - 1; i >= 0; i--, cell = gtk_widget_get_prev_sibling(cell))
        g_object_set(cell, "label", _(columns[i].title), "tooltip-text", _(columns[i].help),
                     "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 5, NULL);
    gtk_label_set_text(GTK_LABEL(cell), _("Click a ship to open it"));
    gtk_box_insert_child_after(GTK_BOX(self), header, self->controls);
}
