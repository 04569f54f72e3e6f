#include "support/battle-fixture.h"

#include "combat/damage.h"
#include "combat/fire.h"

BnModuleStats *bn_fixture_get_module_stats(BnBattleFixture *fixture, char letter)
{
    return &fixture->modules[strchr(MODULE_LETTERS, letter) - MODULE_LETTERS];
}

static void free_fixture(void *data)
{
    BnBattleFixture *fixture = data;
    bn_battle_free(fixture->battle);
    g_array_unref(fixture->events);
    g_free(fixture);
}

BnBattleFixture *bn_fixture_new_empty(void)
{
    BnBattleFixture *fixture = g_new0(BnBattleFixture, 1);
    g_test_queue_destroy(free_fixture, fixture);
    fixture->events = g_array_new(false, false, sizeof(BnEvent));
    fixture->seed = 1;
    return fixture;
}

void bn_fixture_fill_tiles(BnBattleFixture *fixture, Tile tile, int left, int top, int right,
                           int bottom)
{
    for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++)
            fixture->cells[y][x] = tile;
    }
}

static BnUnitId get_next_id(const BnBattleFixture *fixture)
{
    return fixture->parts.ship_count + fixture->parts.troop_count + 1;
}

BnUnitId bn_fixture_add_ship(BnBattleFixture *fixture, int side, BnShipKind kind, float x, float y,
                             const char *rows)
{
    int index = fixture->parts.blueprint_count++;
    BnBlueprint *blueprint = &fixture->blueprints[index];
    bn_table_set_defaults(&bn_blueprint_table, blueprint);
    blueprint->kind = kind;
    blueprint->view = fixture->parts.terrain.view;
    blueprint->armour = 0;
    blueprint->placements = fixture->placements[index];
    for (BnCell cell = {0}; *rows; rows++) {
        if (*rows == '\n') {
            cell = (BnCell){0, cell.y + 1};
            continue;
        }
        if (*rows != ' ') {
            int count = blueprint->placement_count++;
            fixture->placements[index][count] = (BnPlacement){
                .id = count + 1,
                .type = bn_fixture_get_module_stats(fixture, *rows) - fixture->modules,
                .x = cell.x,
                .y = cell.y};
        }
        cell.x++;
    }
    fixture->ships[index] = (BnSceneShip){.side = side,
                                          .id = get_next_id(fixture),
                                          .blueprint = index,
                                          .position = {x, y},
                                          .facing = side == BLUE ? BN_FACING_LEFT : BN_FACING_RIGHT,
                                          .launches = true,
                                          .boards = true};
    if (kind == BN_SHIP_MONSTER)
        bn_fixture_add_order(fixture, 0, fixture->ships[index].id, BN_ORDER_HOLD);
    return fixture->ships[fixture->parts.ship_count++].id;
}

BnUnitId bn_fixture_add_target(BnBattleFixture *fixture, float x, float y)
{
    bn_fixture_get_module_stats(fixture, 'X')->health = 1e5F;
    bn_fixture_get_module_stats(fixture, 'X')->lift = 100;
    return bn_fixture_add_ship(fixture, BLUE, BN_SHIP_MONSTER, x, y, "XXX\nXXX\nXXX");
}

BnUnitId bn_fixture_add_troop(BnBattleFixture *fixture, int side, int type, float x, float y)
{
    fixture->troops[fixture->parts.troop_count] =
        (BnSceneTroop){side, get_next_id(fixture), type, {x, y}};
    return fixture->troops[fixture->parts.troop_count++].id;
}

BnOrder *bn_fixture_add_order(BnBattleFixture *fixture, double seconds, BnUnitId unit,
                              BnOrderKind kind)
{
    BnOrder *order = &fixture->orders[fixture->parts.order_count++];
    bn_table_set_defaults(&bn_order_table, order);
    order->tick = (int32_t)lround(seconds * BN_TICKS_PER_SECOND);
    order->unit = unit;
    order->kind = kind;
    return order;
}

void bn_fixture_add_point_order(BnBattleFixture *fixture, double seconds, BnUnitId unit,
                                BnOrderKind kind, float x, float y)
{
    bn_fixture_add_order(fixture, seconds, unit, kind)->point = (BnPoint){x, y};
}

BnUnitId bn_fixture_place_ship(BnBattleFixture *fixture, int blueprint, int side, float x, float y,
                               float heading)
{
    const BnSceneShip ship = {side, get_next_id(fixture), blueprint, {x, y}, .heading = heading};
    fixture->ships[fixture->parts.ship_count++] = ship;
    return ship.id;
}

BnUnitId bn_fixture_add_cell_troop(BnBattleFixture *fixture, int type, int x, int y)
{
    const BnPoint centre = bn_cell_get_centre((BnCell){x, y});
    return bn_fixture_add_troop(fixture, type < CANOE ? RED : BN_NONE, type, centre.x, centre.y);
}

BnOrder *bn_fixture_add_cell_order(BnBattleFixture *fixture, double seconds, BnUnitId unit,
                                   BnOrderKind kind, int x, int y)
{
    BnOrder *order = bn_fixture_add_order(fixture, seconds, unit, kind);
    order->point =
        kind == BN_ORDER_STEER ? (BnPoint){(float)x, (float)y} : bn_cell_get_centre((BnCell){x, y});
    return order;
}

const BnHull *bn_fixture_make_last_hull(BnBattleFixture *fixture)
{
    BnHull *hull = bn_hull_new(&fixture->parts.stats,
                               &fixture->blueprints[fixture->parts.blueprint_count - 1]);
    g_test_queue_destroy((GDestroyNotify)bn_hull_free, hull);
    return hull;
}

static BnBattle *get_battle(BnBattleFixture *fixture)
{
    if (!fixture->battle) {
        BnSetupError error;
        BnSetup *setup = bn_setup_new(&fixture->parts, &error);
        if (!setup)
            g_error("item %d, index %d, field %s: %s", error.item, error.index,
                    error.field ? error.field : "none", error.cause);
        fixture->battle = bn_battle_new(setup, fixture->seed);
        bn_setup_unref(setup);
    }
    return fixture->battle;
}

bool bn_fixture_step_until(BnBattleFixture *fixture, double seconds)
{
    BnBattle *battle = get_battle(fixture);
    if (bn_battle_tick(battle) >= lround(seconds * BN_TICKS_PER_SECOND) || !bn_battle_step(battle))
        return false;
    int32_t count;
    const BnEvent *events = bn_battle_events(battle, &count);
    g_array_append_vals(fixture->events, events, count);
    const BnTroop *troops = bn_battle_get_troops(battle, &count);
    for (int i = 0; i < MIN(count, MAX_UNITS); i++)
        fixture->states[i] |= 1U << troops[i].state;
    return true;
}

void bn_fixture_run_until(BnBattleFixture *fixture, double seconds)
{
    while (bn_fixture_step_until(fixture, seconds))
        continue;
    if (fixture->must_not_end)
        g_assert_cmpint(bn_battle_tick(fixture->battle), >=, lround(seconds * BN_TICKS_PER_SECOND));
}

void bn_fixture_restart(BnBattleFixture *fixture)
{
    g_clear_pointer(&fixture->battle, bn_battle_free);
    g_array_set_size(fixture->events, 0);
    memset(fixture->states, 0, sizeof fixture->states);
}

static int32_t get_index(BnBattleFixture *fixture, BnUnitId id, BnUnitKind kind)
{
    BnRef ref = bn_battle_find_unit(get_battle(fixture), id);
    g_assert_cmpint(ref.kind, ==, kind);
    return ref.index;
}

static BnShip *find_ship(BnBattleFixture *fixture, BnUnitId id)
{
    int32_t index = get_index(fixture, id, BN_UNIT_SHIP);
    return &fixture->battle->ships[index];
}

const BnShip *bn_fixture_get_ship(BnBattleFixture *fixture, BnUnitId id)
{
    return find_ship(fixture, id);
}

const BnTroop *bn_fixture_get_troop(BnBattleFixture *fixture, BnUnitId id)
{
    int32_t index = get_index(fixture, id, BN_UNIT_TROOP);
    return &fixture->battle->troops[index];
}

const BnModule *bn_fixture_get_module(BnBattleFixture *fixture, BnUnitId ship, int id)
{
    return &bn_ship_get_modules(get_battle(fixture), bn_fixture_get_ship(fixture, ship))[id - 1];
}

const BnTroop *bn_fixture_find_troop(BnBattleFixture *fixture, int type)
{
    int32_t count;
    const BnTroop *troops = bn_battle_get_troops(get_battle(fixture), &count);
    for (int32_t i = 0; i < count; i++) {
        if (troops[i].type == type)
            return &troops[i];
    }
    g_assert_not_reached();
}

int bn_fixture_count_events(const BnBattleFixture *fixture, BnEventKind kind, BnUnitId source)
{
    int count = 0;
    for (guint i = 0; i < fixture->events->len; i++) {
        const BnEvent *event = &g_array_index(fixture->events, BnEvent, i);
        count += event->kind == kind && (source == 0 || event->source_id == source);
    }
    return count;
}

const BnEvent *bn_fixture_find_event(const BnBattleFixture *fixture, BnEventKind kind, int earlier)
{
    for (guint i = 0; i < fixture->events->len; i++) {
        const BnEvent *event = &g_array_index(fixture->events, BnEvent, i);
        if (event->kind == kind && earlier-- == 0)
            return event;
    }
    return NULL;
}

const BnEvent *bn_fixture_get_event(const BnBattleFixture *fixture, BnEventKind kind, int earlier)
{
    const BnEvent *event = bn_fixture_find_event(fixture, kind, earlier);
    if (!event)
        g_error("expected at least %d '%s' events", earlier + 1, bn_event_names[kind]);
    return event;
}

bool bn_fixture_has_had_state(BnBattleFixture *fixture, BnUnitId id, BnTroopState state)
{
    return fixture->states[get_index(fixture, id, BN_UNIT_TROOP)] & 1U << state;
}

float bn_fixture_sum_damage(const BnBattleFixture *fixture, BnCause cause, BnUnitId target)
{
    float total = 0;
    for (guint i = 0; i < fixture->events->len; i++) {
        const BnEvent *event = &g_array_index(fixture->events, BnEvent, i);
        if (event->kind == BN_EVENT_DAMAGE && event->cause == cause && event->target_id == target)
            total += event->amount;
    }
    return total;
}

void bn_fixture_damage_module(BnBattleFixture *fixture, BnUnitId ship, int id, float amount)
{
    bn_damage_module(get_battle(fixture), find_ship(fixture, ship), id - 1, amount,
                     (BnDamageSource){BN_NULL_REF, BN_CAUSE_PIERCING, BN_NONE});
}

void bn_fixture_destroy_module(BnBattleFixture *fixture, BnUnitId ship, int id)
{
    bn_fixture_damage_module(fixture, ship, id, INFINITY);
}

void bn_fixture_ignite_module(BnBattleFixture *fixture, BnUnitId ship, int id)
{
    bn_try_ignite_module(get_battle(fixture), find_ship(fixture, ship), id - 1, 1000, BN_NULL_REF);
}

void bn_fixture_queue_blast(BnBattleFixture *fixture, BnPoint centre, float strength, float falloff)
{
    bn_queue_blast(get_battle(fixture),
                   (BnBlast){centre, strength, falloff, {BN_NULL_REF, BN_CAUSE_BLAST, BN_NONE}});
}
