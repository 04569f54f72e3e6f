/* The state of one ship editor, and its tools, without a display. Each gesture is at most one undo
 * step. Positions are in cells. An error message says why nothing was edited; the caller frees it.
 */
#pragma once

#include "model/ship/edits.h"

typedef enum {
    BN_SHIP_TOOL_PLACE,
    BN_SHIP_TOOL_SELECT,
    BN_SHIP_TOOL_ERASE,
    BN_SHIP_TOOL_PICK,
    BN_SHIP_TOOL_PAINT,
    BN_SHIP_TOOL_FILL,
    BN_SHIP_TOOL_COUNT,
} BnShipTool;

typedef enum {
    BN_SHIP_GESTURE_NONE,
    BN_SHIP_GESTURE_STROKE, /* Applies the tool along the pointer's path, in an open undo step. */
    BN_SHIP_GESTURE_BOX,    /* Selects the modules in a rectangle on release. */
    BN_SHIP_GESTURE_MOVE,   /* Moves the selection on release. */
} BnShipGesture;

typedef struct {
    BnPosition point;
    bool secondary; /* The secondary button, which picks with every tool. */
    bool extend;    /* Toggles a module, or adds a rectangle, instead of replacing the selection. */
} BnShipInput;

/* The members are read-only outside session.c. */
typedef struct {
    BnWorkspace *workspace;
    BnDocument *document;
    BnDesign *design; /* As of the last edit or bn_ship_session_sync(). */

    BnShipTool tool;
    char *module_id;   /* The module type to place, or NULL. */
    char *armour_id;   /* The armour to paint; NULL removes armour. */
    BnPlacement brush; /* The index of `module_id` or BN_NONE, with flips and a firing pattern. */
    bool mirrored;
    int mirror_line; /* See bn_ship_get_mirror_line(). */
    GHashTable *selection;

    bool hovering;
    BnPosition pointer;
    BnPosition press_point;
    BnShipGesture gesture;
    BnShipFragment *pasted;  /* Follows the pointer until a press places it; or NULL. */
    BnShipFragment *preview; /* What a press or a release would place; or NULL. */
    char *preview_error;     /* Why `preview` does not fit, or NULL. */
} BnShipSession;

/* Returns a session for a BN_DOCUMENT_SHIP. `workspace` and `document` must outlive it. */
BnShipSession *bn_ship_session_new(BnWorkspace *workspace, BnDocument *document);
void bn_ship_session_free(BnShipSession *session);
/* Reloads the design, deselects removed modules and updates the preview. Call it after each change
 * that the session did not make. It may be called from a change signal. */
void bn_ship_session_sync(BnShipSession *session);

/* Selects a tool and discards a pasted fragment. Does nothing during a gesture. */
void bn_ship_session_set_tool(BnShipSession *session, BnShipTool tool);
/* Selects the place tool with the module type `id`, unflipped. */
void bn_ship_session_set_module(BnShipSession *session, const char *id);
/* Sets the armour that the paint and fill tools apply; a NULL `id` removes armour. */
void bn_ship_session_set_armour(BnShipSession *session, const char *id);
/* Sets mirror mode, with the mirror line through the ship's current centre. */
void bn_ship_session_set_mirrored(BnShipSession *session, bool mirrored);
/* Returns whether the current tool edits armour instead of modules. */
bool bn_ship_session_edits_armour(const BnShipSession *session);

/* Moves the pointer, which continues a gesture. A NULL `input` means that it left the view. Returns
 * false if it stayed within half a cell, so that the view needs no update. */
bool bn_ship_session_move_pointer(BnShipSession *session, const BnShipInput *input);
/* Starts the current tool's gesture. Does nothing during a gesture. */
void bn_ship_session_press(BnShipSession *session, const BnShipInput *input);
/* Completes the gesture, if there is one. */
void bn_ship_session_release(BnShipSession *session, const BnShipInput *input);
/* Ends the gesture, if there is one, and rolls back its edits. */
void bn_ship_session_cancel(BnShipSession *session);

/* Returns the cell under the pointer. */
BnRect bn_ship_session_get_pointer_cell(const BnShipSession *session);
/* Returns the rectangle of a BN_SHIP_GESTURE_BOX. */
BnRect bn_ship_session_get_selection_box(const BnShipSession *session);
/* Returns the index of the placement under the pointer, or BN_NONE. */
int bn_ship_session_find_hovered_placement(const BnShipSession *session);
/* Returns the type of the first selected module, or NULL. The design's catalogue owns it. */
const BnRecord *bn_ship_session_get_selected_type(const BnShipSession *session);
/* Returns `preview` if it fits and adds modules to the ship; otherwise NULL. */
const BnShipFragment *bn_ship_session_get_pending_addition(const BnShipSession *session);

/* Selects every module, and the select tool. */
void bn_ship_session_select_all(BnShipSession *session);
/* Selects only `node`, or nothing if it is not a <module> of the design, and the select tool.
 * Returns whether `node` was selected. */
bool bn_ship_session_select_only(BnShipSession *session, BnNode *node);
/* Removes the selected modules. */
void bn_ship_session_delete(BnShipSession *session);
/* Flips the pasted fragment, or else the place tool's brush, or else the selection. Returns NULL or
 * an error message. */
char *bn_ship_session_flip(BnShipSession *session, bool vertically);
/* Gives the brush's type to all modules of the first selected module's type. Returns NULL or an
 * error message. */
char *bn_ship_session_replace(BnShipSession *session);
/* Returns a new <ship> element with the selected modules, or NULL if the selection is empty. */
BnNode *bn_ship_session_copy(BnShipSession *session);
/* Attaches the modules of the <ship> element `ship`, which may be NULL, to the pointer. Returns
 * NULL or an error message. */
char *bn_ship_session_paste(BnShipSession *session, const BnNode *ship);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnShipSession, bn_ship_session_free)
