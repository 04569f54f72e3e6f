/* Draws ships, modules and troops from their records, in or out of a battle. Unless a function says
 * otherwise, one unit of `cr` is one cell: see bn_paint_apply_camera(). */
#pragma once

#include "ballonet/units.h"
#include "model/stats/catalogue.h"
#include "render/common/art.h"

typedef struct {
    BnArt *art;
    const BnCatalogue *catalogue; /* Its records are numbered as the hull's stats are. */
    BnView view;
    BnColour side; /* BN_CLEAR leaves the images their own colour. */
} BnRenderStyle;

/* Returns the image of a module, armour or troop, in the view's variant. The style's art owns it.
 */
BnArtImage *bn_render_style_get_image(const BnRenderStyle *style, BnKind kind, int32_t index);

/* Draws one module with its ladders, as for a placement preview. */
void bn_module_draw(const BnRenderStyle *style, cairo_t *cr, const BnPlacement *placement,
                    double opacity);
/* Draws an idle troop at its natural size, centred on `centre`. */
void bn_troop_type_draw(const BnRenderStyle *style, cairo_t *cr, int32_t type, BnPosition centre);

/* The damage that a ship has taken in a battle. */
typedef struct {
    const BnModule *modules;
    const float *cell_damage; /* NULL omits the damage on standing modules. */
    bool second_frame;        /* Modules that work show their ".moving" images. */
} BnDamageState;

/* Draws a ship in blueprint coordinates, with its armour, doors and ladders. `hull` may have
 * diagnostics. A NULL `damage` draws it undamaged. */
void bn_hull_draw(const BnRenderStyle *style, cairo_t *cr, const BnHull *hull,
                  const BnDamageState *damage);
/* Draws the undamaged ship with each armoured cell covered by its armour's image. */
void bn_hull_draw_armour(const BnRenderStyle *style, cairo_t *cr, const BnHull *hull,
                         double opacity);
/* Draws the ship as large as fits in `area`, which is in the units of `cr`. */
void bn_hull_draw_fitted(const BnRenderStyle *style, cairo_t *cr, const BnHull *hull, BnArea area);

/* Returns a hash of the damage to the hull's `cell`. Two damage states draw the same, except within
 * BN_DAMAGE_DRAW_RADIUS cells of the cells whose hashes differ. */
uint8_t bn_damage_state_hash_cell(const BnHull *hull, const BnDamageState *damage, int32_t cell);
#define BN_DAMAGE_DRAW_RADIUS 2

/* Returns the index of the module at `point`, in blueprint coordinates, or BN_NONE. */
int32_t bn_hull_find_module_at(const BnHull *hull, BnPoint point);

static inline BnArea bn_hull_get_area(const BnHull *hull)
{
    return (BnArea){hull->left, hull->top, hull->width, hull->height};
}

static inline BnArea bn_box_to_area(BnBox box)
{
    return (BnArea){box.left, box.top, box.right - box.left, box.bottom - box.top};
}

static inline BnPosition bn_point_to_position(BnPoint point)
{
    return (BnPosition){point.x, point.y};
}

/* Transforms `cr` to the blueprint coordinates of a ship at `transform`. */
void bn_paint_apply_transform(cairo_t *cr, const BnTransform *transform);
