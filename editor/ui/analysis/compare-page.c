/* Compares the run with its ghost, for this seed and over many seeds. */
#include "model/analysis/describe.h"
#include "model/analysis/report.h"
#include "render/battle/queries.h"
#include "ui/analysis/page.h"
#include "ui/widgets/template.h"

#include <glib/gi18n.h>
#include <math.h>

#define UNPLAYED_COLOUR 0x308A8F98U

enum { BEFORE, NOW, RUN_COUNT };

typedef struct {
    BnPage page;
    GtkWidget *hint;
    GtkWidget *pin_button;
    struct {
        GtkWidget *bar;
        GtkWidget *label;
    } before, now;
    GtkWidget *table;
    int table_row_count;
    bool seeds_requested;
} BnComparePage;

BN_DEFINE_PAGE_TYPE(BnComparePage, bn_compare_page)

static BnRun *get_compared_run(const BnComparePage *self, int run_index)
{
    if (!self->page.run)
        return NULL;
    return run_index == NOW ? self->page.run : bn_playback_get_ghost(self->page.playback);
}

static void draw_seed_bar(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const BnComparePage *self = data;
    BnRun *run = get_compared_run(self, GTK_WIDGET(area) == self->now.bar ? NOW : BEFORE);
    if (!run)
        return;
    const BnCompiled *scene = bn_run_get_scene(run);
    const BnSeedCounters *counters = bn_run_get_seed_counters(run);
    bn_paint_add_rounded_rect(cr, (BnArea){0, 0, width, height}, 4);
    cairo_clip(cr);
    bn_paint_box(cr, (BnArea){0, 0, width, height}, UNPLAYED_COLOUR);
    double left = 0;
    for (int side = 0; side <= scene->side_count; side++) {
        const bool draws = side == scene->side_count;
        const int count =
            bn_seed_counters_count_wins(counters, draws ? BN_NONE : side, BN_COMPARISON_SEED_COUNT);
        const double span = (double)width * count / BN_COMPARISON_SEED_COUNT;
        if (count == 0)
            continue;
        bn_paint_box(cr, (BnArea){left, 0, span - 1, height},
                     bn_side_get_tint(scene, draws ? BN_NONE : side));
        const BnTextStyle style = {
            .size = 11, .colour = BN_WHITE, .bold = true, .align = 0.5, .outlined = true};
        g_autofree char *caption =
            g_strdup_printf("%s %d", draws ? _("Draw") : scene->sides[side].name, count);
        const char *text =
            bn_paint_measure_text(caption, &style) + 4 < span ? caption : strrchr(caption, ' ') + 1;
        if (bn_paint_measure_text(text, &style) < span)
            bn_paint_text(cr, text, (BnPosition){left + span / 2, height / 2.0}, &style);
        left += span;
    }
}

static void refresh_seed_bar(BnComparePage *self, int run_index)
{
    BnRun *run = get_compared_run(self, run_index);
    GtkWidget *bar = run_index == NOW ? self->now.bar : self->before.bar;
    gtk_widget_set_visible(bar, run != NULL);
    gtk_widget_set_visible(run_index == NOW ? self->now.label : self->before.label, run != NULL);
    if (!run)
        return;
    const BnSeedCounters *counters = bn_run_get_seed_counters(run);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, _("Seeds simulated without manual control: %d"), counters->played);
    for (int side = 0; side < bn_run_get_scene(run)->side_count; side++)
        g_string_append_printf(
            g_string_append_c(text, '\n'), _("Won by %s: %d"),
            bn_run_get_scene(run)->sides[side].name,
            bn_seed_counters_count_wins(counters, side, BN_COMPARISON_SEED_COUNT));
    g_string_append_printf(
        g_string_append_c(text, '\n'), _("Drawn: %d"),
        bn_seed_counters_count_wins(counters, BN_NONE, BN_COMPARISON_SEED_COUNT));
    bn_widget_set_accessible_name_and_tooltip(bar, text->str);
    gtk_widget_queue_draw(bar);
}

static void refresh_seed_bars(BnPage *page)
{
    for (int run_index = 0; run_index < RUN_COUNT; run_index++)
        refresh_seed_bar((BnComparePage *)page, run_index);
}

/* Adds a row to the table, or fills the one that is there. Any text may be NULL. */
static void set_next_row(BnComparePage *self, const char *style, const char *name,
                         const char *before, const char *now, const char *change)
{
    const char *const texts[] = {name, before, now, change};
    const int row = self->table_row_count++;
    for (int column = 0; column < (int)G_N_ELEMENTS(texts); column++) {
        GtkWidget *label = gtk_grid_get_child_at(GTK_GRID(self->table), column, row);
        if (!label) {
            label = g_object_new(GTK_TYPE_LABEL, "xalign", column ? 1.0F : 0.0F, "hexpand",
                                 column == 0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
            gtk_grid_attach(GTK_GRID(self->table), label, column, row, 1, 1);
        }
        gtk_label_set_text(GTK_LABEL(label), texts[column]);
        gtk_widget_set_css_classes(
            label, (const char *[]){"numeric", column == 3 && change ? "strong" : style, NULL});
    }
}

/* A NaN in `values` is unknown, and leaves its cell empty. */
static void set_next_number_row(BnComparePage *self, const char *name, const double *values,
                                int decimals)
{
    char texts[RUN_COUNT][32] = {""};
    for (int run_index = 0; run_index < RUN_COUNT; run_index++) {
        if (!isnan(values[run_index]))
            g_snprintf(texts[run_index], sizeof texts[run_index], "%.*f", decimals,
                       values[run_index]);
    }
    g_autofree char *change = bn_describe_change(values[BEFORE], values[NOW], decimals);
    set_next_row(self, NULL, name, texts[BEFORE], texts[NOW], change);
}

static void fill_table(BnComparePage *self)
{
    static const char *const names[] = {N_("Ships lost"), N_("Modules lost"), N_("Troops lost"),
                                        N_("Damage dealt"), N_("Damage taken")};
    const BnRun *runs[] = {get_compared_run(self, BEFORE), get_compared_run(self, NOW)};
    GArray *reports[RUN_COUNT] = {NULL};
    char *results[RUN_COUNT] = {NULL};
    double seconds[RUN_COUNT] = {NAN, NAN};
    for (int run_index = 0; run_index < RUN_COUNT; run_index++) {
        const BnRun *run = runs[run_index];
        if (run && bn_run_is_complete(run)) {
            reports[run_index] = bn_run_create_report(run);
            results[run_index] =
                bn_describe_outcome(bn_run_get_scene(run), bn_run_get_latest_battle(run));
            seconds[run_index] = bn_run_get_seconds(run);
        } else if (run) {
            results[run_index] = g_strdup("…");
        }
    }
    const char *before = bn_playback_is_pinned(self->page.playback) ? _("Pinned") : _("Before");
    gtk_label_set_text(GTK_LABEL(self->before.label), before);
    set_next_row(self, "dim-label", _("This seed"), runs[BEFORE] ? before : NULL, _("Now"), NULL);
    const bool differs =
        reports[BEFORE] && reports[NOW] && !g_str_equal(results[BEFORE], results[NOW]);
    set_next_row(self, differs ? "strong" : NULL, _("Result"), results[BEFORE], results[NOW], NULL);
    set_next_number_row(self, _("Duration (s)"), seconds, 1);
    const BnCompiled *scene = bn_run_get_scene(runs[NOW]);
    for (const BnSideStyle *side = scene->sides; side < scene->sides + scene->side_count; side++) {
        set_next_row(self, "strong", side->name, NULL, NULL, NULL);
        for (BnTotal total = 0; total < BN_TOTAL_COUNT; total++) {
            double values[RUN_COUNT] = {NAN, NAN};
            for (int run_index = 0; run_index < RUN_COUNT; run_index++) {
                if (reports[run_index])
                    values[run_index] = bn_report_get_side_total(
                        reports[run_index], bn_run_get_scene(runs[run_index]), side->id, total);
            }
            set_next_number_row(self, _(names[total]), values, 0);
        }
    }
    for (int run_index = 0; run_index < RUN_COUNT; run_index++) {
        g_clear_pointer(&reports[run_index], g_array_unref);
        g_free(results[run_index]);
    }
}

static void refresh_comparison(BnPage *page)
{
    BnComparePage *self = (BnComparePage *)page;
    bn_playback_request_seed_counters(page->playback, &self->seeds_requested, page->run != NULL);
    const bool pinned = bn_playback_is_pinned(page->playback);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->pin_button), pinned);
    g_autofree char *seeds = g_strdup_printf(_("Over %d seeds"), BN_COMPARISON_SEED_COUNT);
    gtk_label_set_text(GTK_LABEL(self->hint), get_compared_run(self, BEFORE)
                                                  ? seeds
                                                  : _("Edit anything to compare it with this run"));
    refresh_seed_bars(page);
    self->table_row_count = 0;
    if (page->run)
        fill_table(self);
    while (gtk_grid_get_child_at(GTK_GRID(self->table), 0, self->table_row_count))
        gtk_grid_remove_row(GTK_GRID(self->table), self->table_row_count);
}

static void on_pin_toggled(BnPage *page, GtkToggleButton *button)
{
    bn_playback_set_pinned(page->playback, gtk_toggle_button_get_active(button));
}

static void bn_compare_page_class_init(BnPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/ballonet/Ballonet/analysis/compare-page.ui");
    gtk_widget_class_bind_template_child(widget_class, BnComparePage, hint);
    gtk_widget_class_bind_template_child(widget_class, BnComparePage, pin_button);
    gtk_widget_class_bind_template_child(widget_class, BnComparePage, before.bar);
    gtk_widget_class_bind_template_child(widget_class, BnComparePage, before.label);
    gtk_widget_class_bind_template_child(widget_class, BnComparePage, now.bar);
    gtk_widget_class_bind_template_child(widget_class, BnComparePage, now.label);
    gtk_widget_class_bind_template_child(widget_class, BnComparePage, table);
    gtk_widget_class_bind_template_callback(widget_class, on_pin_toggled);
    klass->refresh = refresh_comparison;
    klass->seed_counted = refresh_seed_bars;
}

static void bn_compare_page_init(BnComparePage *self)
{
    bn_init_template(self);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->before.bar), draw_seed_bar, self, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->now.bar), draw_seed_bar, self, NULL);
}
