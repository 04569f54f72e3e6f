/* A ship's file, read into the simulation's blueprint. */
#pragma once

#include "ballonet/design.h"
#include "model/stats/catalogue.h"

/* Immutable: an edit to the ship or the stats produces a new design. */
typedef struct BnDesign {
    char *id;               /* The file's name without ".xml". */
    char *name;             /* In the user's language. */
    BnBlueprint blueprint;  /* Without the elements that have errors. */
    GPtrArray *modules;     /* The <module> of each placement. */
    GPtrArray *plates;      /* The <plate> of each plate. */
    BnCatalogue *catalogue; /* What the blueprint's indices refer to. */
    BnWorkspace *workspace; /* Not owned. */
    BnDocument *document;
    BnRevision revision;
    BnProblems *problems; /* Problems from reading the file, without hull diagnostics. */
    BnHull *hull;         /* Private: see bn_design_get_hull(). */
} BnDesign;

/* Returns a reference to the current design of a BN_DOCUMENT_SHIP. It is the same pointer until the
 * ship or the stats change. */
BnDesign *bn_design_get(BnWorkspace *workspace, BnDocument *document);
/* Returns a reference to the design of the ship `id`, or NULL if its file is missing or invalid. */
BnDesign *bn_design_find(BnWorkspace *workspace, const char *id, BnProblems *problems);
/* Returns the ids of the ships whose view is `view`. The caller frees them. */
GStrv bn_list_ships_for_view(BnWorkspace *workspace, BnView view);
BnDesign *bn_design_ref(BnDesign *design);
void bn_design_unref(BnDesign *design);

/* Returns the design's hull, which is computed on first use; NULL if it exceeds the size limits. */
const BnHull *bn_design_get_hull(BnDesign *design);
/* Reports the problems from reading, and each hull diagnostic at its module's element. */
void bn_design_check(BnDesign *design, BnProblems *problems);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnDesign, bn_design_unref)
