/* A log has millions of lines, and printf or a JSON builder would cost many times the simulation.
 * Its only strings are keywords and ids, which contain nothing that JSON escapes. Each write_*()
 * function returns the end of what it wrote. */
#include "io/replay/logs.h"

#include "io/tables/csv-cell.h"
#include "model/analysis/describe.h"
#include "model/schema/record.h"

#include <float.h>
#include <math.h>
#include <string.h>

#define DECIMAL_SCALE 1e4
/* Holds any line: a few ids, and a dozen numbers with their names. */
#define LINE_SIZE 1024

static char *write_integer(char *cursor, uint64_t value)
{
    char digits[20];
    char *first = digits + sizeof digits;
    do
        *--first = (char)('0' + value % 10);
    while (value /= 10);
    while (first < digits + sizeof digits)
        *cursor++ = *first++;
    return cursor;
}

static char *write_decimal(char *cursor, float value)
{
    const uint64_t scaled = (uint64_t)(MIN(fabs((double)value), 1e15) * DECIMAL_SCALE + 0.5);
    if (value < 0 && scaled > 0)
        *cursor++ = '-';
    cursor = write_integer(cursor, scaled / (uint64_t)DECIMAL_SCALE);
    unsigned fraction = (unsigned)(scaled % (uint64_t)DECIMAL_SCALE);
    if (fraction > 0)
        *cursor++ = '.';
    for (unsigned divisor = (unsigned)DECIMAL_SCALE / 10; fraction > 0; divisor /= 10) {
        *cursor++ = (char)('0' + fraction / divisor);
        fraction %= divisor;
    }
    return cursor;
}

static inline char *write_string_member(char *cursor, const char *key, const char *value)
{
    return stpcpy(stpcpy(stpcpy(stpcpy(stpcpy(cursor, ",\""), key), "\":\""), value), "\"");
}

static char *write_record_member(char *cursor, const BnCompiled *scene, BnKind kind, int index)
{
    const BnRecord *record = bn_catalogue_get_record(scene->catalogue, kind, index);
    return record ? write_string_member(cursor, bn_kind_get_name(kind), record->id) : cursor;
}

static char *write_detail(char *cursor, const BnCompiled *scene, const BnEvent *event)
{
    static const char *const supplies[] = {[BN_SUPPLY_AMMUNITION] = "ammunition",
                                           [BN_SUPPLY_COAL] = "coal",
                                           [BN_SUPPLY_WATER] = "water"};
    switch (bn_event_get_descriptor(event->kind)->detail) {
    case BN_DETAIL_WEAPON:
        return write_record_member(cursor, scene, BN_KIND_WEAPON, event->detail);
    case BN_DETAIL_SUPPLY:
        return write_string_member(cursor, "supply", supplies[event->detail]);
    case BN_DETAIL_EFFECT:
        return write_record_member(cursor, scene, BN_KIND_EFFECT, event->detail);
    case BN_DETAIL_ORDER:
        return write_string_member(cursor, "do", bn_event_get_order_name(scene, event));
    case BN_DETAIL_SIDE:
        return write_string_member(cursor, "side", scene->sides[event->detail].id);
    case BN_DETAIL_NONE:
        break;
    }
    return cursor;
}

static inline char *write_unit_members(char *cursor, const BnBattle *battle, const char *key,
                                       BnUnitId id, BnRef ref)
{
    if (id)
        cursor = write_integer(stpcpy(stpcpy(stpcpy(cursor, ",\""), key), "\":"), id);
    if (ref.kind == BN_UNIT_SHIP && ref.module != BN_NONE)
        cursor = write_integer(stpcpy(stpcpy(stpcpy(cursor, ",\""), key), "_module\":"),
                               (uint64_t)bn_ref_get_selection(battle, ref).module);
    return cursor;
}

void bn_log_events(GString *out, const BnCompiled *scene, const BnBattle *battle)
{
    int32_t count;
    const BnEvent *events = bn_battle_events(battle, &count);
    for (int32_t i = 0; i < count; i++) {
        const BnEvent *event = &events[i];
        char line[LINE_SIZE];
        char *cursor = write_integer(stpcpy(line, "{\"tick\":"), (uint64_t)event->tick);
        cursor = write_string_member(cursor, "event", bn_event_names[event->kind]);
        cursor = write_unit_members(cursor, battle, "source", event->source_id, event->source);
        cursor = write_unit_members(cursor, battle, "target", event->target_id, event->target);
        cursor = write_detail(cursor, scene, event);
        if (event->cause != BN_CAUSE_NONE)
            cursor = write_string_member(cursor, "cause", bn_cause_names[event->cause]);
        if (event->amount != 0)
            cursor = write_decimal(stpcpy(cursor, ",\"amount\":"), event->amount);
        cursor = write_decimal(stpcpy(cursor, ",\"x\":"), event->position.x);
        cursor = write_decimal(stpcpy(cursor, ",\"y\":"), event->position.y);
        g_string_append_len(out, line, stpcpy(cursor, "}\n") - line);
    }
}

typedef struct {
    BnUnitId id;
    const char *kind;
    const char *type;
    int side;
    BnPoint position;
    BnPoint velocity;
    float health;
    const char *state;
} TraceRow;

static void append_row(GString *out, const BnCompiled *scene, int tick, const TraceRow *row)
{
    char line[LINE_SIZE];
    char *cursor = write_integer(stpcpy(write_integer(line, (uint64_t)tick), ","), row->id);
    cursor = stpcpy(stpcpy(stpcpy(cursor, ","), row->kind), ",");
    g_string_append_len(out, line, cursor - line);
    bn_csv_append_text(out, row->type);
    g_string_append_c(out, ',');
    bn_csv_append_text(out, row->side == BN_NONE ? "" : scene->sides[row->side].id);
    const float numbers[] = {row->position.x, row->position.y, row->velocity.x, row->velocity.y,
                             row->health};
    cursor = line;
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
        cursor = write_decimal(stpcpy(cursor, ","), numbers[i]);
    g_string_append_len(out, line, stpcpy(stpcpy(stpcpy(cursor, ","), row->state), "\n") - line);
}

struct BnTracer {
    GArray *ships; /* Of BnPoint, by index. */
    GArray *troops;
};

BnTracer *bn_tracer_new(void)
{
    BnTracer *tracer = g_new(BnTracer, 1);
    tracer->ships = g_array_new(FALSE, FALSE, sizeof(BnPoint));
    tracer->troops = g_array_new(FALSE, FALSE, sizeof(BnPoint));
    return tracer;
}

void bn_tracer_free(BnTracer *tracer)
{
    g_array_unref(tracer->troops);
    g_array_unref(tracer->ships);
    g_free(tracer);
}

/* Returns the actual velocity of the unit at `index`. `velocity` omits the displacement in a tick
 * in which the unit attaches to or detaches from a ship. It is used wherever it does match the
 * displacement, since a difference of two floats is less precise. */
static BnPoint measure_velocity(GArray *previous_positions, int32_t index, BnPoint position,
                                BnPoint velocity)
{
    if ((guint)index == previous_positions->len) {
        g_array_append_val(previous_positions, position);
        return velocity;
    }
    BnPoint *previous = &g_array_index(previous_positions, BnPoint, index);
    const BnPoint displacement = bn_subtract(position, *previous);
    const float tolerance = 2 * FLT_EPSILON * (fabsf(position.x) + fabsf(position.y));
    *previous = position;
    if (bn_distance(displacement, bn_scale(velocity, BN_TICK_SECONDS)) <= tolerance)
        return velocity;
    return bn_scale(displacement, BN_TICKS_PER_SECOND);
}

void bn_log_trace(GString *out, BnTracer *tracer, const BnCompiled *scene, const BnBattle *battle)
{
    const int tick = bn_battle_tick(battle);
    int32_t count;
    const BnShip *ships = bn_battle_ships(battle, &count);
    for (int32_t i = 0; i < count; i++) {
        const BnShip *ship = &ships[i];
        const BnDesign *design = scene->designs->pdata[ship->blueprint];
        const BnPoint velocity = measure_velocity(tracer->ships, i, ship->position, ship->velocity);
        if (ship->state != BN_SHIP_GONE)
            append_row(out, scene, tick,
                       &(TraceRow){ship->id, "ship", design->id, ship->side, ship->position,
                                   velocity, ship->health, bn_ship_state_get_name(ship->state)});
    }
    const BnTroop *troops = bn_battle_get_troops(battle, &count);
    for (int32_t i = 0; i < count; i++) {
        const BnTroop *troop = &troops[i];
        const BnPoint position = bn_troop_get_position(battle, troop);
        const BnPoint velocity =
            measure_velocity(tracer->troops, i, position, bn_troop_get_velocity(battle, troop));
        if (troop->state != BN_TROOP_DEAD)
            append_row(out, scene, tick,
                       &(TraceRow){troop->id, "troop", troop->stats->id.text, troop->side, position,
                                   velocity, troop->health, bn_troop_state_get_name(troop->state)});
    }
}
