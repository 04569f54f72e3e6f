/* Draws battles. A frame depends only on its BnBattleView, so playing and seeking give the same
 * image. A renderer holds only caches; use one per view. */
#pragma once

#include "model/playback/run.h"
#include "model/schema/view-state.h"
#include "render/battle/overlay.h"

typedef struct {
    BnRun *run;
    const BnBattle *battle; /* Of `run`, at the tick to draw. */
    BnRun *ghost;           /* An earlier run and its battle, or NULL. */
    const BnBattle *ghost_battle;
    BnCamera camera;
    BnOverlays overlays;
    BnSelection selection;
    BnPoints probe; /* The route probe's 0, 1 or 2 endpoints. */
} BnBattleView;

/* Returns the view of `run` at `tick` that `state` describes, for a viewport of `width` by `height`
 * pixels. Its `battle` is valid until the next seek of `run`. */
BnBattleView bn_battle_view_from_state(const BnViewState *state, BnRun *run, int tick, int width,
                                       int height);

typedef struct BnBattleRenderer BnBattleRenderer;

/* Images come from `workspace`, which must outlive the renderer. */
BnBattleRenderer *bn_battle_renderer_new(BnWorkspace *workspace);
void bn_battle_renderer_free(BnBattleRenderer *renderer);

/* Fills the viewport of `view->camera`. `cr` is in viewport pixels. */
void bn_battle_draw(BnBattleRenderer *renderer, cairo_t *cr, const BnBattleView *view);
/* Draws only the overlays and legends, over the existing content of `cr`. */
void bn_battle_draw_terrain_overlays(BnBattleRenderer *renderer, cairo_t *cr,
                                     const BnBattleView *view);
/* Returns a new image of bn_battle_draw(), with `density` pixels per viewport pixel. Returns NULL,
 * with an error, if it is too large. */
cairo_surface_t *bn_battle_render(BnBattleRenderer *renderer, const BnBattleView *view,
                                  double density, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnBattleRenderer, bn_battle_renderer_free)
