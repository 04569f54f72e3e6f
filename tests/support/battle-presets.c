/* The two sets of stats and terrain that a battle fixture can start from. */
#include "support/battle-fixture.h"

static void set_defaults(BnKind kind, void *records, int count, const char *prefix)
{
    const BnTable *table = bn_stats_get_table(kind);
    for (int i = 0; i < count; i++) {
        BnName *record = (BnName *)((char *)records + i * table->size);
        bn_table_set_defaults(table, record);
        g_snprintf(record->text, sizeof record->text, "%s-%d", prefix, i);
    }
}

static void set_housed_troops(BnBattleFixture *fixture, char letter, int type, int count)
{
    bn_fixture_get_module_stats(fixture, letter)->houses = type;
    bn_fixture_get_module_stats(fixture, letter)->housed = count;
}

static void make_modules(BnBattleFixture *fixture)
{
    set_defaults(BN_KIND_MODULE, fixture->modules, MODULE_TYPE_COUNT, "module");
    for (int i = 0; i < MODULE_TYPE_COUNT; i++)
        fixture->modules[i].flammability = 0;
    bn_fixture_get_module_stats(fixture, '#')->interior = false;
    bn_fixture_get_module_stats(fixture, 'H')->ladders = 1;
    bn_fixture_get_module_stats(fixture, 'D')->entry = true;
    bn_fixture_get_module_stats(fixture, 'B')->bridge = true;
    set_housed_troops(fixture, 'Q', SAILOR, 4);
    set_housed_troops(fixture, 'S', MARINE, 2);
    set_housed_troops(fixture, 'A', FLYER, 2);
    bn_fixture_get_module_stats(fixture, 'G')->weapon = CANNON;
    bn_fixture_get_module_stats(fixture, 'M')->stores[BN_SUPPLY_AMMUNITION] = 1000;
    bn_fixture_get_module_stats(fixture, 'C')->stores[BN_SUPPLY_COAL] = 1000;
    bn_fixture_get_module_stats(fixture, 'W')->stores[BN_SUPPLY_WATER] = 1000;
    bn_fixture_get_module_stats(fixture, 'L')->lift = 400;
    bn_fixture_get_module_stats(fixture, 'E')->thrust = 100;
    bn_fixture_get_module_stats(fixture, 'R')->turn = 100;
    bn_fixture_get_module_stats(fixture, 'P')->power = 10;
    bn_fixture_get_module_stats(fixture, 'P')->power_reserve = 100;
}

static void make_troops(BnBattleFixture *fixture)
{
    set_defaults(BN_KIND_WEAPON, fixture->weapons, WEAPON_COUNT, "weapon");
    for (BnWeaponStats *weapon = fixture->weapons; weapon < fixture->weapons + WEAPON_COUNT;
         weapon++) {
        weapon->spread = weapon->tracking_error = 0;
        weapon->piercing = 10;
        weapon->reload = 1;
    }
    fixture->weapons[MUSKET].range = 0;
    fixture->weapons[MUSKET].troop_range = 4;
    fixture->weapons[FLYER_GUN].range = 15;

    set_defaults(BN_KIND_TROOP, fixture->types, TROOP_TYPE_COUNT, "troop");
    fixture->types[SAILOR].works = true;
    fixture->types[MARINE].boards = true;
    fixture->types[MARINE].weapon = MUSKET;
    fixture->types[MARINE].capture_time = 4;
    for (int type = FLYER; type <= OTHER_FLYER; type++) {
        fixture->types[type].flies = true;
        fixture->types[type].weapon = type == FLYER ? FLYER_GUN : BN_NONE;
    }
}

BnBattleFixture *bn_fixture_new(BnView view)
{
    BnBattleFixture *fixture = bn_fixture_new_empty();
    make_modules(fixture);
    make_troops(fixture);
    set_defaults(BN_KIND_ARMOUR, &fixture->armour, 1, "armour");
    fixture->armour.weight = 0;
    for (Tile tile = AIR; tile < TILE_COUNT; tile++)
        fixture->rules[tile] =
            (BnTileRule){tile == ROCK || tile == FLOATING_ROCK, tile == FLOATING_ROCK,
                         tile == SEA ? BN_WATER_SEA : BN_WATER_DRY, 1, BN_NONE};
    fixture->parts = (BnParts){
        .stats.kinds = {[BN_KIND_MODULE] = {fixture->modules, MODULE_TYPE_COUNT},
                        [BN_KIND_WEAPON] = {fixture->weapons, WEAPON_COUNT},
                        [BN_KIND_ARMOUR] = {&fixture->armour, 1},
                        [BN_KIND_TROOP] = {fixture->types, TROOP_TYPE_COUNT}},
        .blueprints = fixture->blueprints,
        .scene = {.time_limit = 1000},
        .sides = {{"red"}, {"blue"}},
        .side_count = 2,
        .ships = fixture->ships,
        .troops = fixture->troops,
        .orders = fixture->orders,
        .terrain = {view, 0, 0, MAP_WIDTH, MAP_HEIGHT, TILE_COUNT, fixture->rules,
                    (uint16_t *)fixture->cells},
    };
    if (view == BN_VIEW_SIDE)
        bn_fixture_fill_tiles(fixture, ROCK, 0, GROUND_ROW, MAP_WIDTH, MAP_HEIGHT);
    return fixture;
}

static const BnPlacement sloop[] = {
    {.id = 1, .type = DECK, .x = 0, .y = 0},
    {.id = 2, .type = SAIL, .x = 3, .y = 1},
    {.id = 3, .type = GUN, .x = 3, .y = 0},
    {.id = 4, .type = GUN, .x = 3, .y = 2, .flip_vertical = true},
    {.id = 5, .type = DECK, .x = 4, .y = 0},
};
static const BnPlacement shipyard[] = {{.id = 1, .type = SLIPWAY}};

static void init_record(BnKind kind, void *record, const char *id)
{
    bn_table_set_defaults(bn_stats_get_table(kind), record);
    g_strlcpy(((BnName *)record)->text, id, BN_NAME_SIZE);
}

static void define_troops(BnTroopStats *types)
{
    const struct {
        const char *id;
        float speed;
        int seats;
        uint32_t travels;
    } rows[TERRAIN_TROOP_COUNT] = {
        [SWIMMER] = {"swimmer", 2},
        [NON_SWIMMER] = {"non-swimmer", 2},
        [CANOE] = {"canoe", 4, 2, BN_TRAVELS_SURF | BN_TRAVELS_SHALLOWS},
        [CARAVEL] = {"caravel", 5, 4, BN_TRAVELS_SHALLOWS | BN_TRAVELS_SEA},
        [FRIGATE] = {"frigate", 6, 4, BN_TRAVELS_SEA | BN_TRAVELS_OCEAN},
        [SKYSHIP] = {"skyship", 8, 4, 2 * BN_TRAVELS_SOLID - 1},
    };
    for (int i = 0; i < TERRAIN_TROOP_COUNT; i++) {
        init_record(BN_KIND_TROOP, &types[i], rows[i].id);
        types[i].speed = rows[i].speed;
        types[i].health = 100;
        types[i].cost = 10.0F * (float)(i + 1);
        types[i].ground.seats = rows[i].seats;
        types[i].ground.travels = rows[i].travels;
    }
    types[NON_SWIMMER].ground.swim_pace = 0;
}

static void define_ships(BnBattleFixture *fixture)
{
    const char *const ids[TERRAIN_MODULE_COUNT] = {"deck", "sail", "gun", "slipway"};
    BnModuleStats *modules = fixture->modules;
    for (int i = 0; i < TERRAIN_MODULE_COUNT; i++) {
        init_record(BN_KIND_MODULE, &modules[i], ids[i]);
        modules[i].health = 10000;
        modules[i].flammability = 0;
    }
    modules[DECK].width = modules[DECK].height = 3;
    modules[SAIL].bridge = true;
    modules[SAIL].thrust = 25;
    modules[SAIL].turn = 20;
    modules[GUN].weapon = 0;
    modules[GUN].aim = -90;
    modules[SLIPWAY].width = modules[SLIPWAY].height = 2;
    modules[SLIPWAY].shipwright =
        (BnShipwrightStats){.reach = 4, .repair_rate = 5, .build_rate = 10};
    init_record(BN_KIND_WEAPON, fixture->weapons, "cannon");
    fixture->weapons[CANNON].piercing = 10;
    fixture->weapons[CANNON].range = 25;
    fixture->weapons[CANNON].arc = 60;

    fixture->blueprints[SLOOP] = (BnBlueprint){{"sloop"},
                                               BN_SHIP_VESSEL,
                                               BN_VIEW_TOP,
                                               BN_NONE,
                                               BN_WATER_SEA,
                                               .placements = sloop,
                                               .placement_count = G_N_ELEMENTS(sloop)};
    fixture->blueprints[SHIPYARD] = (BnBlueprint){{"shipyard"},
                                                  BN_SHIP_BUILDING,
                                                  BN_VIEW_TOP,
                                                  BN_NONE,
                                                  BN_WATER_SEA,
                                                  .placements = shipyard,
                                                  .placement_count = G_N_ELEMENTS(shipyard)};
}

BnBattleFixture *bn_fixture_new_from_rows(BnView view, const char *rows)
{
    BnBattleFixture *fixture = bn_fixture_new_empty();
    fixture->must_not_end = true;
    define_troops(fixture->types);
    define_ships(fixture);
    fixture->effects[LAVA] = (BnEffectStats){{"lava"}, .damage = 10, .interval = 1};
    fixture->effects[SPRING] = (BnEffectStats){{"spring"}, .healing = 4, .interval = 1};
    fixture->effects[SIGN] = (BnEffectStats){{"sign"}, .trigger = BN_EFFECT_ON_ENTER};
    fixture->effects[PORTAL] = (BnEffectStats){{"portal"}, .teleport = true};
    fixture->effects[THORNS] =
        (BnEffectStats){{"thorns"}, .trigger = BN_EFFECT_ON_ENTER, .damage = 7};
    fixture->parts = (BnParts){
        .stats.kinds = {[BN_KIND_MODULE] = {fixture->modules, TERRAIN_MODULE_COUNT},
                        [BN_KIND_WEAPON] = {fixture->weapons, 1},
                        [BN_KIND_TROOP] = {fixture->types, TERRAIN_TROOP_COUNT},
                        [BN_KIND_EFFECT] = {fixture->effects, EFFECT_COUNT}},
        .blueprints = fixture->blueprints,
        .blueprint_count = BLUEPRINT_COUNT,
        .sides = {{"red"}, {"blue"}},
        .side_count = 2,
        .ships = fixture->ships,
        .troops = fixture->troops,
        .orders = fixture->orders,
        .terrain = bn_test_parse_terrain(view, rows),
    };
    bn_table_set_defaults(&bn_scene_table, &fixture->parts.scene);
    fixture->parts.scene.victory = false;
    return fixture;
}
