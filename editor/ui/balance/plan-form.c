#include "ui/balance/plan-form.h"

#include "model/pack/contents.h"
#include "ui/widgets/drop-down.h"
#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define COLUMN_COUNT 2

struct _BnPlanForm {
    AdwBin parent_instance;
    BnWorkspace *workspace;
    GtkWidget *fleets; /* Grids of check buttons, each labelled with its id. */
    GtkWidget *maps;
    GtkWidget *new_fleet;
    GtkWidget *seeds;
    GtkWidget *seconds;

    GtkWidget *sweep_toggle;
    GtkWidget *subject;
    GtkWidget *record; /* Lists names such as "weapon/cannon". */
    GtkWidget *field;
    GtkWidget *from;
    GtkWidget *to;
    GtkWidget *steps;
};

G_DEFINE_FINAL_TYPE(BnPlanForm, bn_plan_form, ADW_TYPE_BIN)

static const char *get_choice_id(GtkWidget *button)
{
    return gtk_label_get_text(GTK_LABEL(gtk_check_button_get_child(GTK_CHECK_BUTTON(button))));
}

static GtkWidget *find_choice(GtkWidget *grid, const char *id)
{
    GtkWidget *child = gtk_widget_get_first_child(grid);
    while (child && !g_str_equal(get_choice_id(child), id))
        child = gtk_widget_get_next_sibling(child);
    return child;
}

/* Returns the check button for `id`, and adds it with the state `active` if it is missing. */
static GtkWidget *ensure_choice(GtkWidget *grid, const char *id, bool active)
{
    GtkWidget *button = find_choice(grid, id);
    if (button)
        return button;
    button = bn_widget_set_accessible_name_and_tooltip(gtk_check_button_new(), id);
    gtk_check_button_set_child(GTK_CHECK_BUTTON(button), bn_label_new(id, NULL));
    gtk_check_button_set_active(GTK_CHECK_BUTTON(button), active);

    int count = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(grid); child;
         child = gtk_widget_get_next_sibling(child))
        count++;
    gtk_grid_attach(GTK_GRID(grid), button, count % COLUMN_COUNT, count / COLUMN_COUNT, 1, 1);
    return button;
}

static void ensure_choices(GtkWidget *grid, char **ids)
{
    for (int i = 0; ids[i]; i++)
        ensure_choice(grid, ids[i], false);
}

/* Returns the selected ids, or all with `include_unselected`. `first` comes first, unless it is
 * NULL. */
static GStrv list_choices(GtkWidget *grid, bool include_unselected, const char *first)
{
    g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
    if (first)
        g_strv_builder_add(ids, first);
    for (GtkWidget *child = gtk_widget_get_first_child(grid); child;
         child = gtk_widget_get_next_sibling(child)) {
        const char *id = get_choice_id(child);
        if ((include_unselected || gtk_check_button_get_active(GTK_CHECK_BUTTON(child))) &&
            g_strcmp0(id, first) != 0)
            g_strv_builder_add(ids, id);
    }
    return g_strv_builder_end(ids);
}

static void update_subjects(BnPlanForm *self)
{
    g_auto(GStrv) fleets = list_choices(self->fleets, true, NULL);
    bn_drop_down_set_items(self->subject, (const char *const *)fleets);
}

static void update_records(BnPlanForm *self)
{
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(self->workspace);
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    for (BnKind kind = 0; kind < BN_STAT_KIND_COUNT; kind++) {
        for (const char *const *id = bn_catalogue_get_ids(catalogue, kind); *id; id++)
            g_ptr_array_add(names, g_strconcat(bn_kind_get_name(kind), "/", *id, NULL));
    }
    bn_drop_down_set_items(self->record, (const char *const *)names->pdata);
}

static void update_choices(BnPlanForm *self)
{
    g_auto(GStrv) ships = bn_content_list_ids(self->workspace, BN_DOCUMENT_SHIP);
    g_auto(GStrv) maps = bn_content_list_ids(self->workspace, BN_DOCUMENT_MAP);
    ensure_choices(self->fleets, ships);
    ensure_choices(self->maps, maps);
    update_subjects(self);
    update_records(self);
}

static void on_workspace_changed(BnPlanForm *self, const BnChangeSet *changes)
{
    if (changes->phase != BN_PHASE_PREVIEW && bn_change_set_affects_content(changes))
        update_choices(self);
}

static const BnRecord *get_selected_record(const BnPlanForm *self, const BnCatalogue *catalogue)
{
    const char *text = bn_drop_down_get_text(self->record);
    return text ? bn_experiment_find_record(catalogue, text) : NULL;
}

/* Sets the range to 0.5 to 1.5 times the stat's current value. */
static void suggest_range(BnPlanForm *self)
{
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(self->workspace);
    const BnRecord *record = get_selected_record(self, catalogue);
    const char *name = bn_drop_down_get_text(self->field);
    const BnField *field =
        record && name ? bn_table_find_field(bn_stats_get_table(record->kind), name) : NULL;
    if (!field)
        return;
    const double value = bn_field_get_number(field, record->stats);
    const double half_range = value != 0 ? fabs(value) / 2 : 1;
    gtk_spin_button_set_range(GTK_SPIN_BUTTON(self->from), field->min, field->max);
    gtk_spin_button_set_range(GTK_SPIN_BUTTON(self->to), field->min, field->max);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->from), value - half_range);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->to), value + half_range);
}

static void update_fields(BnPlanForm *self)
{
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(self->workspace);
    const BnRecord *record = get_selected_record(self, catalogue);
    const BnTable *table = record ? bn_stats_get_table(record->kind) : NULL;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (int i = 0; table && i < table->count; i++) {
        if (bn_field_is_number(&table->fields[i]))
            g_strv_builder_add(builder, table->fields[i].name);
    }
    g_auto(GStrv) names = g_strv_builder_end(builder);
    bn_drop_down_set_items(self->field, (const char *const *)names);
    suggest_range(self);
}

static void add_fleet(BnPlanForm *self)
{
    g_autofree char *text =
        g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->new_fleet))));
    if (!*text)
        return;
    gtk_check_button_set_active(GTK_CHECK_BUTTON(ensure_choice(self->fleets, text, true)), TRUE);
    gtk_editable_set_text(GTK_EDITABLE(self->new_fleet), "");
    update_subjects(self);
}

static void deselect_fleets(BnPlanForm *self)
{
    for (GtkWidget *child = gtk_widget_get_first_child(self->fleets); child;
         child = gtk_widget_get_next_sibling(child))
        gtk_check_button_set_active(GTK_CHECK_BUTTON(child), FALSE);
}

static void select_eligible_ships(BnPlanForm *self)
{
    g_auto(GStrv) maps = list_choices(self->maps, false, NULL);
    g_auto(GStrv) ids = bn_experiment_list_eligible_ships(
        self->workspace, maps[0] ? maps[0] : BN_EXPERIMENT_MAP, NULL);
    deselect_fleets(self);
    for (int i = 0; ids[i]; i++)
        gtk_check_button_set_active(GTK_CHECK_BUTTON(ensure_choice(self->fleets, ids[i], true)),
                                    TRUE);
}

static double read_spin_value(GtkWidget *button)
{
    gtk_spin_button_update(GTK_SPIN_BUTTON(button));
    return gtk_spin_button_get_value(GTK_SPIN_BUTTON(button));
}

BnPlan bn_plan_form_read(BnPlanForm *self)
{
    add_fleet(self);
    const bool is_sweep = gtk_check_button_get_active(GTK_CHECK_BUTTON(self->sweep_toggle));
    return (BnPlan){
        .fleets = list_choices(self->fleets, false,
                               is_sweep ? bn_drop_down_get_text(self->subject) : NULL),
        .maps = list_choices(self->maps, false, NULL),
        .seeds = (int)read_spin_value(self->seeds),
        .seconds = (int)read_spin_value(self->seconds),
        .stat = is_sweep ? g_strjoin("/", bn_drop_down_get_text(self->record),
                                     bn_drop_down_get_text(self->field), NULL)
                         : NULL,
        .from = read_spin_value(self->from),
        .to = read_spin_value(self->to),
        .steps = (int)read_spin_value(self->steps),
    };
}

static void bn_plan_form_dispose(GObject *object)
{
    BnPlanForm *self = BN_PLAN_FORM(object);
    if (self->workspace) {
        g_signal_handlers_disconnect_by_data(self->workspace, self);
        g_signal_handlers_disconnect_by_data(self->record, self);
        g_signal_handlers_disconnect_by_data(self->field, self);
    }
    g_clear_object(&self->workspace);
    G_OBJECT_CLASS(bn_plan_form_parent_class)->dispose(object);
}

static void bn_plan_form_class_init(BnPlanFormClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = bn_plan_form_dispose;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/ballonet/Ballonet/balance/plan-form.ui");
    gtk_widget_class_bind_template_child(widget_class, BnPlanForm, fleets);
    gtk_widget_class_bind_template_child(widget_class, BnPlanForm, maps);
    gtk_widget_class_bind_template_child(widget_class, BnPlanForm, new_fleet);
    gtk_widget_class_bind_template_child(widget_class, BnPlanForm, seeds);
    gtk_widget_class_bind_template_child(widget_class, BnPlanForm, seconds);
    gtk_widget_class_bind_template_child(widget_class, BnPlanForm, sweep_toggle);
    gtk_widget_class_bind_template_child(widget_class, BnPlanForm, subject);
    gtk_widget_class_bind_template_child(widget_class, BnPlanForm, record);
    gtk_widget_class_bind_template_child(widget_class, BnPlanForm, field);
    gtk_widget_class_bind_template_child(widget_class, BnPlanForm, from);
    gtk_widget_class_bind_template_child(widget_class, BnPlanForm, to);
    gtk_widget_class_bind_template_child(widget_class, BnPlanForm, steps);
    gtk_widget_class_bind_template_callback(widget_class, add_fleet);
    gtk_widget_class_bind_template_callback(widget_class, deselect_fleets);
    gtk_widget_class_bind_template_callback(widget_class, select_eligible_ships);
}

static void bn_plan_form_init(BnPlanForm *self)
{
    bn_init_template(self);
    bn_drop_down_configure(self->record);
    bn_drop_down_configure(self->field);
    bn_drop_down_configure(self->subject);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->seeds), BN_EXPERIMENT_SEEDS);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->seconds), BN_EXPERIMENT_SECONDS);
    gtk_spin_button_set_range(GTK_SPIN_BUTTON(self->steps), 2, BN_EXPERIMENT_MAX_STEPS);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->steps), BN_EXPERIMENT_STEPS);
}

void bn_plan_form_set_workspace(BnPlanForm *self, BnWorkspace *workspace)
{
    g_return_if_fail(!self->workspace);
    self->workspace = g_object_ref(workspace);
    g_signal_connect_swapped(self->record, "notify::selected-item", G_CALLBACK(update_fields),
                             self);
    g_signal_connect_swapped(self->field, "notify::selected-item", G_CALLBACK(suggest_range), self);
    ensure_choice(self->maps, BN_EXPERIMENT_MAP, true);
    select_eligible_ships(self);
    update_choices(self);
    bn_drop_down_select(self->record, "weapon/cannon");
    bn_drop_down_select(self->field, "reload");
    g_signal_connect_swapped(workspace, "changed", G_CALLBACK(on_workspace_changed), self);
}
