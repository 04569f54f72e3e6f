#include "render/ship/ship.h"

#include "render/common/sprite-cache.h"

/* Lengths are in cells. */
#define ARMOUR_EDGE_WIDTH 0.2
#define CLADDING_OPACITY 0.4
#define LADDER_WIDTH 0.3
#define RUNGS_PER_CELL 5
/* Below this many pixels a cell, doors and ladders would only be noise. */
#define MIN_DETAIL_DENSITY 7
#define DAMAGE_LEVEL_COUNT 4
#define MAX_THUMBNAIL_SCALE 32

#define LADDER_COLOUR 0xFFD8B779U
#define DOOR_COLOUR 0xFF7A4F28U
#define SOOT_COLOUR 0xFF17110DU

BnArtImage *bn_render_style_get_image(const BnRenderStyle *style, BnKind kind, int32_t index)
{
    const BnRecord *record = bn_catalogue_get_record(style->catalogue, kind, index);
    BnArtImage *image = bn_art_get_image(style->art, record ? record->image : NULL, style->side);
    return style->view == BN_VIEW_TOP ? bn_art_image_get_variant(image, ".top") : image;
}

void bn_paint_apply_transform(cairo_t *cr, const BnTransform *transform)
{
    cairo_transform(cr, &(cairo_matrix_t){transform->x_axis.x, transform->x_axis.y,
                                          transform->y_axis.x, transform->y_axis.y,
                                          transform->origin.x, transform->origin.y});
}

static void draw_module_image(BnArtImage *image, cairo_t *cr, const BnPlacement *placement,
                              const BnModuleStats *stats, double opacity)
{
    cairo_save(cr);
    cairo_translate(cr, placement->x,
                    placement->y + (placement->flip_vertical ? stats->height : 0));
    cairo_scale(cr, 1, placement->flip_vertical ? -1 : 1);
    bn_art_image_draw(image, cr, (BnArea){0, 0, stats->width, stats->height}, placement->flip,
                      opacity);
    cairo_restore(cr);
}

static void draw_ladder(cairo_t *cr, double x, double y, int height, double opacity)
{
    const double left = x + (1 - LADDER_WIDTH) / 2;
    for (int rail = 0; rail < 2; rail++) {
        cairo_move_to(cr, left + rail * LADDER_WIDTH, y);
        cairo_rel_line_to(cr, 0, height);
    }
    for (int rung = 0; rung < height * RUNGS_PER_CELL; rung++) {
        cairo_move_to(cr, left, y + (rung + 0.5) / RUNGS_PER_CELL);
        cairo_rel_line_to(cr, LADDER_WIDTH, 0);
    }
    bn_paint_set_colour(cr, bn_colour_fade(BN_INK, 0.55 * opacity));
    cairo_set_line_width(cr, 0.075);
    cairo_stroke_preserve(cr);
    bn_paint_set_colour(cr, bn_colour_fade(LADDER_COLOUR, opacity));
    cairo_set_line_width(cr, 0.038);
    cairo_stroke(cr);
}

void bn_module_draw(const BnRenderStyle *style, cairo_t *cr, const BnPlacement *placement,
                    double opacity)
{
    const BnRecord *record =
        bn_catalogue_get_record(style->catalogue, BN_KIND_MODULE, placement->type);
    if (!record)
        return;
    const BnModuleStats *stats = record->stats;
    draw_module_image(bn_render_style_get_image(style, BN_KIND_MODULE, placement->type), cr,
                      placement, stats, opacity);
    for (int column = 0; style->view == BN_VIEW_SIDE && column < stats->width; column++) {
        const int x = placement->x + (placement->flip ? stats->width - 1 - column : column);
        if (stats->ladders >> column & 1)
            draw_ladder(cr, x, placement->y, stats->height, opacity);
    }
}

void bn_troop_type_draw(const BnRenderStyle *style, cairo_t *cr, int32_t type, BnPosition centre)
{
    BnArtImage *image = bn_render_style_get_image(style, BN_KIND_TROOP, type);
    BnArea area = bn_art_image_get_extent(image);
    area.x += centre.x;
    area.y += centre.y;
    bn_art_image_draw(image, cr, area, false, 1);
}

int32_t bn_hull_find_module_at(const BnHull *hull, BnPoint point)
{
    if (!(fabsf(point.x) < 1e9F && fabsf(point.y) < 1e9F))
        return BN_NONE;
    const int32_t cell = bn_hull_get_cell_index(hull, bn_floor(point.x), bn_floor(point.y));
    return cell == BN_NONE ? BN_NONE : hull->cells[cell].module;
}

/* The state that the passes over one hull share. */
typedef struct {
    const BnRenderStyle *style;
    cairo_t *cr;
    const BnHull *hull;
    const BnDamageState *damage;
    BnBox visible;
} Drawing;

typedef void (*CellVisitor)(const Drawing *drawing, int32_t cell, int x, int y);

static BnModuleState get_module_state(const Drawing *drawing, int32_t module)
{
    if (module == BN_NONE)
        return BN_MODULE_FALLEN;
    return drawing->damage ? drawing->damage->modules[module].state : BN_MODULE_STANDING;
}

static int32_t find_module(const Drawing *drawing, int x, int y)
{
    return bn_hull_find_module_at(drawing->hull, (BnPoint){x, y});
}

static void visit_visible_cells(const Drawing *drawing, CellVisitor visit)
{
    const BnHull *hull = drawing->hull;
    const int right = fmin(ceil(drawing->visible.right), hull->left + hull->width);
    const int bottom = fmin(ceil(drawing->visible.bottom), hull->top + hull->height);
    for (int y = fmax(floor(drawing->visible.top), hull->top); y < bottom; y++) {
        for (int x = fmax(floor(drawing->visible.left), hull->left); x < right; x++) {
            const int32_t cell = bn_hull_get_cell_index(hull, x, y);
            if (get_module_state(drawing, hull->cells[cell].module) != BN_MODULE_FALLEN)
                visit(drawing, cell, x, y);
        }
    }
}

static void draw_modules(const Drawing *drawing)
{
    for (int32_t i = 0; i < drawing->hull->module_count; i++) {
        const BnHullModule *module = &drawing->hull->modules[i];
        if (get_module_state(drawing, i) == BN_MODULE_FALLEN ||
            !bn_boxes_overlap(module->box, drawing->visible))
            continue;
        BnArtImage *image =
            bn_render_style_get_image(drawing->style, BN_KIND_MODULE, module->placement.type);
        const BnDamageState *damage = drawing->damage;
        if (damage && damage->second_frame && damage->modules[i].state == BN_MODULE_STANDING &&
            damage->modules[i].idle == BN_IDLE_NONE)
            image = bn_art_image_get_variant(image, ".moving");
        draw_module_image(image, drawing->cr, &module->placement, module->stats, 1);
    }
}

static void draw_door(cairo_t *cr, BnArea area)
{
    cairo_rectangle(cr, area.x, area.y, area.width, area.height);
    bn_paint_set_colour(cr, DOOR_COLOUR);
    cairo_fill_preserve(cr);
    bn_paint_set_colour(cr, bn_colour_mix(BN_BRASS, BN_INK, 0.25));
    cairo_set_line_width(cr, 0.035);
    cairo_stroke(cr);
}

/* Seen from above, two modules that open on every side are one open deck, with no wall between. */
static bool has_door(const Drawing *drawing, int32_t module, int32_t neighbour)
{
    const uint32_t all = BN_DOOR_LEFT | BN_DOOR_RIGHT | BN_DOOR_TOP | BN_DOOR_BOTTOM;
    const BnHullModule *modules = drawing->hull->modules;
    return module != neighbour && neighbour != BN_NONE &&
           (drawing->hull->view == BN_VIEW_SIDE ||
            (modules[module].stats->doors & modules[neighbour].stats->doors) != all);
}

static void draw_doors_and_ladder(const Drawing *drawing, int32_t index, int x, int y)
{
    const BnHullCell *cell = &drawing->hull->cells[index];
    const bool is_top_view = drawing->hull->view == BN_VIEW_TOP;
    if (cell->ladder && !is_top_view)
        draw_ladder(drawing->cr, x, y, 1, 1);
    if (cell->exits & BN_DOOR_LEFT &&
        has_door(drawing, cell->module, find_module(drawing, x - 1, y)))
        draw_door(drawing->cr, is_top_view ? (BnArea){x - 0.06, y + 0.28, 0.12, 0.44}
                                           : (BnArea){x - 0.06, y + 0.26, 0.12, 0.64});
    if (cell->exits & BN_DOOR_TOP &&
        has_door(drawing, cell->module, find_module(drawing, x, y - 1)))
        draw_door(drawing->cr, (BnArea){x + 0.28, y - 0.06, 0.44, 0.12});
}

static void draw_plate(const Drawing *drawing, int32_t cell, int x, int y)
{
    const int32_t armour = drawing->hull->cells[cell].armour;
    if (armour != BN_NONE)
        bn_art_image_draw(bn_render_style_get_image(drawing->style, BN_KIND_ARMOUR, armour),
                          drawing->cr, (BnArea){x, y, 1, 1}, false, 1);
}

/* Draws the armour's cross-section along each outer wall of a room, or over a solid module. */
static void draw_armour_edge(const Drawing *drawing, int32_t index, int x, int y)
{
    static const struct {
        int x;
        int y;
        BnArea strip;
    } walls[] = {
        {-1, 0, {0, 0, ARMOUR_EDGE_WIDTH, 1}},
        {1, 0, {1 - ARMOUR_EDGE_WIDTH, 0, ARMOUR_EDGE_WIDTH, 1}},
        {0, -1, {0, 0, 1, ARMOUR_EDGE_WIDTH}},
        {0, 1, {0, 1 - ARMOUR_EDGE_WIDTH, 1, ARMOUR_EDGE_WIDTH}},
    };
    const BnHull *hull = drawing->hull;
    const BnHullCell *cell = &hull->cells[index];
    if (cell->armour == BN_NONE)
        return;
    cairo_t *cr = drawing->cr;
    if (!hull->modules[cell->module].stats->interior) {
        bn_art_image_draw(bn_render_style_get_image(drawing->style, BN_KIND_ARMOUR, cell->armour),
                          cr, (BnArea){x, y, 1, 1}, false,
                          hull->view == BN_VIEW_SIDE ? CLADDING_OPACITY : 0);
        return;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(walls); i++) {
        const int32_t neighbour = find_module(drawing, x + walls[i].x, y + walls[i].y);
        if (neighbour != BN_NONE &&
            (hull->modules[neighbour].stats->interior || hull->modules[neighbour].stats->armoured))
            continue;
        const BnArea strip = walls[i].strip;
        cairo_save(cr);
        cairo_rectangle(cr, x + strip.x, y + strip.y, strip.width, strip.height);
        cairo_clip(cr);
        draw_plate(drawing, index, x, y);
        cairo_restore(cr);
        /* The outer edge, in ink like the outlines of the shaped parts. */
        cairo_move_to(cr, x + (walls[i].x > 0), y + (walls[i].y > 0));
        cairo_rel_line_to(cr, walls[i].x == 0, walls[i].y == 0);
        bn_paint_set_colour(cr, bn_colour_fade(BN_INK, 0.85));
        cairo_set_line_width(cr, 0.07);
        cairo_stroke(cr);
    }
}

/* Returns 0 to DAMAGE_LEVEL_COUNT: the cell's damage relative to its fraction of the module's
 * health. */
static int get_damage_level(const BnHull *hull, const BnDamageState *damage, int32_t cell)
{
    if (!damage->cell_damage || damage->cell_damage[cell] <= 0 ||
        hull->cells[cell].module == BN_NONE)
        return 0;
    const BnModuleStats *stats = hull->modules[hull->cells[cell].module].stats;
    const double damage_fraction =
        damage->cell_damage[cell] * stats->width * stats->height / stats->health;
    /* Repairs reduce the level too. */
    const double unrepaired_fraction =
        2 * (1 - damage->modules[hull->cells[cell].module].health / stats->health);
    return (int)ceil(fmin(fmin(damage_fraction, unrepaired_fraction), 1) * DAMAGE_LEVEL_COUNT -
                     0.1);
}

uint8_t bn_damage_state_hash_cell(const BnHull *hull, const BnDamageState *damage, int32_t cell)
{
    if (hull->cells[cell].module == BN_NONE)
        return 0;
    const BnModule *module = &damage->modules[hull->cells[cell].module];
    const bool is_animated = damage->second_frame && module->idle == BN_IDLE_NONE;
    return get_damage_level(hull, damage, cell) << 3 | module->state << 1 | is_animated;
}

static void fill_jagged_polygon(cairo_t *cr, BnPosition centre, double radius, uint64_t seed)
{
    const int vertex_count = 12;
    for (int i = 0; i < vertex_count; i++) {
        const double angle = (i + bn_sample_noise(seed, i)) * 2 * G_PI / vertex_count;
        const double distance =
            radius * (i % 2 ? 0.7 : 1) * (0.7 + 0.5 * bn_sample_noise(seed, 20 + i));
        cairo_line_to(cr, centre.x + distance * cos(angle), centre.y + distance * sin(angle));
    }
    cairo_fill(cr);
}

static BnPosition get_damage_centre(int32_t cell, int x, int y)
{
    return (BnPosition){x + 0.3 + 0.4 * bn_sample_noise(cell, 40),
                        y + 0.3 + 0.4 * bn_sample_noise(cell, 41)};
}

static void draw_soot(const Drawing *drawing, int32_t cell, int x, int y)
{
    cairo_t *cr = drawing->cr;
    const int level = get_damage_level(drawing->hull, drawing->damage, cell);
    if (get_module_state(drawing, drawing->hull->cells[cell].module) != BN_MODULE_STANDING) {
        bn_paint_particle(cr, BN_PARTICLE_GLOW, get_damage_centre(cell, x, y), 1.3,
                          bn_colour_fade(SOOT_COLOUR, 0.7));
        return;
    }
    if (level == 0)
        return;
    bn_paint_particle(cr, BN_PARTICLE_GLOW, get_damage_centre(cell, x, y), 0.3 + 0.17 * level,
                      bn_colour_fade(SOOT_COLOUR, 0.2 + 0.15 * level));
    if (bn_paint_get_density(cr) >= MIN_DETAIL_DENSITY) {
        bn_paint_set_colour(cr, bn_colour_fade(SOOT_COLOUR, 0.85));
        fill_jagged_polygon(cr, get_damage_centre(cell, x, y), 0.075 * level - 0.01, cell);
    }
}

static bool is_cell_standing(const Drawing *drawing, int x, int y)
{
    return get_module_state(drawing, find_module(drawing, x, y)) == BN_MODULE_STANDING;
}

/* Erases a destroyed cell, except for a jagged edge on each side that has a standing neighbour. */
static void draw_hole(const Drawing *drawing, int32_t cell, int x, int y)
{
    cairo_t *cr = drawing->cr;
    if (is_cell_standing(drawing, x, y)) {
        if (get_damage_level(drawing->hull, drawing->damage, cell) == DAMAGE_LEVEL_COUNT)
            fill_jagged_polygon(cr, get_damage_centre(cell, x, y), 0.17, cell);
        return;
    }
    const int segment_count = 6;
    BnPoint normal = {0, -1};
    for (int side = 0; side < 4; side++) {
        const BnPoint tangent = {-normal.y, normal.x};
        const bool has_standing_neighbour =
            is_cell_standing(drawing, x + (int)normal.x, y + (int)normal.y);
        for (int i = 0; i <= segment_count; i++) {
            const double depth = (i % 2 ? 0.36 : 0.1) * bn_sample_noise(cell, side * 8 + i);
            const double distance = has_standing_neighbour ? 0.47 - depth : 0.6;
            const double offset = (double)i / segment_count - 0.5;
            cairo_line_to(cr, x + 0.5 + normal.x * distance + tangent.x * offset,
                          y + 0.5 + normal.y * distance + tangent.y * offset);
        }
        normal = tangent;
    }
    cairo_fill(cr);
}

/* Draws the end of a deck beam that extends from a standing room into a destroyed one. */
static void draw_beams(const Drawing *drawing, int32_t cell, int x, int y)
{
    for (int side = -1; side <= 1 && !is_cell_standing(drawing, x, y); side += 2) {
        if (!is_cell_standing(drawing, x + side, y) || !drawing->hull->cells[cell].walkable ||
            !drawing->hull->cells[cell + side].walkable)
            continue;
        const double length = 0.45 + 0.5 * bn_sample_noise(cell, 50 + side);
        cairo_move_to(drawing->cr, x + 0.5 + side * 0.5, y + 0.9);
        cairo_rel_line_to(drawing->cr, -side * length,
                          length * (bn_sample_noise(cell, 60 + side) - 0.7) * 0.5);
        cairo_set_line_width(drawing->cr, 0.1);
        cairo_stroke(drawing->cr);
    }
}

static void draw_damage(const Drawing *drawing)
{
    cairo_t *cr = drawing->cr;
    visit_visible_cells(drawing, draw_soot);
    for (int32_t i = 0; i < drawing->hull->module_count; i++)
        if (get_module_state(drawing, i) == BN_MODULE_DESTROYED)
            bn_paint_box(cr, bn_box_to_area(drawing->hull->modules[i].box),
                         bn_colour_fade(SOOT_COLOUR, 0.78));
    cairo_set_operator(cr, CAIRO_OPERATOR_DEST_OUT);
    bn_paint_set_colour(cr, BN_WHITE);
    visit_visible_cells(drawing, draw_hole);
    cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
    bn_paint_set_colour(cr, bn_colour_mix(SOOT_COLOUR, DOOR_COLOUR, 0.25));
    visit_visible_cells(drawing, draw_beams);
}

/* Draws the modules in a group, and leaves `cr` set to paint only where they are. */
static Drawing begin_hull(const BnRenderStyle *style, cairo_t *cr, const BnHull *hull,
                          const BnDamageState *damage)
{
    cairo_save(cr);
    bn_paint_clip(cr, (BnArea){hull->left - 1, hull->top - 1, hull->width + 2, hull->height + 2});
    double edges[4];
    cairo_clip_extents(cr, &edges[0], &edges[1], &edges[2], &edges[3]);
    const BnBox clip = {edges[0], edges[1], edges[2], edges[3]};
    const Drawing drawing = {style, cr, hull, damage, bn_box_grow(clip, BN_DAMAGE_DRAW_RADIUS)};
    cairo_push_group(cr);
    draw_modules(&drawing);
    cairo_set_operator(cr, CAIRO_OPERATOR_ATOP);
    return drawing;
}

static void end_hull(cairo_t *cr)
{
    cairo_pop_group_to_source(cr);
    cairo_paint(cr);
    cairo_restore(cr);
}

void bn_hull_draw(const BnRenderStyle *style, cairo_t *cr, const BnHull *hull,
                  const BnDamageState *damage)
{
    const Drawing drawing = begin_hull(style, cr, hull, damage);
    visit_visible_cells(&drawing, draw_armour_edge);
    if (bn_paint_get_density(cr) >= MIN_DETAIL_DENSITY)
        visit_visible_cells(&drawing, draw_doors_and_ladder);
    if (damage)
        draw_damage(&drawing);
    end_hull(cr);
}

void bn_hull_draw_armour(const BnRenderStyle *style, cairo_t *cr, const BnHull *hull,
                         double opacity)
{
    const Drawing drawing = begin_hull(style, cr, hull, NULL);
    cairo_push_group(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
    visit_visible_cells(&drawing, draw_plate);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, opacity);
    end_hull(cr);
}

void bn_hull_draw_fitted(const BnRenderStyle *style, cairo_t *cr, const BnHull *hull, BnArea area)
{
    BnCamera camera = {.width = (int)area.width, .height = (int)area.height};
    bn_camera_fit(&camera, bn_hull_get_area(hull), 0, MAX_THUMBNAIL_SCALE);
    cairo_save(cr);
    cairo_translate(cr, area.x, area.y);
    bn_paint_apply_camera(cr, &camera);
    bn_hull_draw(style, cr, hull, NULL);
    cairo_restore(cr);
}
