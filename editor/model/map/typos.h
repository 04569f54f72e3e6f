/* Detects typos in the names that Tiled's files use. Other unknown names are preserved, and not
 * reported. */
#pragma once

#include "model/document/problems.h"

/* Returns the NULL-terminated names of the elements that Tiled reads inside `node`, or NULL for
 * none. */
const char *const *bn_tmx_get_known_children(const BnNode *node);
/* Warns of each misspelt element and attribute at or below `node`. */
void bn_tmx_check_spelling(const BnNode *node, BnProblems *problems);
/* Warns where the name of `property` is within one edit of `expected`, but not equal to it. */
void bn_property_check_spelling(const BnNode *property, const char *expected, BnProblems *problems);
