/* Draws the blueprint view: a design with its diagnostics and one overlay. */
#pragma once

#include "model/ship/design.h"
#include "render/ship/ship.h"

typedef enum {
    BN_BLUEPRINT_OVERLAY_NONE,
    BN_BLUEPRINT_OVERLAY_DOORS,
    BN_BLUEPRINT_OVERLAY_AMMUNITION, /* These three are in the order of BnSupply. */
    BN_BLUEPRINT_OVERLAY_COAL,
    BN_BLUEPRINT_OVERLAY_WATER,
    BN_BLUEPRINT_OVERLAY_ARCS,
    BN_BLUEPRINT_OVERLAY_EXPLOSIONS,
    BN_BLUEPRINT_OVERLAY_ARMOUR,
    BN_BLUEPRINT_OVERLAY_BALANCE,
    BN_BLUEPRINT_OVERLAY_COUNT,
} BnBlueprintOverlay;

/* Returns the static keyword that actions use for `overlay`. */
const char *bn_blueprint_overlay_get_name(BnBlueprintOverlay overlay);
/* Returns the static, translated label of `overlay`. */
const char *bn_blueprint_overlay_get_label(BnBlueprintOverlay overlay);

/* Fills the camera's viewport; `cr` is in viewport pixels. `focus` is an index of the hull's
 * modules or BN_NONE. If it is a gun or a magazine, the overlay shows only that module. */
void bn_blueprint_draw(cairo_t *cr, const BnCamera *camera, BnArt *art, BnDesign *design,
                       BnBlueprintOverlay overlay, int focus);
