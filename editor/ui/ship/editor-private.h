/* The ship editor's instance, which editor.c and canvas.c share. */
#pragma once

#include "model/ship/session.h"
#include "render/ship/blueprint.h"
#include "ui/common/editor.h"
#include "ui/common/palette.h"
#include "ui/ship/inspector.h"
#include "ui/widgets/canvas.h"

/* The blueprint as last drawn, and the parameters that it was drawn with. */
typedef struct {
    cairo_surface_t *surface; /* NULL after an edit. */
    BnCamera camera;
    BnBlueprintOverlay overlay;
    int focus;
} BnBlueprintCache;

G_DECLARE_FINAL_TYPE(BnShipEditor, bn_ship_editor, BN, SHIP_EDITOR, BnEditor)

struct _BnShipEditor {
    BnEditor parent_instance;
    BnShipSession *session;
    GActionMap *actions;
    BnBlueprintOverlay overlay;
    BnBlueprintCache cache;
    bool fitted; /* The camera has been fitted to the ship once. */

    GtkBox *toolbar;
    GtkBox *body;
    GtkMenuButton *edit_menu_button;
    GtkMenuButton *overlay_menu_button;
    GtkWidget *opponent;
    BnPalette *module_palette;
    BnPalette *armour_palette;
    BnCanvas *canvas;
    BnShipInspector *inspector;
};

/* Shows the session's tool, brush, selection and preview. */
void bn_ship_editor_update_view(BnShipEditor *self);
/* Shows only the session's pointer and preview. */
void bn_ship_editor_update_preview(BnShipEditor *self);

/* Returns a new canvas that draws the editor's session and passes pointer events to it. */
BnCanvas *bn_ship_canvas_new(BnShipEditor *self);
