/* The state that the panel shares with its inspector pages. */
#pragma once

#include "model/map/tileset-edits.h"
#include "ui/tileset/panel.h"
#include "ui/tileset/tile-sheet.h"
#include "ui/tileset/tmx-form.h"

#include <adwaita.h>

struct _BnTilesetPanel {
    GtkBox parent_instance;
    BnWorkspace *workspace;
    BnHistory *history;
    BnTileset *tileset;
    GActionMap *actions;
    bool is_updating;

    GtkBox *toolbar;
    GtkScrolledWindow *scrolled_window;
    BnTileSheet *sheet;
    GtkLabel *hint;
    GtkWidget *image_buttons;
    GtkWidget *collision_notice;
    GtkWidget *remap_notice;
    GtkStack *inspector; /* A page for each mode: "tiles", "animation" and "terrain". */
    GtkBox *tile_page;
    BnTmxForm *tile_form;
    BnTmxForm *tileset_form;

    int64_t animated_tile; /* The tile whose frames are shown, or -1. */
    GtkWidget *frames;
    GtkWidget *animation_box;
    GtkLabel *animation_title;
    GtkWidget *reselect_button;
    AdwBin *preview;
    guint preview_timeout_id;
    char *frame_rows_key; /* Identifies the tileset and tiles that `frames` has rows for. */

    GPtrArray *sets;
    GtkWidget *set_list;
    GtkListBox *colours;
    GtkWidget *legacy_set_notice;
    BnTmxForm *colour_form;
    BnTmxForm *set_form;
    int colour;
    bool is_painting_terrain; /* An undo step is open for a drag. */
};

/* Connects the page's widgets. Call it once the workspace is set. */
void bn_animation_page_init(BnTilesetPanel *self);
/* Shows the frames of `animated_tile`. */
void bn_animation_page_update(BnTilesetPanel *self);
/* Appends the pressed tile to the frames. */
void bn_animation_page_paint(BnTilesetPanel *self, const BnTilePaintEvent *event);

/* Adds the page's actions and connects its widgets. Call it once the workspace is set. */
void bn_terrain_page_init(BnTilesetPanel *self);
/* Shows the terrain sets of the tileset. */
void bn_terrain_page_update(BnTilesetPanel *self);
/* Paints the selected terrain. One drag is one undo step. */
void bn_terrain_page_paint(BnTilesetPanel *self, const BnTilePaintEvent *event);
/* Returns the selected terrain set, which the panel owns, or NULL. */
const BnWangSet *bn_terrain_page_get_set(BnTilesetPanel *self);
