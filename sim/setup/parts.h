/* Operations on a whole BnParts. They follow bn_parts_table, and add the terrain's cell grid. */
#pragma once

#include "ballonet/setup.h"

extern const BnTable bn_module_stats_table;
extern const BnTable bn_weapon_stats_table;
extern const BnTable bn_armour_stats_table;
extern const BnTable bn_troop_stats_table;
extern const BnTable bn_effect_stats_table;
extern const BnTable bn_terrain_table;

/* Makes `copy` a deep copy of `parts`. Release it with bn_parts_clear(). */
void bn_parts_copy(BnParts *copy, const BnParts *parts);

/* Frees the arrays that `parts` owns. */
void bn_parts_clear(BnParts *parts);
