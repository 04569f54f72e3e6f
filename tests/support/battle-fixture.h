/* Small battles, built in memory. With bn_fixture_new(), a blueprint is written with one character
 * for each one-cell module:
 *
 *     #  hull, with no interior    .  corridor        H  ladder        D  entry
 *     B  bridge                    Q  4 sailors       S  2 marines     A  2 flyers
 *     G  gun                       M  ammunition      C  coal          W  water
 *     L  lift 400                  E  thrust 100      R  rudder        P  power
 *     X  a module for the test to configure
 *
 * Each has 100 health and weighs 10. By default none needs crew or supplies. Modules are numbered
 * from 1 in row-major order. */
#pragma once

#include "ballonet/battle.h"
#include "ballonet/design.h"
#include "state/state.h"
#include "support/support.h"
#include "support/terrain-text.h"

#define MAP_WIDTH 200
#define MAP_HEIGHT 100
/* The ground of a side map starts at this row. */
#define GROUND_ROW 80
#define MAX_BLUEPRINTS 128
#define MAX_PLACEMENTS 128
#define MAX_UNITS 512
#define MAX_ORDERS 512

typedef enum { AIR, ROCK, FLOATING_ROCK, SEA, TILE_COUNT } Tile;
enum { SAILOR, MARINE, FLYER, OTHER_FLYER, DUMMY, TROOP_TYPE_COUNT };
enum { CANNON, MUSKET, FLYER_GUN, WEAPON_COUNT };
enum { RED, BLUE };

/* The records of bn_fixture_new_from_rows(). Walkers move 2 cells per second. A swimmer moves 1 in
 * water, and has 8 s of stamina. The sloop is 7 by 3, with a gun on each beam; the shipyard is 2
 * by 2.
 */
enum { SWIMMER, NON_SWIMMER, CANOE, CARAVEL, FRIGATE, SKYSHIP, TERRAIN_TROOP_COUNT };
enum { DECK, SAIL, GUN, SLIPWAY, TERRAIN_MODULE_COUNT };
enum { SLOOP, SHIPYARD, BLUEPRINT_COUNT };

#define MODULE_LETTERS "#.HDBQSAGMCWLERPX"
#define MODULE_TYPE_COUNT ((int)sizeof MODULE_LETTERS - 1)

/* A test may change the parts until the first step. */
typedef struct {
    BnModuleStats modules[MODULE_TYPE_COUNT];
    BnWeaponStats weapons[WEAPON_COUNT];
    BnTroopStats types[TERRAIN_TROOP_COUNT];
    BnEffectStats effects[EFFECT_COUNT];
    BnArmourStats armour;
    BnBlueprint blueprints[MAX_BLUEPRINTS];
    BnPlacement placements[MAX_BLUEPRINTS][MAX_PLACEMENTS];
    BnSceneShip ships[MAX_UNITS];
    BnSceneTroop troops[MAX_UNITS];
    BnOrder orders[MAX_ORDERS];
    BnTileRule rules[TILE_COUNT];
    uint16_t cells[MAP_HEIGHT][MAP_WIDTH];
    BnParts parts;
    uint32_t seed;
    bool must_not_end; /* Fail if the battle ends during bn_fixture_run_until(). */

    BnBattle *battle;
    GArray *events;             /* Of all steps so far. */
    uint32_t states[MAX_UNITS]; /* By troop index: a bit for each state that it has had. */
} BnBattleFixture;

/* A fixture is freed when the test ends. This one has no stats or terrain. */
BnBattleFixture *bn_fixture_new_empty(void);
/* With walkers, boats and a shipwright, on the terrain of bn_test_parse_terrain(). Victory is off.
 */
BnBattleFixture *bn_fixture_new_from_rows(BnView view, const char *rows);
/* With the modules above, on an open map. Victory is off, no ship is wrecked while a module stands,
 * nothing burns, and shots have no spread. */
BnBattleFixture *bn_fixture_new(BnView view);
BnModuleStats *bn_fixture_get_module_stats(BnBattleFixture *fixture, char letter);
void bn_fixture_fill_tiles(BnBattleFixture *fixture, Tile tile, int left, int top, int right,
                           int bottom);

/* `rows` are separated by '\n'. Blue ships face left, and monsters get a hold order. These return
 * the unit's id. */
BnUnitId bn_fixture_add_ship(BnBattleFixture *fixture, int side, BnShipKind kind, float x, float y,
                             const char *rows);
BnUnitId bn_fixture_add_troop(BnBattleFixture *fixture, int side, int type, float x, float y);
/* Adds a stationary, unarmed monster of 3 by 3 modules with very high health. */
BnUnitId bn_fixture_add_target(BnBattleFixture *fixture, float x, float y);
BnOrder *bn_fixture_add_order(BnBattleFixture *fixture, double seconds, BnUnitId unit,
                              BnOrderKind kind);
void bn_fixture_add_point_order(BnBattleFixture *fixture, double seconds, BnUnitId unit,
                                BnOrderKind kind, float x, float y);

/* For bn_fixture_new_from_rows(). Walkers are red, and boats neutral. (x, y) is a cell, except for
 * a steer order, where it is the direction. */
BnUnitId bn_fixture_place_ship(BnBattleFixture *fixture, int blueprint, int side, float x, float y,
                               float heading);
BnUnitId bn_fixture_add_cell_troop(BnBattleFixture *fixture, int type, int x, int y);
BnOrder *bn_fixture_add_cell_order(BnBattleFixture *fixture, double seconds, BnUnitId unit,
                                   BnOrderKind kind, int x, int y);

/* The hull of the last ship added, valid until the test ends. */
const BnHull *bn_fixture_make_last_hull(BnBattleFixture *fixture);

/* Simulates one tick, unless the battle has reached `seconds` or its end. */
bool bn_fixture_step_until(BnBattleFixture *fixture, double seconds);
void bn_fixture_run_until(BnBattleFixture *fixture, double seconds);
/* Discards the battle, so that the next step starts from the current parts. */
void bn_fixture_restart(BnBattleFixture *fixture);

const BnShip *bn_fixture_get_ship(BnBattleFixture *fixture, BnUnitId id);
const BnTroop *bn_fixture_get_troop(BnBattleFixture *fixture, BnUnitId id);
const BnModule *bn_fixture_get_module(BnBattleFixture *fixture, BnUnitId ship, int id);
/* The first troop of a type, dead or alive. */
const BnTroop *bn_fixture_find_troop(BnBattleFixture *fixture, int type);

/* A `source` of 0 matches any unit. */
int bn_fixture_count_events(const BnBattleFixture *fixture, BnEventKind kind, BnUnitId source);
bool bn_fixture_has_had_state(BnBattleFixture *fixture, BnUnitId id, BnTroopState state);
/* The event of `kind` at index `earlier`. If there is none, the first fails and the second returns
 * NULL. */
const BnEvent *bn_fixture_get_event(const BnBattleFixture *fixture, BnEventKind kind, int earlier);
const BnEvent *bn_fixture_find_event(const BnBattleFixture *fixture, BnEventKind kind, int earlier);
float bn_fixture_sum_damage(const BnBattleFixture *fixture, BnCause cause, BnUnitId target);

/* These modify the battle directly, as a shot would. */
void bn_fixture_damage_module(BnBattleFixture *fixture, BnUnitId ship, int id, float amount);
void bn_fixture_destroy_module(BnBattleFixture *fixture, BnUnitId ship, int id);
void bn_fixture_ignite_module(BnBattleFixture *fixture, BnUnitId ship, int id);
void bn_fixture_queue_blast(BnBattleFixture *fixture, BnPoint centre, float strength,
                            float falloff);

#define assert_near(value, expected, margin) g_assert_cmpfloat_with_epsilon(value, expected, margin)

#define assert_troop(fixture, id, expected, column, row)                                           \
    do {                                                                                           \
        const BnTroop *found = bn_fixture_get_troop(fixture, id);                                  \
        g_assert_cmpstr(bn_troop_state_get_name(found->state), ==, expected);                      \
        g_assert_cmpfloat_with_epsilon(found->position.x, (column) + 0.5, 0.01);                   \
        g_assert_cmpfloat_with_epsilon(found->position.y, (row) + 0.5, 0.01);                      \
    } while (0)
