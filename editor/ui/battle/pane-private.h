/* State and functions shared by the files that implement BnPane. */
#pragma once

#include "render/battle/queries.h"
#include "render/battle/renderer.h"
#include "ui/analysis/page.h"
#include "ui/battle/pane.h"
#include "ui/battle/sound.h"
#include "ui/widgets/canvas.h"

/* The state of the automatic camera modes. */
typedef struct {
    BnCameraMode mode;
    double zoom;  /* The target scale; 0 requests a new one. */
    int32_t tick; /* At the last update; BN_NONE forces an update. */
    BnUnitId followed;
    gint64 time;
    BnCamera last;
    bool shows_saved_view; /* Until the playhead or the camera moves. */
    BnViewState saved_view;
} BnCameraController;

/* The state of pointer and keyboard input. */
typedef struct {
    bool has_pending_order; /* The next click completes an order of `pending_kind`. */
    BnOrderKind pending_kind;
    BnUnitId controlled_unit; /* The unit under manual control, or 0. */
    bool needs_release;       /* A steer or aim order was given to that unit. */
    unsigned held_keys;
    bool has_pointer;
    BnPoint pointer;
} BnOrderInput;

typedef struct {
    GtkWidget *scene;
    GtkWidget *data;
    GtkWidget *hint;
    GtkWidget *notes;
    BnPage *difference;
    GtkWidget *spinner;
    guint timer; /* Shows the spinner after a delay. */
} BnCaptions;

typedef struct BnSaveRequest BnSaveRequest;

struct _BnPane {
    GtkWidget parent_instance;
    BnPlayback *playback;
    BnBattleRenderer *renderer;
    BnSound *sound;
    GActionMap *actions;
    BnDocument *scene; /* The scene whose <view> was last restored. */

    BnOverlays overlays;
    BnPoints probe;
    BnCameraController camera_controller;
    BnOrderInput input;
    bool muted;
    bool fills_window;
    guint tick_callback;
    gint64 frame_time;
    unsigned refresh_count;

    BnSaveRequest *save_request;

    GtkWidget *content;
    GtkWidget *viewport;
    GtkWidget *bar;
    BnCanvas *canvas;
    GtkWidget *play_button;
    GtkWidget *speed_button;
    GtkWidget *camera_button;
    GtkWidget *overlay_button;
    GtkWidget *more_button;
    BnCaptions captions;
    GtkWidget *banner;
    GtkWidget *banner_text;
    GtkWidget *empty;
    GtkWidget *card;
    GtkWidget *analysis;
};

/* pane.c */
BnBattleView bn_pane_get_view(BnPane *self);
bool bn_pane_shows_ghost(BnPane *self);
/* Updates every widget and action from the playback and the pane's state. Edits no document. */
void bn_pane_refresh(BnPane *self);

/* actions.c */
void bn_pane_add_actions(BnPane *self);
void bn_pane_refresh_actions(BnPane *self);
/* Adds the menus and the timeline to the bar. */
void bn_pane_populate_bar(BnPane *self);

/* save-moment.c */
/* Asks for a note and a path, and writes a saved scene at `view->tick`. Copies `view` and `image`,
 * which is an image surface or NULL. */
void bn_pane_save_moment(BnPane *self, const BnViewState *view, cairo_surface_t *image);
void bn_save_request_free(BnSaveRequest *request);

/* captions.c */
void bn_pane_refresh_captions(BnPane *self);
void bn_pane_refresh_scene_caption(BnPane *self);
void bn_pane_refresh_spinner(BnPane *self);
void bn_pane_refresh_notes(BnPane *self);

/* cameras.c */
void bn_pane_set_camera_mode(BnPane *self, BnCameraMode mode);
/* Updates an automatic camera for the frame that is about to be drawn. */
void bn_pane_update_camera(BnPane *self);
void bn_pane_on_camera_moved(BnPane *self);
/* Shows the view that the scene was saved with, or else the whole battle. */
void bn_pane_restore_view(BnPane *self);
/* Returns the current view, without its overlays. */
BnViewState bn_pane_get_view_state(BnPane *self);

/* order-menu.c */
void bn_pane_add_order_actions(BnPane *self);
/* Returns a new menu of the orders that the selected unit can obey. The caller unrefs it. */
GMenuModel *bn_pane_create_order_menu(BnPane *self);

/* pointer-input.c */
void bn_pane_add_pointer_input(BnPane *self);

/* keyboard-input.c */
void bn_pane_add_keyboard_input(BnPane *self);
/* Starts manual control of the selected unit, or returns the controlled unit to its AI. */
void bn_pane_set_manual_control(BnPane *self, bool enabled);
/* Returns a description of the active controls, or NULL if there are none. The caller frees it. */
char *bn_pane_dup_hint(BnPane *self);
