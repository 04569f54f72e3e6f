#include "ui/balance/lab.h"

#include "io/balance/export.h"
#include "io/storage/files.h"
#include "model/balance/report.h"
#include "render/balance/chart.h"
#include "ui/balance/plan-form.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define POLL_MILLISECONDS 200

struct _BnLab {
    AdwWindow parent_instance;
    GtkWindow *main_window; /* It outlives the lab. */
    BnWorkspace *workspace;
    GActionMap *actions;
    BnExperiment *experiment;
    guint poll_source_id;
    BnSquare selected;

    GtkWidget *form;
    GtkWidget *pages;
    GtkWidget *chart;
    GtkWidget *progress;
    GtkWidget *findings;
};

G_DEFINE_FINAL_TYPE(BnLab, bn_lab, ADW_TYPE_WINDOW)

static guint watch_signal;

static void update_view(BnLab *self)
{
    const double progress = self->experiment ? bn_experiment_get_progress(self->experiment) : 0;
    bn_enable_action(self->actions, "play", !self->poll_source_id);
    bn_enable_action(self->actions, "cancel", self->poll_source_id);
    bn_enable_action(self->actions, "export", progress > 0 && !self->poll_source_id);
    gtk_stack_set_visible_child_name(GTK_STACK(self->pages), self->experiment ? "chart" : "empty");
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->progress), progress);
    gtk_widget_queue_draw(self->chart);
    g_autofree char *text = NULL;
    if (self->experiment && progress < 1)
        text = g_strdup_printf(self->poll_source_id ? _("Played %.0f of %d battles…")
                                                    : _("Stopped after %.0f of %d battles."),
                               progress * self->experiment->battle_count,
                               self->experiment->battle_count);
    else if (self->experiment)
        text = bn_experiment_format_findings(self->experiment);
    gtk_label_set_text(GTK_LABEL(self->findings), text ? text : "");
}

static void show_errors(BnLab *self, const BnProblems *problems)
{
    if (bn_problems_get_error_count(problems) > 0)
        bn_dialog_show_problems(self, _("The Experiment Cannot Be Played"), problems);
}

static gboolean poll_experiment(gpointer data)
{
    BnLab *self = data;
    g_autoptr(BnProblems) problems = bn_problems_new();
    if (bn_experiment_wait(self->experiment, 0, problems))
        self->poll_source_id = 0;
    update_view(self);
    show_errors(self, problems);
    return self->poll_source_id != 0;
}

static void on_play_activate(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    BnLab *self = data;
    g_auto(BnPlan) plan = bn_plan_form_read(BN_PLAN_FORM(self->form));
    g_autoptr(BnProblems) problems = bn_problems_new();
    BnExperiment *experiment = bn_experiment_new(self->workspace, &plan, problems);
    show_errors(self, problems);
    if (!experiment)
        return;
    g_clear_pointer(&self->experiment, bn_experiment_free);
    self->experiment = experiment;
    self->selected = BN_NO_SQUARE;
    bn_experiment_start(experiment, BN_WHOLE_EXPERIMENT, (int)g_get_num_processors());
    self->poll_source_id = g_timeout_add(POLL_MILLISECONDS, poll_experiment, self);
    update_view(self);
}

static void on_cancel_activate(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    bn_experiment_cancel(BN_LAB(data)->experiment);
}

static void export_results(const char *path, gpointer data)
{
    BnLab *self = data;
    g_autofree char *name = g_ascii_strdown(path, -1);
    g_autoptr(GBytes) bytes = NULL;
    if (g_str_has_suffix(name, ".png")) {
        bytes = bn_chart_encode_png(self->experiment);
    } else {
        char *text = g_str_has_suffix(name, ".json") ? bn_experiment_to_json(self->experiment)
                                                     : bn_experiment_to_csv(self->experiment);
        bytes = g_bytes_new_take(text, strlen(text));
    }
    g_autoptr(GError) error = NULL;
    if (!bn_file_write(path, bytes, &error))
        bn_dialog_show_message(self, _("The Results Were Not Exported"), error->message);
}

static void on_export_activate(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    const BnFileQuestion question = {
        .action = GTK_FILE_CHOOSER_ACTION_SAVE,
        .title = _("Export as CSV, JSON or PNG"),
        .name = "balance.csv",
        .pattern = "*.csv *.json *.png",
    };
    bn_dialog_choose_file(data, &question, export_results);
}

static BnChart get_chart(BnLab *self)
{
    return (BnChart){self->experiment, gtk_widget_get_width(self->chart),
                     gtk_widget_get_height(self->chart), self->selected};
}

static BnSquare find_square(BnLab *self, double x, double y)
{
    const BnChart chart = get_chart(self);
    return self->experiment ? bn_chart_find_square(&chart, x, y) : BN_NO_SQUARE;
}

static void draw_chart(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const BnChart chart = get_chart(data);
    if (chart.experiment)
        bn_chart_draw(cr, &chart);
}

/* Returns the score as text, which the caller frees, or NULL if `square` is not a pairing. */
static char *describe_square(const BnLab *self, BnSquare square)
{
    if (square.fleet == square.opponent)
        return NULL;
    const BnScore score = bn_standings_get_score(self->experiment, square.fleet, square.opponent);
    g_autofree char *text = bn_score_describe(&score);
    return g_strdup_printf(_("%s against %s\n%s"), self->experiment->fleets[square.fleet].name,
                           self->experiment->fleets[square.opponent].name, text);
}

static gboolean on_query_tooltip(BnLab *self, int x, int y, gboolean keyboard_mode,
                                 GtkTooltip *tooltip)
{
    g_autofree char *text =
        describe_square(self, keyboard_mode ? self->selected : find_square(self, x, y));
    gtk_tooltip_set_text(tooltip, text);
    return text != NULL;
}

static void select_square(BnLab *self, BnSquare square)
{
    self->selected = square;
    g_autofree char *text = describe_square(self, square);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->chart), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   text ? text : "", -1);
    gtk_widget_queue_draw(self->chart);
}

static void watch_selected_pairing(BnLab *self)
{
    if (self->selected.fleet == self->selected.opponent)
        return;
    const int battle = bn_standings_find_typical_battle(self->experiment, self->selected.fleet,
                                                        self->selected.opponent);
    g_autoptr(BnDocument) scene = bn_experiment_create_scene(self->experiment, battle);
    g_signal_emit(self, watch_signal, 0, scene);
    gtk_window_present(self->main_window);
}

static void on_released(BnLab *self, int press_count, double x, double y)
{
    gtk_widget_grab_focus(self->chart);
    select_square(self, find_square(self, x, y));
    watch_selected_pairing(self);
}

static gboolean on_key_pressed(BnLab *self, guint key)
{
    const int dx = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    const int dy = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
    if (!self->experiment || self->experiment->plan.stat)
        return FALSE;
    const int last = self->experiment->fleet_count - 1;
    if (dx || dy)
        select_square(self, (BnSquare){CLAMP(self->selected.fleet + dy, 0, last),
                                       CLAMP(self->selected.opponent + dx, 0, last)});
    else if (bn_key_is_enter(key) || key == GDK_KEY_space)
        watch_selected_pairing(self);
    else
        return FALSE;
    return TRUE;
}

static void bn_lab_dispose(GObject *object)
{
    BnLab *self = BN_LAB(object);
    g_clear_handle_id(&self->poll_source_id, g_source_remove);
    g_clear_pointer(&self->experiment, bn_experiment_free);
    g_clear_object(&self->workspace);
    G_OBJECT_CLASS(bn_lab_parent_class)->dispose(object);
}

static void bn_lab_class_init(BnLabClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = bn_lab_dispose;
    watch_signal = g_signal_new("watch", BN_TYPE_LAB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, BN_TYPE_DOCUMENT);

    g_type_ensure(BN_TYPE_PLAN_FORM);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/ballonet/Ballonet/balance/lab.ui");
    gtk_widget_class_bind_template_child(widget_class, BnLab, form);
    gtk_widget_class_bind_template_child(widget_class, BnLab, pages);
    gtk_widget_class_bind_template_child(widget_class, BnLab, chart);
    gtk_widget_class_bind_template_child(widget_class, BnLab, progress);
    gtk_widget_class_bind_template_child(widget_class, BnLab, findings);
    gtk_widget_class_bind_template_callback(widget_class, on_query_tooltip);
    gtk_widget_class_bind_template_callback(widget_class, on_released);
    gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
}

static void bn_lab_init(BnLab *self)
{
    static const GActionEntry entries[] = {
        {.name = "play", .activate = on_play_activate},
        {.name = "cancel", .activate = on_cancel_activate},
        {.name = "export", .activate = on_export_activate},
    };
    self->actions = bn_add_actions(self, "lab", entries, G_N_ELEMENTS(entries));
    self->selected = BN_NO_SQUARE;
    bn_init_template(self);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->chart), draw_chart, self, NULL);
    bn_add_shortcut(self, "<Control>Return", "lab.play");
    bn_add_shortcut(self, "<Control>w", "window.close");
}

GtkWidget *bn_lab_new(GtkWindow *parent, BnWorkspace *workspace)
{
    BnLab *self = g_object_new(BN_TYPE_LAB, NULL);
    /* Not transient, since it would then cover the pane while a battle is watched. */
    g_signal_connect_object(parent, "unrealize", G_CALLBACK(gtk_window_destroy), self,
                            G_CONNECT_SWAPPED);
    self->workspace = g_object_ref(workspace);
    self->main_window = parent;
    bn_plan_form_set_workspace(BN_PLAN_FORM(self->form), workspace);
    update_view(self);
    return GTK_WIDGET(self);
}
