/* The named overlays of a battle. The pane's menu, the legends, saved views and `render --overlay`
 * all use the table in overlay.c. */
#pragma once

#include "render/common/legend.h"

typedef struct BnFrame BnFrame;

typedef enum {
    BN_DEPTH_UNDER_UNITS,
    BN_DEPTH_OVER_UNITS,
    BN_DEPTH_PANELS, /* Drawn in the viewport's pixels. */
} BnOverlayDepth;

typedef struct {
    const char *name;
    const char *group; /* `group`, `label` and `help` are marked with N_(). */
    const char *label;
    const char *help;
    BnOverlayDepth depth;
    void (*draw)(const BnFrame *frame);
    BnLegend legend;
} BnOverlay;

/* A set, with the bit `1 << index` for each overlay in it. */
typedef uint32_t BnOverlays;

#define BN_DEFAULT_OVERLAYS "hud ghost"

/* Returns the overlay at `index`, or NULL if `index` is out of range. */
const BnOverlay *bn_overlay_get(int index);
/* Returns the set that holds only the overlay `name`, or 0 if it is unknown. */
BnOverlays bn_overlay_find_by_name(const char *name);

/* Parses space-separated `names`. Ignores unknown names, which a newer version may have saved. */
BnOverlays bn_overlays_parse(const char *names);
/* Returns the space-separated names in `set`. The caller frees it. */
char *bn_overlays_format(BnOverlays set);
