#include "render/battle/overlay-list.h"

#include <glib/gi18n.h>

#define GENERAL N_("General")
#define SHIPS N_("Ships")
#define TROOPS N_("Troops and flyers")
#define TERRAIN N_("Terrain")

/* Pixels. */
#define LEGEND_GAP 4
#define CLOCK_WIDTH 120

/* Within one depth, a later overlay is drawn over an earlier one. */
static const BnOverlay overlays[] = {
    {.name = "hud",
     .group = GENERAL,
     .label = N_("HUD"),
     .help = N_("Each ship's health, and a marker for each gun: a green dot when ready, a yellow "
                "ring when reloading, a red cross when disabled"),
     .depth = BN_DEPTH_PANELS,
     .draw = bn_overlay_draw_hud},
    {.name = "ghost",
     .group = GENERAL,
     .label = N_("Ghosts"),
     .help = N_("Where the units were in the run before the last edit, or in the pinned run"),
     .depth = BN_DEPTH_UNDER_UNITS,
     .draw = bn_overlay_draw_ghost},

    {.name = "health",
     .group = SHIPS,
     .label = N_("Module health"),
     .help = N_("The health that each module has left"),
     .depth = BN_DEPTH_OVER_UNITS,
     .draw = bn_overlay_draw_health,
     .legend = {N_("scratched"), N_("failing"), {{N_("destroyed"), BN_MARKER_CROSS, BN_WHITE}}}},
    {.name = "damage",
     .group = SHIPS,
     .label = N_("Damage taken"),
     .help = N_("A heat map of the damage that each cell has taken"),
     .depth = BN_DEPTH_OVER_UNITS,
     .draw = bn_overlay_draw_damage,
     .legend = {.low = N_("little"), .high = N_("most")}},
    {.name = "fire",
     .group = SHIPS,
     .label = N_("Fire"),
     .help = N_("What burns, and what would burn or explode"),
     .depth = BN_DEPTH_OVER_UNITS,
     .draw = bn_overlay_draw_fire,
     .legend = {.items = {{N_("burning"), BN_MARKER_TRIANGLE, BN_YELLOW},
                          {N_("flammable"), BN_MARKER_SQUARE, BN_PURPLE},
                          {N_("explosive"), BN_MARKER_DIAMOND, BN_VERMILION},
                          {N_("water"), BN_MARKER_DOT, BN_SKY_BLUE}}}},
    {.name = "blasts",
     .group = SHIPS,
     .label = N_("Blast radii"),
     .help = N_("How far recent blasts reached, and how far each magazine's would"),
     .depth = BN_DEPTH_OVER_UNITS,
     .draw = bn_overlay_draw_blasts,
     .legend = {.items = {{N_("shot"), BN_MARKER_RING, BN_YELLOW},
                          {N_("explosion"), BN_MARKER_RING, BN_VERMILION},
                          {N_("if it exploded"), BN_MARKER_CIRCLE, BN_WHITE}}}},
    {.name = "arcs",
     .group = SHIPS,
     .label = N_("Gun arcs"),
     .help = N_("Each gun's arc and range. Select a ship or a gun to see it alone"),
     .depth = BN_DEPTH_UNDER_UNITS,
     .draw = bn_overlay_draw_arcs,
     .legend = {.items = {{N_("arc and range"), BN_MARKER_LINE, BN_ORANGE},
                          {N_("to its target"), BN_MARKER_DASHES, BN_WHITE}}}},
    {.name = "supplies",
     .group = SHIPS,
     .label = N_("Stopped modules"),
     .help = N_("What each stopped module is waiting for"),
     .depth = BN_DEPTH_OVER_UNITS,
     .draw = bn_overlay_draw_supplies,
     .legend = {.items = {{N_("crew"), BN_MARKER_DOT, BN_MANNING_COLOUR},
                          {N_("ammunition"), BN_MARKER_DIAMOND, BN_AMMUNITION_COLOUR},
                          {N_("coal"), BN_MARKER_SQUARE, BN_COAL_COLOUR},
                          {N_("power"), BN_MARKER_TRIANGLE, BN_PURPLE}}}},
    {.name = "power",
     .group = SHIPS,
     .label = N_("Power draw"),
     .help = N_(
         "The recent power consumption of guns, for the selected ship or else for the first few"),
     .depth = BN_DEPTH_PANELS,
     .draw = bn_overlay_draw_power,
     .legend = {.items = {{N_("drawn, over 20 s"), BN_MARKER_SQUARE, BN_YELLOW},
                          {N_("made"), BN_MARKER_LINE, BN_SKY_BLUE},
                          {N_("reserve now"), BN_MARKER_SQUARE, BN_GREEN}}}},
    {.name = "helm",
     .group = SHIPS,
     .label = N_("Courses"),
     .help = N_("Where each ship is heading, and which ship it fights"),
     .depth = BN_DEPTH_OVER_UNITS,
     .draw = bn_overlay_draw_helm,
     .legend = {.items = {{N_("course"), BN_MARKER_DIAMOND, BN_WHITE},
                          {N_("target"), BN_MARKER_DASHES, BN_VERMILION}}}},

    {.name = "paths",
     .group = TROOPS,
     .label = N_("Troop paths"),
     .help = N_("The planned route of each crew member and ground troop, with a marker for its job "
                "at the end"),
     .depth = BN_DEPTH_OVER_UNITS,
     .draw = bn_overlay_draw_paths,
     .legend = {.items = {{N_("post"), BN_MARKER_RING, BN_MANNING_COLOUR},
                          {N_("ammunition"), BN_MARKER_DIAMOND, BN_AMMUNITION_COLOUR},
                          {N_("coal"), BN_MARKER_SQUARE, BN_COAL_COLOUR},
                          {N_("water"), BN_MARKER_DOT, BN_WATER_COLOUR},
                          {N_("repair"), BN_MARKER_TRIANGLE, BN_REPAIR_COLOUR},
                          {N_("fight"), BN_MARKER_CROSS, BN_FIGHTING_COLOUR},
                          {N_("travel"), BN_MARKER_LINE, BN_TRAVEL_COLOUR}}}},
    {.name = "jobs",
     .group = TROOPS,
     .label = N_("Crew jobs"),
     .help = N_("What each of the crew is doing"),
     .depth = BN_DEPTH_OVER_UNITS,
     .draw = bn_overlay_draw_jobs,
     .legend = {.items = {{N_("post"), BN_MARKER_RING, BN_MANNING_COLOUR},
                          {N_("ammunition"), BN_MARKER_DIAMOND, BN_AMMUNITION_COLOUR},
                          {N_("coal"), BN_MARKER_SQUARE, BN_COAL_COLOUR},
                          {N_("water"), BN_MARKER_DOT, BN_WATER_COLOUR},
                          {N_("repair"), BN_MARKER_TRIANGLE, BN_REPAIR_COLOUR},
                          {N_("fight"), BN_MARKER_CROSS, BN_FIGHTING_COLOUR}}}},
    {.name = "boarding",
     .group = TROOPS,
     .label = N_("Boarding"),
     .help = N_("Each ship's entry points, and the routes of boarders"),
     .depth = BN_DEPTH_OVER_UNITS,
     .draw = bn_overlay_draw_boarding,
     .legend = {.items = {{N_("entry point"), BN_MARKER_DIAMOND, BN_GREEN},
                          {N_("to an entry"), BN_MARKER_DASHES, BN_YELLOW},
                          {N_("to the bridge"), BN_MARKER_LINE, BN_FIGHTING_COLOUR}}}},
    {.name = "trails",
     .group = TROOPS,
     .label = N_("Trails"),
     .help = N_("Where flyers, troops and ships have been, in their side's colour"),
     .depth = BN_DEPTH_UNDER_UNITS,
     .draw = bn_overlay_draw_trails,
     .legend = {.items = {{N_("troop, last 2 s"), BN_MARKER_LINE, BN_WHITE},
                          {N_("ship"), BN_MARKER_DASHES, BN_WHITE}}}},
    {.name = "strafing",
     .group = TROOPS,
     .label = N_("Strafing lines"),
     .help = N_("The line along which each flyer makes its run"),
     .depth = BN_DEPTH_OVER_UNITS,
     .draw = bn_overlay_draw_strafing,
     .legend = {.items = {{N_("at a ship"), BN_MARKER_LINE, BN_ORANGE},
                          {N_("at a flyer"), BN_MARKER_DASHES, BN_WHITE}}}},
    {.name = "steering",
     .group = TROOPS,
     .label = N_("Target points"),
     .help = N_("Each flyer's target point, and the corrected point that it accelerates toward"),
     .depth = BN_DEPTH_OVER_UNITS,
     .draw = bn_overlay_draw_steering,
     .legend = {.items = {{N_("target"), BN_MARKER_RING, BN_WHITE},
                          {N_("corrected"), BN_MARKER_DIAMOND, BN_PURPLE}}}},
    {.name = "probes",
     .group = TROOPS,
     .label = N_("Ground probes"),
     .help = N_("Each flyer's ground probes, at its position and ahead of it, and the active "
                "avoidance rule"),
     .depth = BN_DEPTH_OVER_UNITS,
     .draw = bn_overlay_draw_probes,
     .legend = {.items = {{N_("clear"), BN_MARKER_DOT, BN_GREEN},
                          {N_("keep level"), BN_MARKER_SQUARE, BN_YELLOW},
                          {N_("pull up"), BN_MARKER_TRIANGLE, BN_VERMILION},
                          {N_("near its target"), BN_MARKER_RING, BN_WHITE}}}},
    {.name = "troop-range",
     .group = TROOPS,
     .label = N_("Range on troops"),
     .help = N_("How far each weapon fires on troops and flyers. Select a unit to see it alone"),
     .depth = BN_DEPTH_UNDER_UNITS,
     .draw = bn_overlay_draw_troop_range,
     .legend = {.items = {{N_("gun"), BN_MARKER_RING, BN_PURPLE},
                          {N_("troop"), BN_MARKER_RING, BN_WHITE}}}},

    {.name = "depth",
     .group = TERRAIN,
     .label = N_("Water depth"),
     .help = N_("The depth of the water in each cell"),
     .depth = BN_DEPTH_UNDER_UNITS,
     .draw = bn_overlay_draw_depth,
     .legend = {.items = {{N_("surf"), BN_MARKER_SQUARE, BN_SURF_COLOUR},
                          {N_("shallows"), BN_MARKER_SQUARE, BN_SHALLOWS_COLOUR},
                          {N_("sea"), BN_MARKER_SQUARE, BN_SEA_COLOUR},
                          {N_("ocean"), BN_MARKER_SQUARE, BN_OCEAN_COLOUR}}}},
    {.name = "cost",
     .group = TERRAIN,
     .label = N_("Tile cost"),
     .help = N_("How many times slower each cell is to cross"),
     .depth = BN_DEPTH_UNDER_UNITS,
     .draw = bn_overlay_draw_cost,
     .legend = {N_("over 1"), N_("8 or more"), {{N_("tile effect"), BN_MARKER_DIAMOND, BN_WHITE}}}},
    {.name = "passability",
     .group = TERRAIN,
     .label = N_("Passability"),
     .help = N_("The cells that the selected troop, boat or ship cannot enter"),
     .depth = BN_DEPTH_UNDER_UNITS,
     .draw = bn_overlay_draw_passability,
     .legend = {.items = {{N_("closed to the ringed unit"), BN_MARKER_SQUARE, BN_VERMILION},
                          {N_("must swim"), BN_MARKER_SQUARE, BN_WHITE}}}},
    {.name = "reach",
     .group = TERRAIN,
     .label = N_("Reachable area"),
     .help = N_("The cells that the selected troop, boat or ship can get to"),
     .depth = BN_DEPTH_UNDER_UNITS,
     .draw = bn_overlay_draw_reach,
     .legend = {.items = {{N_("by the ringed unit"), BN_MARKER_SQUARE, BN_YELLOW},
                          {N_("only by boat"), BN_MARKER_SQUARE, BN_PURPLE}}}},
    {.name = "route",
     .group = TERRAIN,
     .label = N_("Route probe"),
     .help =
         N_("Click two points of the map to see the selected unit's cheapest route between them"),
     .depth = BN_DEPTH_OVER_UNITS,
     .draw = bn_overlay_draw_route,
     .legend = {.items = {{N_("click its start"), BN_MARKER_DOT, BN_WHITE},
                          {N_("and its end"), BN_MARKER_DIAMOND, BN_WHITE},
                          {N_("on foot"), BN_MARKER_LINE, BN_YELLOW},
                          {N_("by boat"), BN_MARKER_DASHES, BN_WHITE}}}},
};

G_STATIC_ASSERT(G_N_ELEMENTS(overlays) <= sizeof(BnOverlays) * CHAR_BIT);

const BnOverlay *bn_overlay_get(int index)
{
    return index >= 0 && index < (int)G_N_ELEMENTS(overlays) ? &overlays[index] : NULL;
}

BnOverlays bn_overlay_find_by_name(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(overlays); i++)
        if (g_str_equal(overlays[i].name, name))
            return 1U << i;
    return 0;
}

BnOverlays bn_overlays_parse(const char *names)
{
    g_auto(GStrv) name_list = g_strsplit(names ? names : "", " ", -1);
    BnOverlays set = 0;
    for (char **name = name_list; *name; name++)
        set |= bn_overlay_find_by_name(*name);
    return set;
}

char *bn_overlays_format(BnOverlays set)
{
    GString *names = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(overlays); i++)
        if (set >> i & 1)
            g_string_append_printf(names, "%s%s", names->len ? " " : "", overlays[i].name);
    return g_string_free(names, false);
}

void bn_draw_overlays(const BnFrame *frame, BnOverlayDepth depth)
{
    for (size_t i = 0; i < G_N_ELEMENTS(overlays); i++) {
        if (!(frame->view->overlays >> i & 1) || overlays[i].depth != depth)
            continue;
        cairo_save(frame->cr);
        cairo_set_line_join(frame->cr, CAIRO_LINE_JOIN_BEVEL);
        cairo_set_tolerance(frame->cr, 0.3);
        if (frame->camera.scale < BN_CLOSE_SCALE && depth != BN_DEPTH_PANELS)
            cairo_set_antialias(frame->cr, CAIRO_ANTIALIAS_FAST);
        overlays[i].draw(frame);
        cairo_restore(frame->cr);
    }
}

/* Returns the y of the top legend row. Only measures if `cr` is NULL. */
static double lay_out_legends(const BnFrame *frame, cairo_t *cr)
{
    double top = frame->camera.height;
    BnPosition corner = {LEGEND_GAP, frame->camera.height - LEGEND_GAP};
    for (size_t i = 0; i < G_N_ELEMENTS(overlays); i++) {
        const BnLegend *legend = &overlays[i].legend;
        if (!(frame->view->overlays >> i & 1) || (!legend->low && !legend->items[0].label))
            continue;
        const BnArea area = bn_legend_draw(legend, _(overlays[i].label), NULL, corner);
        if (corner.x > LEGEND_GAP && area.x + area.width > frame->camera.width - CLOCK_WIDTH)
            corner = (BnPosition){LEGEND_GAP, area.y - LEGEND_GAP};
        top = bn_legend_draw(legend, _(overlays[i].label), cr, corner).y;
        corner.x += area.width + LEGEND_GAP;
    }
    return top;
}

void bn_draw_legends(const BnFrame *frame)
{
    lay_out_legends(frame, frame->cr);
}

double bn_legends_get_top(const BnFrame *frame)
{
    return lay_out_legends(frame, NULL);
}
