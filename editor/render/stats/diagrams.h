/* Diagrams of a stat record for its inspector. `cr` is in pixels, and `foreground` is the theme's
 * text colour. */
#pragma once

#include "render/ship/ship.h"

/* Returns the height in pixels that bn_patterns_draw() needs. */
int bn_patterns_measure_height(const BnWeaponStats *weapon);
/* Draws each firing pattern of `weapon` as a row of volleys over one reload cycle. */
void bn_patterns_draw(cairo_t *cr, const BnWeaponStats *weapon, double width, BnColour foreground);

/* Returns the camera that fits `module` into `width` by `height` pixels. */
BnCamera bn_module_fit_camera(const BnModuleStats *module, int width, int height);
/* Draws a module on its cell grid, with its doors, floors, ladders and firepoints. */
void bn_module_diagram_draw(cairo_t *cr, const BnRenderStyle *style, const BnRecord *record,
                            const BnCamera *camera, BnColour foreground);
