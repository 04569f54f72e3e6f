/* A scene and its dependencies, compiled for simulation and drawing. */
#pragma once

#include "model/map/map.h"
#include "model/ship/design.h"

typedef struct {
    char *id;
    char *name;
    uint32_t colour; /* 0xRRGGBB. */
} BnSideStyle;

/* Immutable. Any thread may hold a reference and read the setup, ids and names, but the
 * workspace's thread must drop the last reference. */
typedef struct BnCompiled {
    BnSetup *setup;
    uint64_t seed;
    char *name;
    BnDocument *scene;
    BnRevision revision;    /* Of the scene. */
    BnCatalogue *catalogue; /* The setup's stats have the indices of its records. */
    BnMap *map;
    BnSideStyle *sides;
    int side_count;
    GPtrArray *designs;   /* The BnDesign of each of the setup's blueprints. */
    GPtrArray *orders;    /* The <order> of each order given to the setup, in the file's order. */
    GPtrArray *documents; /* The scene, stats, ships and map that it was made from. */
    BnProblems *warnings;
} BnCompiled;

/* Returns a reference to the compiled scene: the same pointer until a dependency changes. Returns
 * NULL, and adds at least one error to `problems`, if it cannot be played. `scene` need not belong
 * to the workspace. */
BnCompiled *bn_compile_scene(BnWorkspace *workspace, BnDocument *scene, BnProblems *problems);
BnCompiled *bn_compiled_ref(BnCompiled *compiled);
void bn_compiled_unref(BnCompiled *compiled);

/* Returns the 0xRRGGBB colour of `side`, which may be NULL, or else the default for `index`. */
uint32_t bn_side_get_colour(const BnNode *side, int index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnCompiled, bn_compiled_unref)
