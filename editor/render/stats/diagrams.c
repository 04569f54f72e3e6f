#include "render/stats/diagrams.h"

#include <glib/gi18n.h>

#define ROW_HEIGHT 22
#define LABEL_WIDTH 44
#define MAX_CELL_SIZE 48

int bn_patterns_measure_height(const BnWeaponStats *weapon)
{
    return (bn_get_firing_patterns(weapon->barrels)->count + 1) * ROW_HEIGHT;
}

void bn_patterns_draw(cairo_t *cr, const BnWeaponStats *weapon, double width, BnColour foreground)
{
    const BnPatterns *patterns = bn_get_firing_patterns(weapon->barrels);
    const double axis_width = width - LABEL_WIDTH - 4;
    for (int row = 0; row < patterns->count; row++) {
        const int volley_size = patterns->volleys[row];
        const int volleys = weapon->barrels / volley_size;
        const bool is_selected = volley_size == bn_fit_volley(weapon->barrels, weapon->volley);
        const double baseline = (row + 1) * ROW_HEIGHT - 3;
        g_autofree char *name = g_strdup_printf("%d×%d", volleys, volley_size);
        bn_paint_text(cr, name, (BnPosition){0, baseline - 7},
                      &(BnTextStyle){.size = 12, .colour = foreground, .bold = is_selected});
        bn_paint_box(cr, (BnArea){LABEL_WIDTH, baseline, axis_width, 1},
                     bn_colour_fade(foreground, 0.3));
        const double height = 3 + (ROW_HEIGHT - 8.0) * volley_size / weapon->barrels;
        for (int volley = 0; volley < volleys; volley++)
            bn_paint_box(
                cr,
                (BnArea){LABEL_WIDTH + axis_width * volley / volleys, baseline - height, 4, height},
                is_selected ? BN_ORANGE : bn_colour_fade(foreground, 0.5));
    }
    g_autofree char *cycle = g_strdup_printf(_("%g s"), weapon->reload);
    const double y = (patterns->count + 0.4) * ROW_HEIGHT;
    bn_paint_text(cr, "0", (BnPosition){LABEL_WIDTH, y},
                  &(BnTextStyle){.size = 11, .colour = foreground});
    bn_paint_text(cr, cycle, (BnPosition){LABEL_WIDTH + axis_width, y},
                  &(BnTextStyle){.size = 11, .colour = foreground, .align = 1});
}

BnCamera bn_module_fit_camera(const BnModuleStats *module, int width, int height)
{
    BnCamera camera = {.width = width, .height = height};
    bn_camera_fit(&camera, (BnArea){0, 0, module->width, module->height}, 10, MAX_CELL_SIZE);
    return camera;
}

static void draw_line(cairo_t *cr, double x, double y, double dx, double dy, BnColour colour)
{
    cairo_move_to(cr, x, y);
    cairo_rel_line_to(cr, dx, dy);
    bn_paint_stroke_outlined(cr, colour, 2);
}

static void draw_interior(cairo_t *cr, const BnModuleStats *module)
{
    for (int y = 0; y < module->height; y++) {
        if (!(module->floors & (1U << y)) && y < module->height - 1)
            continue;
        draw_line(cr, 0, y + 1, module->width, 0, BN_PARCHMENT);
        if (module->doors & BN_DOOR_LEFT)
            draw_line(cr, 0, y + 0.2, 0, 0.7, BN_SKY_BLUE);
        if (module->doors & BN_DOOR_RIGHT)
            draw_line(cr, module->width, y + 0.2, 0, 0.7, BN_SKY_BLUE);
    }
    for (int x = 0; x < module->width; x++) {
        if (module->ladders & (1U << x))
            draw_line(cr, x + 0.5, 0, 0, module->height, BN_YELLOW);
        if (module->doors & BN_DOOR_TOP)
            draw_line(cr, x + 0.3, 0, 0.4, 0, BN_SKY_BLUE);
        if (module->doors & BN_DOOR_BOTTOM)
            draw_line(cr, x + 0.3, module->height, 0.4, 0, BN_SKY_BLUE);
    }
}

void bn_module_diagram_draw(cairo_t *cr, const BnRenderStyle *style, const BnRecord *record,
                            const BnCamera *camera, BnColour foreground)
{
    const BnModuleStats *module = record->stats;
    cairo_save(cr);
    bn_paint_apply_camera(cr, camera);
    bn_module_draw(style, cr, &(BnPlacement){.type = record->index}, 1);
    for (int cell = 0; cell < module->width * module->height; cell++) {
        const int row = cell / module->width;
        cairo_rectangle(cr, cell % module->width, row, 1, 1);
    }
    bn_paint_stroke(cr, bn_colour_fade(foreground, 0.25), 1);
    if (module->interior)
        draw_interior(cr, module);
    for (int i = 0; i < module->firepoints.count; i++)
        bn_paint_marker(cr, BN_MARKER_DOT, bn_point_to_position(module->firepoints.items[i]), 3.5,
                        BN_VERMILION);
    cairo_restore(cr);
}
