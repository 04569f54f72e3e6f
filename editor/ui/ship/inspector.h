/* The ship editor's inspector: the selection, derived stats, diagnostics and the ship's own fields.
 * Its button activates "ship.edit-stats", so insert the editor's actions on it. */
#pragma once

#include "model/ship/session.h"

#include <adwaita.h>

#define BN_TYPE_SHIP_INSPECTOR (bn_ship_inspector_get_type())
G_DECLARE_FINAL_TYPE(BnShipInspector, bn_ship_inspector, BN, SHIP_INSPECTOR, AdwBin)

BnShipInspector *bn_ship_inspector_new(BnWorkspace *workspace);
/* Shows the session's selection, the ship's fields and its diagnostics. */
void bn_ship_inspector_show(BnShipInspector *self, const BnShipSession *session);
/* Shows the derived stats, and how the session's preview would change them. */
void bn_ship_inspector_show_derived_stats(BnShipInspector *self, const BnShipSession *session);
