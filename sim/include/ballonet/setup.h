/* A setup is every input of a battle except the seed. It is immutable, so threads may share it.
 * Like the rest of this library, these functions abort when memory runs out. */
#pragma once

#include "ballonet/scene.h"
#include "ballonet/stats.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Incremented whenever the same setup and seed may give different hashes. */
#define BN_RULES_VERSION 1

typedef struct {
    BnStats stats;
    const BnBlueprint *blueprints;
    int32_t blueprint_count;

    BnScene scene;
    BnName sides[BN_MAX_SIDES];
    int32_t side_count;
    const BnSceneShip *ships;
    int32_t ship_count;
    const BnSceneTroop *troops;
    int32_t troop_count;
    const BnOrder *orders;
    int32_t order_count;

    BnTerrain terrain;
} BnParts;

/* The subject of an error. The stat records come first, numbered as in BnKind. */
typedef enum {
    BN_ITEM_BLUEPRINT = BN_KIND_BLUEPRINT,
    BN_ITEM_SCENE,
    BN_ITEM_SIDE,
    BN_ITEM_SHIP,
    BN_ITEM_TROOP,
    BN_ITEM_ORDER,
    BN_ITEM_TERRAIN,
    BN_ITEM_BYTES,
} BnItem;

typedef struct {
    BnItem item;
    int32_t index;     /* Index into the item's array in BnParts, or BN_NONE. */
    int32_t placement; /* Index into the blueprint's placements, or BN_NONE. */
    const char *field; /* The name of the invalid field, or NULL. */
    const char *cause; /* Static message with a suggested fix, marked for translation. */
} BnSetupError;

/* The lists of a BnParts, indexed by BnItem. It covers everything except `terrain.cells`. */
extern const BnTable bn_parts_table;

typedef struct BnSetup BnSetup;
typedef struct BnHull BnHull;

/** Creates a setup, or returns NULL if the parts are invalid. Only the records and blueprints
 * that the scene uses are validated and prepared. A ship placed in rock or in another ship
 * starts at the nearest free position.
 * @param parts The parts, which are copied.
 * @param error Receives the reason if the result is NULL. */
BnSetup *bn_setup_new(const BnParts *parts, BnSetupError *error);

/** Adds a reference, and returns `setup`. Thread-safe.
 * @param setup The setup. */
BnSetup *bn_setup_ref(BnSetup *setup);

/** Removes a reference, and frees the setup with the last one. Thread-safe.
 * @param setup The setup, or NULL. */
void bn_setup_unref(BnSetup *setup);

/** Returns the setup's copy of its parts. Every item keeps its index.
 * @param setup The setup. */
const BnParts *bn_setup_parts(const BnSetup *setup);

/** Returns a blueprint's hull, or NULL if the scene does not use it.
 * @param setup The setup.
 * @param blueprint An index into the setup's blueprints. */
const BnHull *bn_setup_get_hull(const BnSetup *setup, int32_t blueprint);

/** Returns the byte form, which is the same on every platform. Release it with free().
 * @param setup The setup.
 * @param size Receives the number of bytes. */
uint8_t *bn_setup_save(const BnSetup *setup, size_t *size);

/** Returns whether some bytes start with the signature of the byte form.
 * @param bytes Any bytes.
 * @param size The length of `bytes`. */
bool bn_setup_is_byte_form(const uint8_t *bytes, size_t size);

/** Creates a setup from its byte form, or returns NULL if that is invalid.
 * @param bytes Untrusted bytes. Every value is validated.
 * @param size The length of `bytes`.
 * @param error Receives the reason if the result is NULL. */
BnSetup *bn_setup_load(const uint8_t *bytes, size_t size, BnSetupError *error);

/** Returns a hash of all of a setup's parts.
 * @param setup The setup. */
uint64_t bn_setup_compute_hash(const BnSetup *setup);

/** Returns the last tick at which battles of two setups, with the same seed, are certain to be
 * identical: INT32_MAX for equal setups, and BN_NONE if more than the orders differ. Events
 * refer to orders by index, so an order that has moved counts as changed.
 * @param a,b The setups. */
int32_t bn_setup_find_last_shared_tick(const BnSetup *a, const BnSetup *b);

#ifdef __cplusplus
}
#endif
