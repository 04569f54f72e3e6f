/* The dialog that makes an expectation from the selection and the playhead. */
#include "model/analysis/describe.h"
#include "model/analysis/expect.h"
#include "ui/analysis/page.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/template.h"

#include <glib/gi18n.h>
#include <math.h>

/* The rows of the drop-down for the selection's role in the event. */
enum { ANY_UNIT, SELECTION_IS_SOURCE, SELECTION_IS_TARGET };

G_DECLARE_FINAL_TYPE(BnExpectationForm, bn_expectation_form, BN, EXPECTATION_FORM, GtkBox)

/* The run, tick and selection are captured when the dialog opens, since the scene may be reloaded
 * while it is open. */
struct _BnExpectationForm {
    GtkBox parent_instance;
    BnPlayback *playback;
    BnRun *run;
    int tick;
    BnSelection selection; /* Empty where the battle does not have it at `tick`. */
    BnPoint position;
    GArray *kinds; /* The BnExpectationKind of each row of `kind`. */
    GtkWidget *kind;
    GtkWidget *side;
    GtkWidget *event;
    GtkWidget *role;
    GtkWidget *radius;
    GtkWidget *deadline;
    GtkWidget *preview;
};

G_DEFINE_FINAL_TYPE(BnExpectationForm, bn_expectation_form, GTK_TYPE_BOX)

static guint get_selected_index(GtkWidget *drop_down)
{
    return gtk_drop_down_get_selected(GTK_DROP_DOWN(drop_down));
}

static BnExpectation read_form(const BnExpectationForm *form)
{
    const float radius = (float)gtk_spin_button_get_value(GTK_SPIN_BUTTON(form->radius));
    BnExpectation expectation = {
        .kind = g_array_index(form->kinds, BnExpectationKind, get_selected_index(form->kind)),
        .by = BN_LAST_TICK,
    };
    switch (expectation.kind) {
    case BN_EXPECT_WINS:
        g_strlcpy(expectation.side.text,
                  bn_run_get_scene(form->run)->sides[get_selected_index(form->side)].id,
                  BN_NAME_SIZE);
        break;
    case BN_EXPECT_DRAW:
        break;
    case BN_EXPECT_HAPPENS:
    case BN_EXPECT_NEVER:
        expectation.event = get_selected_index(form->event);
        if (get_selected_index(form->role) == SELECTION_IS_SOURCE)
            expectation.source = form->selection.unit;
        if (get_selected_index(form->role) == SELECTION_IS_TARGET) {
            expectation.target = form->selection.unit;
            expectation.module = form->selection.module;
        }
        break;
    default:
        expectation.unit = form->selection.unit;
        expectation.module = form->selection.module;
        expectation.tick = form->tick;
        expectation.x = roundf(form->position.x) - radius;
        expectation.y = roundf(form->position.y) - radius;
        expectation.width = expectation.height = 2 * radius;
        return expectation;
    }
    if (gtk_check_button_get_active(GTK_CHECK_BUTTON(form->deadline)))
        expectation.by = form->tick;
    return expectation;
}

static void update_form(BnExpectationForm *form)
{
    const BnExpectation expectation = read_form(form);
    const bool is_about_event =
        expectation.kind == BN_EXPECT_HAPPENS || expectation.kind == BN_EXPECT_NEVER;
    gtk_widget_set_visible(form->side, expectation.kind == BN_EXPECT_WINS);
    gtk_widget_set_visible(form->event, is_about_event);
    gtk_widget_set_visible(form->role, is_about_event && form->selection.unit);
    gtk_widget_set_visible(gtk_widget_get_parent(form->radius),
                           expectation.kind == BN_EXPECT_WITHIN);
    gtk_widget_set_visible(form->deadline, !expectation.unit);

    const BnVerdict verdict = bn_expectation_evaluate(&expectation, form->run);
    g_autofree char *result = bn_verdict_describe(verdict, bn_run_get_scene(form->run));
    g_autofree char *text = g_strdup_printf(
        bn_verdict_is_failure(verdict) ? _("This run fails it: %s.") : _("In this run: %s."),
        result);
    gtk_label_set_text(GTK_LABEL(form->preview), text);
}

static void fill_drop_down(BnExpectationForm *form, GtkWidget *drop_down, const char *const *rows,
                           guint selected_index)
{
    g_autoptr(GtkStringList) model = gtk_string_list_new(rows);
    g_object_set(drop_down, "model", model, "selected", selected_index, NULL);
    g_signal_connect_swapped(drop_down, "notify::selected", G_CALLBACK(update_form), form);
}

/* Lists the kinds that the scene and the selection allow, and selects one that is true now. */
static void fill_kinds(BnExpectationForm *form, bool alive)
{
    static const char *const labels[] = {N_("A side wins"),
                                         N_("The battle is a draw"),
                                         N_("The selection is alive now"),
                                         N_("The selection is dead now"),
                                         N_("The selection is near here now"),
                                         N_("An event happens"),
                                         N_("An event never happens")};
    const BnExpectationKind default_kind = !form->selection.unit ? BN_EXPECT_WINS
                                           : alive               ? BN_EXPECT_ALIVE
                                                                 : BN_EXPECT_DEAD;
    const char *rows[G_N_ELEMENTS(labels) + 1] = {NULL};
    guint selected_index = 0;
    for (BnExpectationKind kind = 0; kind < G_N_ELEMENTS(labels); kind++) {
        const bool needs_unit = kind >= BN_EXPECT_ALIVE && kind <= BN_EXPECT_WITHIN;
        if ((needs_unit && !form->selection.unit) ||
            (kind == BN_EXPECT_WINS && bn_run_get_scene(form->run)->side_count == 0))
            continue;
        selected_index = kind == default_kind ? form->kinds->len : selected_index;
        rows[form->kinds->len] = _(labels[kind]);
        g_array_append_val(form->kinds, kind);
    }
    fill_drop_down(form, form->kind, rows, selected_index);
}

static void fill_form(BnExpectationForm *form)
{
    const BnCompiled *scene = bn_run_get_scene(form->run);
    const char *sides[BN_MAX_SIDES + 1] = {NULL};
    for (int i = 0; i < scene->side_count; i++)
        sides[i] = scene->sides[i].name;
    fill_drop_down(form, form->side, sides,
                   MAX(0, bn_battle_outcome(bn_run_get_latest_battle(form->run)).winner));
    const char *events[BN_EVENT_KIND_COUNT + 1] = {NULL};
    for (BnEventKind kind = 0; kind < BN_EVENT_KIND_COUNT; kind++)
        events[kind] = _(bn_event_get_label(kind));
    fill_drop_down(form, form->event, events, BN_EVENT_DESTROYED);
    fill_drop_down(form, form->role,
                   (const char *[]){_("For any unit"), _("Done by the selected unit"),
                                    _("Done to the selection"), NULL},
                   form->selection.unit ? SELECTION_IS_TARGET : ANY_UNIT);
    gtk_spin_button_set_range(GTK_SPIN_BUTTON(form->radius), 1, BN_MAX_SHIP_SIZE);
    g_signal_connect_swapped(form->radius, "value-changed", G_CALLBACK(update_form), form);
    g_signal_connect_swapped(form->deadline, "toggled", G_CALLBACK(update_form), form);
}

static void on_answer(BnAnswer answer, GtkWidget *extra, gpointer data)
{
    const BnExpectationForm *form = data;
    const BnExpectation expectation = read_form(form);
    if (answer == BN_ANSWER_ACCEPT &&
        bn_playback_get_scene(form->playback) == bn_run_get_scene(form->run)->scene)
        bn_playback_annotate(form->playback, bn_expectation_to_node(&expectation),
                             _("Add an Expectation"));
}

static void bn_expectation_form_finalize(GObject *object)
{
    BnExpectationForm *form = BN_EXPECTATION_FORM(object);
    bn_run_unref(form->run);
    g_object_unref(form->playback);
    g_array_unref(form->kinds);
    G_OBJECT_CLASS(bn_expectation_form_parent_class)->finalize(object);
}

static void bn_expectation_form_class_init(BnExpectationFormClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/ballonet/Ballonet/analysis/expect-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, BnExpectationForm, kind);
    gtk_widget_class_bind_template_child(widget_class, BnExpectationForm, side);
    gtk_widget_class_bind_template_child(widget_class, BnExpectationForm, event);
    gtk_widget_class_bind_template_child(widget_class, BnExpectationForm, role);
    gtk_widget_class_bind_template_child(widget_class, BnExpectationForm, radius);
    gtk_widget_class_bind_template_child(widget_class, BnExpectationForm, deadline);
    gtk_widget_class_bind_template_child(widget_class, BnExpectationForm, preview);
    G_OBJECT_CLASS(klass)->finalize = bn_expectation_form_finalize;
}

static void bn_expectation_form_init(BnExpectationForm *form)
{
    bn_init_template(form);
}

void bn_ask_expectation(GtkWidget *parent, BnPlayback *playback)
{
    const BnBattle *battle = bn_playback_get_battle(playback);
    if (!battle)
        return;
    bn_playback_set_playing(playback, false);
    BnExpectationForm *form = g_object_new(bn_expectation_form_get_type(), NULL);
    form->playback = g_object_ref(playback);
    form->run = bn_run_ref(bn_playback_get_run(playback));
    form->tick = bn_playback_get_tick(playback);
    form->kinds = g_array_new(FALSE, FALSE, sizeof(BnExpectationKind));
    const BnRef ref = bn_selection_resolve(battle, bn_playback_get_selection(playback));
    const bool has_unit = ref.kind != BN_UNIT_NONE;
    if (has_unit) {
        form->selection = bn_playback_get_selection(playback);
        form->position = bn_ref_get_position(battle, ref);
    }
    g_autofree char *time = bn_describe_tick(form->tick);
    g_autofree char *name = bn_describe_ref(bn_run_get_scene(form->run), battle, ref);
    g_autofree char *body =
        has_unit
            ? g_strdup_printf(_("It is %s, and the selection is %s."), time, name)
            : g_strdup_printf(_("It is %s. Select a unit first to expect something of it."), time);
    fill_kinds(form, bn_ref_is_surviving(battle, ref));
    fill_form(form);
    update_form(form);
    bn_dialog_ask(
        parent, &(BnQuestion){_("Add an Expectation"), body, GTK_WIDGET(form), .accept = _("_Add")},
        on_answer, form);
}
