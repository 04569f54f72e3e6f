#include "ui/battle/card.h"

#include "ballonet/ground.h"
#include "render/battle/queries.h"
#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define MAX_ROWS 28
#define REFRESH_MICROSECONDS 200000

struct _BnCard {
    GtkBox parent_instance;
    BnPlayback *playback;
    BnSelection shown;
    gint64 shown_at;
    GtkWidget *title;
    GtkWidget *subtitle;
    GtkWidget *collapse_button;
    GtkWidget *scroller;
    GtkGrid *grid;
    GtkWidget *orders;
    bool collapse_requested;
    GtkWidget *names[MAX_ROWS];
    GtkWidget *values[MAX_ROWS];
    int row_count;

    /* Valid only during bn_card_update(). */
    const BnBattle *battle;
    const BnCompiled *scene;
};

G_DEFINE_FINAL_TYPE(BnCard, bn_card, GTK_TYPE_BOX)

G_GNUC_PRINTF(3, 4) static void add_row(BnCard *self, const char *name, const char *format, ...)
{
    g_return_if_fail(self->row_count < MAX_ROWS);
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *value = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    gtk_label_set_text(GTK_LABEL(self->names[self->row_count]), name);
    gtk_label_set_text(GTK_LABEL(self->values[self->row_count]), value);
    self->row_count++;
}

static void add_ratio(BnCard *self, const char *name, double part, double whole)
{
    add_row(self, name, "%.0f/%.0f", ceil(fmax(part, 0)), ceil(whole));
}

static void add_countdown(BnCard *self, const char *name, int32_t until)
{
    add_row(self, name, _("%.1f s"),
            fmax((double)until - bn_battle_tick(self->battle), 0) / BN_TICKS_PER_SECOND);
}

static void add_percentage(BnCard *self, const char *name, double fraction)
{
    if (fraction > 0)
        add_row(self, name, _("%.0f%%"), 100 * fraction);
}

static const char *get_record_name(const BnCard *self, BnKind kind, int32_t index)
{
    return bn_catalogue_get_record(self->scene->catalogue, kind, index)->name;
}

static const BnShip *get_ship(const BnCard *self, int32_t index)
{
    int32_t count;
    return &bn_battle_ships(self->battle, &count)[index];
}

static const BnTroop *get_troop(const BnCard *self, int32_t index)
{
    int32_t count;
    return &bn_battle_get_troops(self->battle, &count)[index];
}

static const char *get_module_name(const BnCard *self, const BnShip *ship, int32_t module)
{
    return get_record_name(self, BN_KIND_MODULE, ship->hull->modules[module].placement.type);
}

static void add_unit(BnCard *self, const char *name, BnRef unit)
{
    g_autofree char *text = bn_describe_ref(self->scene, self->battle, bn_ref_get_unit(unit));
    add_row(self, name, "%s", text);
}

static void add_target(BnCard *self, BnRef target)
{
    if (bn_ref_is_alive(self->battle, target))
        add_unit(self, _("Target"), target);
}

static void add_gun(BnCard *self, const BnShip *ship, int32_t index)
{
    static const char *const statuses[] = {[BN_GUN_READY] = N_("Ready"),
                                           [BN_GUN_RELOADING] = N_("Reloading"),
                                           [BN_GUN_DISABLED] = N_("Disabled")};
    const BnWeaponStats *weapon = ship->hull->modules[index].weapon;
    const BnGun *gun = &bn_ship_get_modules(self->battle, ship)[index].gun;
    add_row(self, _("Gun"), "%s", _(statuses[bn_ship_get_gun_status(self->battle, ship, index)]));
    add_countdown(self, _("Next volley"), gun->ready_tick);
    if (weapon->barrels > 1)
        add_row(self, _("Pattern"), "%d × %d", weapon->barrels / MAX(gun->volley, 1), gun->volley);
    if (weapon->shots_per_load > 0)
        add_row(self, _("Shots loaded"), "%d", gun->shots);
    add_target(self, gun->target);
}

static void add_module(BnCard *self, const BnShip *ship, int32_t index)
{
    const BnModule *module = &bn_ship_get_modules(self->battle, ship)[index];
    const BnModuleStats *stats = ship->hull->modules[index].stats;
    if (module->state != BN_MODULE_STANDING) {
        add_row(self, get_module_name(self, ship, index), "%s",
                module->state == BN_MODULE_FALLEN ? _("Fallen away") : _("Destroyed"));
        return;
    }
    add_ratio(self, get_module_name(self, ship, index), module->health, stats->health);
    if (module->idle != BN_IDLE_NONE)
        add_row(self, _("Stopped"), "%s", _(bn_idle_get_label(module->idle)));
    add_percentage(self, _("Fire"), module->fire);
    if (stats->crew > 0)
        add_ratio(self, _("Crew present"), module->crew_count, stats->crew);
    if (ship->hull->modules[index].weapon)
        add_gun(self, ship, index);
    if (stats->coal_time > 0)
        add_countdown(self, _("Coal lasts"), module->coal_until);
    for (BnSupply supply = 0; supply < BN_SUPPLY_COUNT; supply++)
        if (stats->stores[supply] > 0)
            add_ratio(self, _(bn_supply_get_label(supply)), module->stock[supply],
                      stats->stores[supply]);
}

static void add_troop_counts(BnCard *self, const BnShip *ship)
{
    int friendly = 0;
    int hostile = 0;
    for (int32_t i = ship->first_troop; i != BN_NONE; i = get_troop(self, i)->next_troop) {
        const BnTroop *troop = get_troop(self, i);
        if (troop->state != BN_TROOP_DEAD)
            *(troop->side == ship->side ? &friendly : &hostile) += 1;
    }
    add_row(self, _("Troops aboard"), "%d", friendly);
    if (hostile > 0)
        add_row(self, _("Enemies aboard"), "%d", hostile);
}

static void add_ship(BnCard *self, const BnShip *ship)
{
    add_ratio(self, _("Ship’s health"), ship->health, ship->hull->health);
    add_row(self, _("Speed"), _("%.1f cells/s"), bn_length(ship->velocity));
    if (ship->hull->kind == BN_SHIP_AIRSHIP)
        add_row(self, _("Lift, weight"), "%.0f, %.0f", ship->lift, ship->weight);
    if (ship->power_reserve > 0)
        add_ratio(self, _("Power"), ship->power, ship->power_reserve);
    add_troop_counts(self, ship);
    if (ship->fire_count > 0)
        add_row(self, _("Fires"), "%d", ship->fire_count);
    add_percentage(self, _("Flooded"), ship->flood);
    add_percentage(self, _("Captured"), ship->capture);
    if (ship->target != BN_NONE && ship->state == BN_SHIP_FIGHTING)
        add_unit(self, _("Fighting"), (BnRef){BN_UNIT_SHIP, ship->target, BN_NONE});
    float fraction;
    if (bn_ship_get_build_order(self->battle, ship, &fraction))
        add_row(self, _("Building"), _("%.0f%%"), 100 * fraction);
}

static void add_troop(BnCard *self, const BnTroop *troop)
{
    const BnTroopStats *stats = troop->stats;
    add_ratio(self, _("Health"), troop->health, stats->health);
    if (troop->state == BN_TROOP_DEAD)
        return;
    if (troop->job != BN_JOB_NONE)
        add_row(self, _("Job"), "%s", _(bn_job_get_label(troop->job)));
    if (troop->job == BN_JOB_FETCH || troop->job == BN_JOB_CARRY)
        add_row(self, _("Load"), "%s", _(bn_supply_get_label(troop->supply)));
    if (troop->job >= BN_JOB_MAN && troop->job <= BN_JOB_REPAIR && troop->ship != BN_NONE &&
        troop->module != BN_NONE)
        add_row(self, _("For"), "%s",
                get_module_name(self, get_ship(self, troop->ship), troop->module));
    if (troop->ship != BN_NONE)
        add_unit(self, _("Ship"), (BnRef){BN_UNIT_SHIP, troop->ship, BN_NONE});
    else
        add_row(self, _("Speed"), _("%.1f cells/s"),
                bn_length(bn_troop_get_velocity(self->battle, troop)));
    if (bn_troop_is_airborne(troop) && stats->fuel > 0)
        add_countdown(self, _("Fuel lasts"), bn_troop_get_flight_info(troop).fuel_until);
    if (stats->shots > 0)
        add_ratio(self, _("Shots"), troop->gun.shots, stats->shots);
    if (stats->ground.seats > 0)
        add_ratio(self, _("Seats taken"), bn_troop_get_rider_count(troop), stats->ground.seats);
    else if (bn_troop_is_on_the_ground(troop) && stats->ground.stamina > 0)
        add_ratio(self, _("Stamina"), stats->ground.stamina - bn_troop_get_fatigue(troop),
                  stats->ground.stamina);
    add_target(self, troop->target);
}

static void fill_rows(BnCard *self, BnRef selected)
{
    self->row_count = 0;
    const BnShip *ship = selected.kind == BN_UNIT_SHIP ? get_ship(self, selected.index) : NULL;
    const BnTroop *troop = ship ? NULL : get_troop(self, selected.index);
    if (ship && selected.module != BN_NONE)
        add_module(self, ship, selected.module);
    const int ship_row = self->row_count;
    if (ship)
        add_ship(self, ship);
    else
        add_troop(self, troop);
    for (int i = 0; i < MAX_ROWS; i++) {
        GtkWidget *const cells[] = {self->names[i], self->values[i]};
        for (size_t column = 0; column < G_N_ELEMENTS(cells); column++) {
            gtk_widget_set_visible(cells[column], i < self->row_count);
            gtk_widget_set_margin_top(cells[column], i > 0 && i == ship_row ? 7 : 0);
        }
    }

    const int32_t side = bn_ref_get_side(self->battle, selected);
    g_autofree char *subtitle = g_strdup_printf(
        "%s · %s", side == BN_NONE ? _("No side") : self->scene->sides[side].name,
        _(ship ? bn_ship_state_get_label(ship->state) : bn_troop_state_get_label(troop->state)));
    g_autofree char *title = bn_describe_ref(self->scene, self->battle, bn_ref_get_unit(selected));
    gtk_label_set_text(GTK_LABEL(self->title), title);
    gtk_label_set_text(GTK_LABEL(self->subtitle), subtitle);
}

void bn_card_update(BnCard *self)
{
    const BnSelection selection = bn_playback_get_selection(self->playback);
    const gint64 now = g_get_monotonic_time();
    if (selection.unit == self->shown.unit && selection.module == self->shown.module &&
        bn_playback_is_playing(self->playback) && now - self->shown_at < REFRESH_MICROSECONDS)
        return;
    self->shown = selection;
    self->shown_at = now;
    self->battle = bn_playback_get_battle(self->playback);
    const BnRef selected =
        self->battle ? bn_selection_resolve(self->battle, selection) : (BnRef){0};
    gtk_widget_set_visible(GTK_WIDGET(self), selected.kind != BN_UNIT_NONE);
    if (selected.kind == BN_UNIT_NONE)
        return;
    self->scene = bn_run_get_scene(bn_playback_get_run(self->playback));
    fill_rows(self, selected);
}

static void toggle_collapsed(BnCard *self)
{
    const bool expands = !gtk_widget_get_visible(self->scroller);
    gtk_widget_set_visible(self->scroller, expands);
    gtk_button_set_icon_name(GTK_BUTTON(self->collapse_button),
                             expands ? "pan-up-symbolic" : "pan-down-symbolic");
}

void bn_card_set_collapsed(BnCard *self, bool collapsed)
{
    if (collapsed != self->collapse_requested &&
        collapsed == gtk_widget_get_visible(self->scroller))
        toggle_collapsed(self);
    self->collapse_requested = collapsed;
}

void bn_card_open_orders(BnCard *self)
{
    if (gtk_widget_get_mapped(self->orders))
        gtk_menu_button_popup(GTK_MENU_BUTTON(self->orders));
}

static void bn_card_class_init(BnCardClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/ballonet/Ballonet/battle/card.ui");
    gtk_widget_class_bind_template_child(widget_class, BnCard, title);
    gtk_widget_class_bind_template_child(widget_class, BnCard, subtitle);
    gtk_widget_class_bind_template_child(widget_class, BnCard, collapse_button);
    gtk_widget_class_bind_template_child(widget_class, BnCard, scroller);
    gtk_widget_class_bind_template_child(widget_class, BnCard, grid);
    gtk_widget_class_bind_template_child(widget_class, BnCard, orders);
    gtk_widget_class_bind_template_callback(widget_class, toggle_collapsed);
}

/* Returns a label that fills its cell without widening the card. */
static GtkWidget *create_cell_label(const char *style, float align)
{
    GtkWidget *label = bn_label_new("", style);
    g_object_set(label, "max-width-chars", 1, "hexpand", TRUE, "halign", GTK_ALIGN_FILL, "xalign",
                 align, NULL);
    return label;
}

static void bn_card_init(BnCard *self)
{
    bn_init_template(self);
    for (int i = 0; i < MAX_ROWS; i++) {
        self->names[i] = create_cell_label("pane-fact", 0);
        self->values[i] = create_cell_label("numeric", 1);
        gtk_grid_attach(self->grid, self->names[i], 0, i, 1, 1);
        gtk_grid_attach(self->grid, self->values[i], 1, i, 1, 1);
    }
}

GtkWidget *bn_card_new(BnPlayback *playback, GtkMenuButtonCreatePopupFunc fill_orders,
                       gpointer data)
{
    BnCard *self = g_object_new(BN_TYPE_CARD, NULL);
    self->playback = playback;
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->orders), fill_orders, data, NULL);
    return GTK_WIDGET(self);
}
