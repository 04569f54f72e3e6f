/* A summary of the last edit's effect, shown over the battle. The Compare page has the details. */
#include "model/analysis/describe.h"
#include "model/analysis/report.h"
#include "ui/analysis/page.h"
#include "ui/widgets/template.h"

#include <glib/gi18n.h>

/* Simulating the seeds is expensive, so it starts only after this long without an edit. */
#define SEED_DELAY_MILLISECONDS 700
#define MAX_NAME_CHARS 16

/* Rows and columns. Each side is a column, which keeps the chip narrow. */
enum { SIDE, SHIPS_LOST, TROOPS_LOST, DEALT, WINS, DRAWS };
enum { HEADING, FIRST_SIDE };

typedef struct {
    BnPage page;
    GtkWidget *chip;
    GtkWidget *result;
    GtkWidget *grid;
    BnRun *shown_run; /* The run and the ghost whose values are shown, or NULL. */
    BnRun *shown_ghost;
    guint seed_delay_source;
    bool seeds_requested;
} BnDifference;

BN_DEFINE_PAGE_TYPE(BnDifference, bn_difference)

static void set_cell(BnDifference *self, int row, int column, const char *text)
{
    GtkWidget *label = gtk_grid_get_child_at(GTK_GRID(self->grid), column, row);
    if (!label) {
        label = bn_label_new("", column == HEADING || row == SIDE ? "pane-fact" : "numeric");
        g_object_set(label, "halign", column == HEADING ? GTK_ALIGN_START : GTK_ALIGN_END,
                     "max-width-chars", MAX_NAME_CHARS, NULL);
        gtk_grid_attach(GTK_GRID(self->grid), label, column, row, 1, 1);
    }
    gtk_label_set_text(GTK_LABEL(label), text);
}

static void set_count_cell(BnDifference *self, int row, int column, int before, int now)
{
    g_autofree char *text = g_strdup_printf("%d→%d", before, now);
    set_cell(self, row, column, text);
}

static void show_seed_counts(BnPage *page)
{
    BnDifference *self = (BnDifference *)page;
    if (!self->shown_run)
        return;
    const BnCompiled *scene = bn_run_get_scene(self->shown_run);
    const BnSeedCounters *now = bn_run_get_seed_counters(self->shown_run);
    const BnSeedCounters *before = bn_run_get_seed_counters(self->shown_ghost);
    /* The ghost may have more seeds from when it was the run. Compare equal numbers. */
    const int seed_count = MIN(now->played, before->played);
    if (seed_count == 0)
        return;
    g_autofree char *heading = g_strdup_printf(_("Wins of %d"), seed_count);
    set_cell(self, WINS, HEADING, heading);
    for (int side = 0; side < scene->side_count; side++) {
        const int ghost_side =
            bn_scene_find_side(bn_run_get_scene(self->shown_ghost), scene->sides[side].id);
        set_count_cell(
            self, WINS, FIRST_SIDE + side,
            ghost_side == BN_NONE ? 0 : bn_seed_counters_count_wins(before, ghost_side, seed_count),
            bn_seed_counters_count_wins(now, side, seed_count));
    }
    const int draws[] = {bn_seed_counters_count_wins(before, BN_NONE, seed_count),
                         bn_seed_counters_count_wins(now, BN_NONE, seed_count)};
    if (draws[0] + draws[1] > 0) {
        set_cell(self, DRAWS, HEADING, _("Draws"));
        set_count_cell(self, DRAWS, FIRST_SIDE, draws[0], draws[1]);
    }
}

static void show_result(BnDifference *self, const BnRun *run, const BnRun *ghost)
{
    g_autofree char *now =
        bn_describe_outcome(bn_run_get_scene(run), bn_run_get_latest_battle(run));
    g_autofree char *before =
        bn_describe_outcome(bn_run_get_scene(ghost), bn_run_get_latest_battle(ghost));
    g_autoptr(GString) text = g_string_new(NULL);
    /* Translators: the outcomes before and after an edit, such as "Red wins" and "Draw". */
    g_string_printf(text, g_str_equal(now, before) ? _("As before: %s") : _("Now: %s\nBefore: %s"),
                    now, before);
    g_autofree char *change =
        bn_describe_change(bn_run_get_seconds(ghost), bn_run_get_seconds(run), 1);
    if (*change)
        g_string_append_printf(g_string_append_c(text, '\n'), _("Duration %s s"), change);
    gtk_label_set_text(GTK_LABEL(self->result), text->str);
}

static void show_totals(BnDifference *self, const BnRun *run, const BnRun *ghost)
{
    static const struct {
        const char *heading;
        BnTotal total;
    } rows[] = {[SHIPS_LOST] = {N_("Ships lost"), BN_TOTAL_SHIPS_LOST},
                [TROOPS_LOST] = {N_("Troops lost"), BN_TOTAL_TROOPS_LOST},
                [DEALT] = {N_("Dealt"), BN_TOTAL_DEALT}};
    while (gtk_widget_get_first_child(self->grid))
        gtk_grid_remove_row(GTK_GRID(self->grid), 0);
    g_autoptr(GArray) now = bn_run_create_report(run);
    g_autoptr(GArray) before = bn_run_create_report(ghost);
    const BnCompiled *scene = bn_run_get_scene(run);
    for (int side = 0; side < scene->side_count; side++) {
        const char *id = scene->sides[side].id;
        set_cell(self, SIDE, FIRST_SIDE + side, scene->sides[side].name);
        for (int row = SHIPS_LOST; row <= DEALT; row++) {
            g_autofree char *change = bn_describe_change(
                bn_report_get_side_total(before, bn_run_get_scene(ghost), id, rows[row].total),
                bn_report_get_side_total(now, scene, id, rows[row].total), 0);
            set_cell(self, row, HEADING, _(rows[row].heading));
            set_cell(self, row, FIRST_SIDE + side, *change ? change : "=");
        }
    }
}

static void on_seed_delay_timeout(gpointer data)
{
    BnDifference *self = data;
    self->seed_delay_source = 0;
    bn_playback_request_seed_counters(self->page.playback, &self->seeds_requested, true);
}

static void release_runs(BnPage *page)
{
    BnDifference *self = (BnDifference *)page;
    g_clear_pointer(&self->shown_run, bn_run_unref);
    g_clear_pointer(&self->shown_ghost, bn_run_unref);
    g_clear_handle_id(&self->seed_delay_source, g_source_remove);
    bn_playback_request_seed_counters(page->playback, &self->seeds_requested, false);
}

static void refresh_difference(BnPage *page)
{
    BnDifference *self = (BnDifference *)page;
    BnRun *ghost = page->run ? bn_playback_get_ghost(page->playback) : NULL;
    if (self->shown_run && self->shown_run == page->run && self->shown_ghost == ghost)
        return;
    release_runs(page);
    const bool is_ready = ghost && !bn_playback_is_busy(page->playback);
    /* The previous values stay, dimmed, so that the chip does not flicker during a drag. */
    gtk_widget_set_opacity(self->chip, is_ready ? 1 : 0.5);
    if (is_ready || !ghost)
        gtk_widget_set_visible(self->chip, is_ready);
    if (!is_ready)
        return;
    self->shown_run = bn_run_ref(page->run);
    self->shown_ghost = bn_run_ref(ghost);
    show_result(self, page->run, ghost);
    show_totals(self, page->run, ghost);
    show_seed_counts(page);
    self->seed_delay_source =
        g_timeout_add_once(SEED_DELAY_MILLISECONDS, on_seed_delay_timeout, self);
}

static void bn_difference_class_init(BnPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/ballonet/Ballonet/analysis/difference.ui");
    gtk_widget_class_bind_template_child(widget_class, BnDifference, chip);
    gtk_widget_class_bind_template_child(widget_class, BnDifference, result);
    gtk_widget_class_bind_template_child(widget_class, BnDifference, grid);
    klass->refresh = refresh_difference;
    klass->seed_counted = show_seed_counts;
}

static void bn_difference_init(BnDifference *self)
{
    bn_init_template(self);
}
