#include "model/analysis/report.h"

#include "model/analysis/describe.h"
#include "model/document/number.h"

#include <math.h>

typedef struct {
    double dealt;
    double taken;
    int sorties;
} Sums;

/* Each array holds Sums, by the index that the battle gives the unit or module. */
struct BnReport {
    GArray *ships;
    GArray *modules;
    GArray *troops;
};

BnReport *bn_report_new(void)
{
    BnReport *report = g_new(BnReport, 1);
    report->ships = g_array_new(FALSE, TRUE, sizeof(Sums));
    report->modules = g_array_new(FALSE, TRUE, sizeof(Sums));
    report->troops = g_array_new(FALSE, TRUE, sizeof(Sums));
    return report;
}

void bn_report_free(BnReport *report)
{
    g_array_unref(report->ships);
    g_array_unref(report->modules);
    g_array_unref(report->troops);
    g_free(report);
}

static Sums *ensure_sums(GArray *array, int index)
{
    if ((guint)index >= array->len)
        g_array_set_size(array, index + 1);
    return &g_array_index(array, Sums, index);
}

static void add_sums(GArray *array, int index, Sums increment)
{
    Sums *sums = ensure_sums(array, index);
    sums->dealt += increment.dealt;
    sums->taken += increment.taken;
    sums->sorties += increment.sorties;
}

static void add_to_unit(BnReport *report, const BnShip *ships, BnRef ref, Sums increment)
{
    if (ref.kind != BN_UNIT_NONE)
        add_sums(ref.kind == BN_UNIT_SHIP ? report->ships : report->troops, ref.index, increment);
    if (ref.kind == BN_UNIT_SHIP && ref.module != BN_NONE)
        add_sums(report->modules, ships[ref.index].first_module + ref.module, increment);
}

void bn_report_add(BnReport *report, const BnBattle *battle, const BnEvent *events, int count)
{
    int32_t ship_count;
    const BnShip *ships = bn_battle_ships(battle, &ship_count);
    for (int i = 0; i < count; i++) {
        const BnEvent *event = &events[i];
        if (event->kind == BN_EVENT_LAUNCH) {
            add_to_unit(report, ships, event->source, (Sums){.sorties = 1});
            add_to_unit(report, ships, event->target, (Sums){.sorties = 1});
        } else if (event->kind == BN_EVENT_DAMAGE) {
            add_to_unit(report, ships, event->target, (Sums){.taken = event->amount});
            if (bn_ref_get_side(battle, event->source) != bn_ref_get_side(battle, event->target))
                add_to_unit(report, ships, event->source, (Sums){.dealt = event->amount});
        }
    }
}

static void add_totals(BnReportTotals *total, const BnReportTotals *increment)
{
    total->dealt += increment->dealt;
    total->taken += increment->taken;
    total->sorties += increment->sorties;
    total->count += increment->count;
    total->losses += increment->losses;
    for (BnIdle idle = BN_IDLE_CREW; idle < BN_IDLE_COUNT; idle++)
        total->idle_ticks[idle] += increment->idle_ticks[idle];
}

static BnReportTotals make_totals(const Sums *sums, bool lost)
{
    return (BnReportTotals){sums->dealt, sums->taken, sums->sorties, .count = 1, .losses = lost};
}

/* Adds `row` to the row of the same type at index `first` or later, or else appends it. */
static void merge_row(GArray *rows, guint first, const BnReportRow *row)
{
    for (guint i = first; i < rows->len; i++) {
        BnReportRow *other = &g_array_index(rows, BnReportRow, i);
        if (other->type == row->type) {
            add_totals(&other->totals, &row->totals);
            return;
        }
    }
    g_array_append_vals(rows, row, 1);
}

static void add_ship(GArray *rows, BnReport *report, const BnCompiled *scene,
                     const BnBattle *battle, int index)
{
    int32_t count;
    const BnShip *ship = &bn_battle_ships(battle, &count)[index];
    const BnDesign *design = scene->designs->pdata[ship->blueprint];
    const BnReportRow ship_row = {
        BN_REPORT_SHIP,
        ship->side,
        ship->id,
        design->id,
        design->name,
        make_totals(ensure_sums(report->ships, index), ship->state != BN_SHIP_FIGHTING)};
    const guint ship_row_index = rows->len;
    g_array_append_val(rows, ship_row);

    const BnModule *modules = bn_ship_get_modules(battle, ship);
    for (int i = 0; i < ship->hull->module_count; i++) {
        const BnRecord *type = bn_ref_get_record(scene, battle, (BnRef){BN_UNIT_SHIP, index, i});
        BnReportRow row = {BN_REPORT_MODULE,
                           ship->side,
                           ship->id,
                           type->id,
                           type->name,
                           make_totals(ensure_sums(report->modules, ship->first_module + i),
                                       modules[i].state != BN_MODULE_STANDING)};
        for (BnIdle idle = BN_IDLE_CREW; idle < BN_IDLE_COUNT; idle++) {
            row.totals.idle_ticks[idle] =
                bn_module_get_idle_ticks(&modules[i], idle, bn_battle_tick(battle));
            g_array_index(rows, BnReportRow, ship_row_index).totals.idle_ticks[idle] +=
                row.totals.idle_ticks[idle];
        }
        merge_row(rows, ship_row_index + 1, &row);
    }
}

static void add_side(GArray *rows, BnReport *report, const BnCompiled *scene,
                     const BnBattle *battle, int side)
{
    int32_t count;
    const BnShip *ships = bn_battle_ships(battle, &count);
    for (int i = 0; i < count; i++) {
        if (ships[i].side == side)
            add_ship(rows, report, scene, battle, i);
    }
    const guint first = rows->len;
    const BnTroop *troops = bn_battle_get_troops(battle, &count);
    for (int i = 0; i < count; i++) {
        if (troops[i].side != side)
            continue;
        const BnRecord *type =
            bn_catalogue_get_record(scene->catalogue, BN_KIND_TROOP, troops[i].type);
        merge_row(rows, first,
                  &(BnReportRow){BN_REPORT_TROOP, side, 0, type->id, type->name,
                                 make_totals(ensure_sums(report->troops, i),
                                             troops[i].state == BN_TROOP_DEAD)});
    }
}

GArray *bn_report_list_rows(BnReport *report, const BnCompiled *scene, const BnBattle *battle)
{
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(BnReportRow));
    for (int side = 0; side < scene->side_count; side++)
        add_side(rows, report, scene, battle, side);
    add_side(rows, report, scene, battle, BN_NONE);
    return rows;
}

GArray *bn_run_create_report(const BnRun *run)
{
    g_autoptr(BnReport) report = bn_report_new();
    int count;
    const BnEvent *events = bn_run_get_events(run, 0, bn_run_get_length(run), &count);
    bn_report_add(report, bn_run_get_latest_battle(run), events, count);
    return bn_report_list_rows(report, bn_run_get_scene(run), bn_run_get_latest_battle(run));
}

BnReportTotals bn_report_sum_rows(const GArray *rows, int side, BnReportRowKind kind)
{
    BnReportTotals total = {0};
    for (guint i = 0; i < rows->len; i++) {
        const BnReportRow *row = &g_array_index(rows, BnReportRow, i);
        if (row->side == side && row->kind == kind)
            add_totals(&total, &row->totals);
    }
    return total;
}

int bn_scene_find_side(const BnCompiled *scene, const char *id)
{
    int side = scene->side_count - 1;
    while (side != BN_NONE && !g_str_equal(scene->sides[side].id, id))
        side--;
    return side;
}

double bn_report_get_side_total(const GArray *rows, const BnCompiled *scene, const char *id,
                                BnTotal total)
{
    const int side = rows ? bn_scene_find_side(scene, id) : BN_NONE;
    if (side == BN_NONE)
        return NAN;
    const BnReportTotals ships = bn_report_sum_rows(rows, side, BN_REPORT_SHIP);
    const BnReportTotals troops = bn_report_sum_rows(rows, side, BN_REPORT_TROOP);
    const double totals[] = {ships.losses, bn_report_sum_rows(rows, side, BN_REPORT_MODULE).losses,
                             troops.losses, ships.dealt + troops.dealt, ships.taken + troops.taken};
    return totals[total];
}
