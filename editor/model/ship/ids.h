/* The numeric ids of a ship's modules and a scene's units. Orders, expectations, notes and views
 * refer to them, so an id is never given to a second element. */
#pragma once

#include "model/pack/problem-fix.h"

/* The root attribute that records the next id, once the element with the highest id is deleted. */
#define BN_NEXT_ID_ATTRIBUTE "next-id"

/* Returns the lowest id above every id that the <ship> or <scene> `root` has, had or refers to. */
int bn_ids_get_next(const BnNode *root);

/* Returns bn_ids_get_next() for a <ship> in a document, raised above the module ids that scenes
 * refer to, since a module that was deleted in a text editor leaves no other trace. */
int bn_ids_get_next_module(BnWorkspace *workspace, const BnNode *ship);

/* As edits in the open step, keeps the ids below `next_id` reserved. Call it after adding or
 * removing elements, with the result of bn_ids_get_next() from before. */
void bn_ids_reserve(BnHistory *history, BnNode *root, int next_id);

/* Reports each module of a <ship>, or unit of a <scene>, whose id an earlier one has. */
void bn_ids_check_duplicates(const BnNode *root, BnProblems *problems);

/* Warns of each reference in `scene` to a unit or module that does not exist. */
void bn_ids_check_references(BnWorkspace *workspace, const BnNode *scene, BnProblems *problems);
