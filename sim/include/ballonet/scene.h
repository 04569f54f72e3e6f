/* Blueprints, and the units of a scene. The field tables describe the members. */
#pragma once

#include "ballonet/orders.h"
#include "ballonet/terrain.h"

#ifdef __cplusplus
extern "C" {
#endif

#define BN_MAX_SIDES 8
#define BN_MAX_SHIPS 4096
#define BN_MAX_TROOPS 200000
#define BN_MAX_SHIP_MODULES 10000
#define BN_MAX_BATTLE_MODULES 500000
#define BN_MAX_BATTLE_CELLS (16 * 1024 * 1024)
/* The maximum width and height of a blueprint, in cells. */
#define BN_MAX_SHIP_SIZE 512
/* Ids in scenes and blueprints range from 1 to this. Spawned units have larger ids. */
#define BN_MAX_ID 999999999
/* Positions on a map, and its edges, are within this many cells of the origin. */
#define BN_MAX_COORDINATE 65536

typedef enum {
    BN_SHIP_AIRSHIP,
    BN_SHIP_LANDSHIP,
    BN_SHIP_VESSEL,
    BN_SHIP_BUILDING,
    BN_SHIP_MONSTER,
} BnShipKind;

/* A module in a blueprint. `x` and `y` are its top left cell. */
typedef struct {
    int32_t id;
    int32_t type;
    int32_t x;
    int32_t y;
    bool flip;
    bool flip_vertical;
    int32_t volley;
} BnPlacement;

/* A run of cells that overrides the blueprint's armour. Later plates override earlier ones. */
typedef struct {
    int32_t armour;
    int32_t x;
    int32_t y;
    int32_t width;
} BnPlate;

/* The bow points to +x. */
typedef struct {
    BnName id;
    BnShipKind kind;
    BnView view;
    int32_t armour;
    BnWater draught;

    const BnPlacement *placements;
    int32_t placement_count;
    const BnPlate *plates;
    int32_t plate_count;
} BnBlueprint;

typedef struct {
    int32_t seed;
    float time_limit;
    bool victory;
    float wreck_fraction;
} BnScene;

typedef enum { BN_FACING_RIGHT, BN_FACING_LEFT } BnFacing;

typedef struct {
    int32_t side; /* Not an attribute: the index of the enclosing <side>. */
    BnUnitId id;
    int32_t blueprint;
    BnPoint position; /* The centre of the blueprint's bounding box. */
    BnFacing facing;
    float heading;
    int32_t volley;
    bool launches;
    bool boards;
} BnSceneShip;

typedef struct {
    int32_t side; /* Not an attribute. BN_NONE for a neutral boat or troop. */
    BnUnitId id;
    int32_t type;
    BnPoint position;
} BnSceneTroop;

extern const BnTable bn_blueprint_table;
extern const BnTable bn_placement_table;
extern const BnTable bn_plate_table;
extern const BnTable bn_scene_table;
extern const BnTable bn_scene_ship_table;
extern const BnTable bn_scene_troop_table;
extern const BnTable bn_order_table;

#ifdef __cplusplus
}
#endif
