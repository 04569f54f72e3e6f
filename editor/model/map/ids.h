/* The ids of a map's layers and objects, and the properties of type "object" that refer to objects.
 * The functions that take a history make edits in its open step. `root` is the <map>. */
#pragma once

#include "model/document/history.h"

/* Where nodes that are about to join a map come from. */
typedef enum {
    BN_ID_ORIGIN_SAME_MAP,  /* References to objects outside the nodes stay. */
    BN_ID_ORIGIN_CLIPBOARD, /* As above, and a cut object regains its id. */
    BN_ID_ORIGIN_OTHER_MAP, /* References to objects outside the nodes are cleared. */
} BnIdOrigin;

/* Gives unused ids to the layers and objects at or below `nodes`, which are in no document yet.
 * References among those objects follow them. */
void bn_map_assign_ids(BnHistory *history, BnNode *root, BnNode *const *nodes, guint node_count,
                       BnIdOrigin origin);
/* Raises `nextlayerid` and `nextobjectid` above every id in use. Call it before removing layers or
 * objects, so that their ids are not assigned again. */
void bn_map_reserve_ids(BnHistory *history, BnNode *root);

/* Warns of duplicate ids, and of references to objects that the map lacks. */
void bn_map_check_ids(BnNode *root, BnProblems *problems);
