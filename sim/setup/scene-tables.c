/* The field tables of blueprints, scenes and terrain. */
#include "core/field-macros.h"
#include "core/record.h"
#include "setup/parts.h"

#define SHIP BN_TEXT("Ship")
#define POSITION BN_TEXT("Position")
#define BATTLE BN_TEXT("Battle")
#define BEHAVIOUR BN_TEXT("Behaviour")
#define ORDER BN_TEXT("Order")

#define MAX_BLUEPRINT_COORDINATE 10000
/* The largest id of a spawned unit. A double holds it exactly. */
#define MAX_UNIT_ID 999999999999999.0
#define MAX_SECONDS 86400

#define ID(type)                                                                                   \
    BN_ROW(type, "id", id, POSITION, BN_TEXT("Id"),                                                \
           BN_TEXT("The number that orders and expectations know it by."),                         \
           BN_RANGE(1, BN_MAX_ID, 1), .required = true)

#define CORNER                                                                                     \
    BN_INT("x", x, -MAX_BLUEPRINT_COORDINATE, MAX_BLUEPRINT_COORDINATE, 0, BN_CELLS, POSITION,     \
           BN_TEXT("X"), BN_TEXT("The column of its leftmost cell.")),                             \
        BN_INT("y", y, -MAX_BLUEPRINT_COORDINATE, MAX_BLUEPRINT_COORDINATE, 0, BN_CELLS, POSITION, \
               BN_TEXT("Y"), BN_TEXT("The row of its top cell."))

#define COORDINATE(name, member, group, label, help)                                               \
    BN_REAL(name, member, -BN_MAX_COORDINATE, BN_MAX_COORDINATE, 0, BN_CELLS, group, label, help)

#define CENTRE                                                                                     \
    COORDINATE("x", position.x, POSITION, BN_TEXT("X"),                                            \
               BN_TEXT("Where its centre starts, from the left.")),                                \
        COORDINATE("y", position.y, POSITION, BN_TEXT("Y"),                                        \
                   BN_TEXT("Where its centre starts, from the top."))

#define VOLLEY(group, help)                                                                        \
    BN_INT("volley", volley, 0, BN_MAX_BARRELS, 0, NULL, group, BN_TEXT("Shots a volley"), help)

static const char *const ship_kinds[] = {"airship",  "landship", "vessel",
                                         "building", "monster",  NULL};
static const char *const views[] = {"side", "top", NULL};
static const char *const depths[] = {"dry", "surf", "shallows", "sea", "ocean", NULL};
static const char *const facings[] = {"right", "left", NULL};
#define ORDER_NAME(kind, name, ...) #name,
static const char *const order_kinds[] = {BN_ORDER_KINDS(ORDER_NAME) NULL};

#define RECORD BnBlueprint
static const BnField blueprint_rows[] = {
    BN_CHOICE("kind", kind, ship_kinds, BN_SHIP_AIRSHIP, SHIP, BN_TEXT("Kind"),
              BN_TEXT("Whether it flies, drives, sails, stands still or is alive.")),
    BN_CHOICE("view", view, views, BN_VIEW_SIDE, SHIP, BN_TEXT("View"),
              BN_TEXT("A cutaway for side-view maps, or a deck plan for top-view maps.")),
    BN_REFERENCE("armour", armour, BN_KIND_ARMOUR, SHIP, BN_TEXT("Armour"),
                 BN_TEXT("The armour of every cell that no plate covers.")),
    BN_CHOICE("draught", draught, depths, BN_WATER_SHALLOWS, SHIP, BN_TEXT("Draught"),
              BN_TEXT("The shallowest water that a vessel can sail on a top-view map.")),
};
#undef RECORD

#define RECORD BnPlacement
static const BnField placement_rows[] = {
    ID(BN_FIELD_INT),
    BN_ROW(BN_FIELD_REFERENCE, "type", type, POSITION, BN_TEXT("Module"),
           BN_TEXT("The type of module."), .kind = BN_KIND_MODULE, .required = true),
    CORNER,
    BN_BOOL("flip", flip, false, POSITION, BN_TEXT("Flipped"),
            BN_TEXT("Mirrors it from left to right.")),
    BN_BOOL("flip-vertical", flip_vertical, false, POSITION, BN_TEXT("Flipped vertically"),
            BN_TEXT("Mirrors it from top to bottom: on a deck plan, from port to starboard.")),
    VOLLEY(BEHAVIOUR, BN_TEXT("The firing pattern of this gun. At 0 it is the weapon's own.")),
};
#undef RECORD

#define RECORD BnPlate
static const BnField plate_rows[] = {
    BN_REFERENCE("armour", armour, BN_KIND_ARMOUR, POSITION, BN_TEXT("Armour"),
                 BN_TEXT("The armour of these cells. With none, they are bare.")),
    CORNER,
    BN_INT("width", width, 1, BN_MAX_SHIP_SIZE, 1, BN_CELLS, POSITION, BN_TEXT("Width"),
           BN_TEXT("How many cells it covers from left to right.")),
};
#undef RECORD

#define RECORD BnScene
static const BnField scene_rows[] = {
    BN_INT("seed", seed, 0, INT32_MAX, 1, NULL, BATTLE, BN_TEXT("Seed"),
           BN_TEXT("The same seed always gives the same battle.")),
    BN_REAL("time-limit", time_limit, 1, MAX_SECONDS, 300, BN_SECONDS, BATTLE,
            BN_TEXT("Time limit"), BN_TEXT("The battle is a draw if it lasts this long.")),
    BN_BOOL("victory", victory, true, BATTLE, BN_TEXT("Victory"),
            BN_TEXT("Whether a side can win. Without it, the scene plays to its time limit.")),
    BN_REAL(
        "wreck-share", wreck_fraction, 0, 1, 0.4, NULL, BATTLE, BN_TEXT("Wreck fraction"),
        BN_TEXT("A ship is wrecked when its health is below this fraction of its initial health.")),
};
#undef RECORD

#define RECORD BnSceneShip
static const BnField ship_rows[] = {
    ID(BN_FIELD_UNIT),
    BN_ROW(BN_FIELD_REFERENCE, "blueprint", blueprint, POSITION, BN_TEXT("Blueprint"),
           BN_TEXT("The design of the ship."), .kind = BN_KIND_BLUEPRINT, .required = true),
    CENTRE,
    BN_CHOICE("facing", facing, facings, BN_FACING_RIGHT, POSITION, BN_TEXT("Facing"),
              BN_TEXT("The direction of its bow.")),
    BN_REAL("heading", heading, -360, 360, 0, BN_DEGREES, POSITION, BN_TEXT("Heading"),
            BN_TEXT("On a top-view map, how far it is turned clockwise from its facing.")),
    VOLLEY(BEHAVIOUR, BN_TEXT("The firing pattern of all its guns. At 0 each keeps its own.")),
    BN_BOOL("launches", launches, true, BEHAVIOUR, BN_TEXT("Launches at will"),
            BN_TEXT("Whether its flyers set out without a launch order.")),
    BN_BOOL("boards", boards, true, BEHAVIOUR, BN_TEXT("Boards at will"),
            BN_TEXT("Whether its boarders set out without a board order.")),
};
#undef RECORD

#define RECORD BnSceneTroop
static const BnField troop_rows[] = {
    ID(BN_FIELD_UNIT),
    BN_ROW(BN_FIELD_REFERENCE, "type", type, POSITION, BN_TEXT("Type"),
           BN_TEXT("The type of troop or boat."), .kind = BN_KIND_TROOP, .required = true),
    CENTRE,
};
#undef RECORD

#define RECORD BnOrder
static const BnField order_rows[] = {
    BN_INT("tick", tick, 0, MAX_SECONDS * 60, 0, NULL, ORDER, BN_TEXT("Tick"),
           BN_TEXT("When it is given. A second has 60 ticks.")),
    BN_ROW(BN_FIELD_UNIT, "unit", unit, ORDER, BN_TEXT("Unit"),
           BN_TEXT("The id of the unit that obeys."), BN_RANGE(1, MAX_UNIT_ID, 1),
           .required = true),
    BN_ROW(BN_FIELD_CHOICE, "do", kind, ORDER, BN_TEXT("Order"), BN_TEXT("What the unit must do."),
           .choices = order_kinds, .required = true),
    COORDINATE("x", point.x, ORDER, BN_TEXT("X"),
               BN_TEXT("Where to move or aim, from the left; or how far right to steer.")),
    COORDINATE("y", point.y, ORDER, BN_TEXT("Y"),
               BN_TEXT("Where to move or aim, from the top; or how far down to steer.")),
    BN_ROW(BN_FIELD_UNIT, "target", target, ORDER, BN_TEXT("Target"),
           BN_TEXT("The id of the unit to attack, ram or board, or 0 for none."),
           BN_RANGE(0, MAX_UNIT_ID, 0)),
    BN_INT("module", module, 0, BN_MAX_ID, 0, NULL, ORDER, BN_TEXT("Gun"),
           BN_TEXT("The id of the gun that fires or changes its pattern, or 0 for all.")),
    VOLLEY(ORDER, BN_TEXT("The new firing pattern. At 0 all barrels fire at once.")),
    BN_REFERENCE("troop", troop, BN_KIND_TROOP, ORDER, BN_TEXT("Boat to build"),
                 BN_TEXT("The type of boat or troop that a shipwright must build.")),
    BN_REFERENCE("blueprint", blueprint, BN_KIND_BLUEPRINT, ORDER, BN_TEXT("Ship to build"),
                 BN_TEXT("The ship that a shipwright must build.")),
    BN_INT("count", count, 1, 1000, 1, NULL, ORDER, BN_TEXT("Number to build"),
           BN_TEXT("How many of them a shipwright must build.")),
};
#undef RECORD

#define RECORD BnBlueprint
static const BnList blueprint_lists[] = {
    BN_LIST(bn_placement_table, placements, placement_count, INT32_MAX),
    BN_LIST(bn_plate_table, plates, plate_count, INT32_MAX),
};
#undef RECORD

/* A unit's first member is the index of the <side> element that contains it. */
static const BnField side_key = {.name = "side", .type = BN_FIELD_INT};

/* These have no labels: the editor derives their values from maps and tile sets. */
#define RECORD BnTileRule
static const BnField tile_rule_rows[] = {
    BN_BOOL("solid", solid, false, NULL, NULL, NULL),
    BN_BOOL("floating", floating, false, NULL, NULL, NULL),
    BN_CHOICE("water", water, depths, BN_WATER_DRY, NULL, NULL, NULL),
    BN_REAL("cost", cost, 1, BN_MAX_TILE_COST, 1, NULL, NULL, NULL, NULL),
    BN_REFERENCE("effect", effect, BN_KIND_EFFECT, NULL, NULL, NULL),
};
#undef RECORD

static const BnTable tile_rule_table = BN_TABLE("tile", BnTileRule, tile_rule_rows);

#define RECORD BnTerrain
static const BnField terrain_rows[] = {
    BN_CHOICE("view", view, views, BN_VIEW_SIDE, NULL, NULL, NULL),
    BN_INT("left", left, -BN_MAX_COORDINATE, BN_MAX_COORDINATE, 0, NULL, NULL, NULL, NULL),
    BN_INT("top", top, -BN_MAX_COORDINATE, BN_MAX_COORDINATE, 0, NULL, NULL, NULL, NULL),
    BN_INT("width", width, 1, 2 * BN_MAX_COORDINATE, 1, NULL, NULL, NULL, NULL),
    BN_INT("height", height, 1, 2 * BN_MAX_COORDINATE, 1, NULL, NULL, NULL, NULL),
};

static const BnList terrain_lists[] = {BN_LIST(tile_rule_table, rules, rule_count, UINT16_MAX + 1)};
#undef RECORD

const BnTable bn_terrain_table = BN_TABLE("map", BnTerrain, terrain_rows, BN_LISTS(terrain_lists));
const BnTable bn_blueprint_table =
    BN_TABLE("ship", BnBlueprint, blueprint_rows, .key = &bn_name_key, BN_LISTS(blueprint_lists));
const BnTable bn_placement_table = BN_TABLE("module", BnPlacement, placement_rows);
const BnTable bn_plate_table = BN_TABLE("plate", BnPlate, plate_rows);
const BnTable bn_scene_table = BN_TABLE("scene", BnScene, scene_rows);
const BnTable bn_scene_ship_table = BN_TABLE("ship", BnSceneShip, ship_rows, .key = &side_key);
const BnTable bn_scene_troop_table = BN_TABLE("troop", BnSceneTroop, troop_rows, .key = &side_key);
const BnTable bn_order_table = BN_TABLE("order", BnOrder, order_rows);
