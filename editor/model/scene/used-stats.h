/* The stat records that a scene uses, for embedding in a saved scene. */
#pragma once

#include "model/scene/compile.h"

/* Returns the BnRecord that the scene uses, directly or indirectly, in catalogue order. The caller
 * frees the array. */
GPtrArray *bn_scene_list_used_records(const BnCompiled *scene);
/* Returns a new element for `record` with no parent, and with inherited and default values set. */
BnNode *bn_record_to_standalone_node(const BnRecord *record);
/* Sets each absent field of `element`, which must be in no document, to its default. */
void bn_element_add_defaults(BnNode *element, const BnTable *table);
