/* The state and functions that the source files of the map editor share. */
#pragma once

#include "model/map/session.h"
#include "render/map/renderer.h"
#include "ui/map/editor.h"
#include "ui/tileset/panel.h"
#include "ui/tileset/tile-sheet.h"
#include "ui/tileset/tmx-form.h"

#define BN_STAMP_SLOT_COUNT 9

struct _BnMapEditor {
    BnEditor parent_instance;
    BnMapSession *session;
    GActionMap *actions;
    BnStamp *stamp_slots[BN_STAMP_SLOT_COUNT];
    bool updating; /* The widgets are being updated, so their signals are not user input. */

    GtkStack *pages; /* The map, or one of its embedded tilesets. */
    GtkWidget *page; /* The map's page, which is the scope of the shortcuts. */
    GtkStack *inspectors;
    BnTilesetPanel *tileset_panel;

    GtkBox *toolbar;
    GtkMenuButton *view_button;
    GtkMenuButton *commands_button;
    GtkWidget *tile_tools;
    GtkWidget *object_tools;
    GtkWidget *transforms;
    GtkWidget *random;
    GtkWidget *brush_size;

    GtkOverlay *canvas_overlay;
    BnCanvas *canvas;
    GtkWidget *minimap;
    GtkLabel *status;
    GtkLabel *hint;
    BnMapRenderer *renderer;
    BnMapRenderer *minimap_renderer;
    BnMapInput pointer; /* The last pointer input. */
    bool pointer_inside;
    guint animation_timer;
    BnCamera synced_camera; /* The camera that the minimap and the status show. */
    guint camera_sync_source;

    GtkStack *palettes;
    GtkWidget *tilesets;
    GtkMenuButton *tileset_button;
    GtkScrolledWindow *sheet_scroller;
    BnTileSheet *sheet;
    GtkListBox *terrains;
    GArray *listed_tilesets; /* The BnMapTileset array that the palette shows. */

    GtkMenuButton *add_layer_button;
    GtkMenuButton *layer_button;
    GtkListBox *layers;
    char *layer_list_key; /* Identifies the rows, to detect when to rebuild them. */
    GtkBox *notices;
    GtkWidget *no_rules_notice;
    GtkWidget *collision_notice;
    GtkWidget *remap_notice;
    GtkWidget *object_list;
    GArray *listed_objects; /* The BnMapObject array that it shows. */
    BnTmxForm *selection_form;
    BnTmxForm *map_form;
};

/* Updates every widget from the session. */
void bn_map_editor_update(BnMapEditor *self);
/* Returns the state of the boolean `action`. */
bool bn_map_editor_get_option(BnMapEditor *self, const char *action);
/* Opens an undo step called `label`, and updates the session's map. Returns false during a gesture.
 */
bool bn_map_editor_begin(BnMapEditor *self, const char *label);
/* Commits the open step, and updates the widgets. */
void bn_map_editor_commit(BnMapEditor *self);
/* Shows the editor of the embedded <tileset> `tileset` instead of the map. */
void bn_map_editor_edit_tileset(BnMapEditor *self, BnNode *tileset);

/* Adds the tool actions, shortcuts and buttons. */
void bn_map_tools_build(BnMapEditor *self);
void bn_map_tools_update(BnMapEditor *self);
/* Adds the actions on the selection and the whole map. Returns their menu, which the caller owns.
 */
GMenuModel *bn_map_commands_build(BnMapEditor *self);

/* Adds the canvas, and connects it and the minimap. */
void bn_map_view_build(BnMapEditor *self);
void bn_map_view_update(BnMapEditor *self);
/* Returns the position on the current layer of the pointer or, where that is outside the canvas, of
 * the view's centre. */
BnPosition bn_map_view_get_target(BnMapEditor *self);

/* Adds the tileset actions and the tile sheet. */
void bn_map_palette_build(BnMapEditor *self);
void bn_map_palette_update(BnMapEditor *self);
/* Selects the first tile of the session's stamp in the palette. */
void bn_map_palette_follow_stamp(BnMapEditor *self);

/* Adds the notices to the inspector. */
void bn_map_notices_build(BnMapEditor *self);
void bn_map_notices_update(BnMapEditor *self);

/* Connects the drop-down of the current layer's objects, which includes hidden and off-screen ones.
 */
void bn_map_object_list_build(BnMapEditor *self);
void bn_map_object_list_update(BnMapEditor *self);
/* Selects the object `node` of the current layer, and scrolls it into view. */
void bn_map_editor_reveal_object(BnMapEditor *self, BnNode *node);

/* Connects the layer list. */
void bn_map_layers_build(BnMapEditor *self);
void bn_map_layers_update(BnMapEditor *self);

/* Adds the layer actions, shortcuts and menus. */
void bn_map_layer_commands_build(BnMapEditor *self);
/* Toggles the lock of `layer` or, without `lock`, its visibility. */
void bn_map_layer_toggle(BnMapEditor *self, BnNode *layer, bool lock);

/* Registers `commands` in the command palette, and returns their menu, which the caller owns. An
 * entry with no label starts a new section. */
GMenuModel *bn_map_editor_create_menu(BnMapEditor *self, const BnEditorCommand *commands,
                                      int count);
/* Registers a command that has the shortcut `key` and is in no menu. */
void bn_map_editor_add_shortcut(BnMapEditor *self, const char *label, const char *action,
                                const char *key);
/* Shows `error_message`, unless it is NULL, and updates the widgets. */
void bn_map_editor_finish_command(BnMapEditor *self, const char *error_message);
