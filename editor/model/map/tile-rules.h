/* The properties of tiles and layers that battles read. */
#pragma once

#include "model/map/tileset.h"

/* By BnRuleKind, ending with NULL: the properties' names, and the types that Tiled gives them. */
extern const char *const bn_rule_names[];
extern const char *const bn_rule_types[];

/* Returns the rule properties of the tile or layer `owner`. Reports misspelt names and invalid
 * values. */
BnTileRules bn_rules_read(const BnNode *owner, BnProblems *problems);
/* For an `owner` whose rules battles ignore: warns, and returns false, where it has one. */
bool bn_rules_check_absent(const BnNode *owner, BnProblems *problems);
/* Returns `above`, with the rules that it does not set taken from `below`. */
BnTileRules bn_rules_merge(BnTileRules above, BnTileRules below);
