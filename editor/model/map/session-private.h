/* What the session and its tools share. */
#pragma once

#include "model/map/session.h"

/* The state from a press to its release. An editing gesture keeps a step open. At each move it
 * rolls back its edits and reapplies them, so that the step holds only the final result. */
struct BnMapGesture {
    BnMapTool tool;
    bool edits;
    BnMap *map; /* The snapshot from when the edits began. */
    const BnLayer *layer;
    BnMapInput start;
    BnMapInput last;
    BnGrid *draft;     /* The layer's cells, with the stroke so far. */
    BnStamp *stamp;    /* Its gids refer to the map's tilesets. */
    BnGrid *selection; /* The selection at the press. */
    enum {
        BN_MAP_DRAG_NONE,
        BN_MAP_DRAG_BAND,
        BN_MAP_DRAG_NEW,
        BN_MAP_DRAG_OBJECTS,
        BN_MAP_DRAG_HANDLE
    } drag;
    BnMapHandle handle; /* For BN_MAP_DRAG_OBJECTS, `point` is the pressed object's position. */
    BnRevision flushed_revision; /* The revision after the last move; 0 before the first. */
    bool moved;                  /* Whether it has exceeded the drag threshold. */
};

/* Returns the history of the session's workspace. */
BnHistory *bn_map_session_get_history(const BnMapSession *session);
/* Opens the gesture's step. With `with_stamp`, the map first gains the stamp's tilesets. */
void bn_map_gesture_start_editing(BnMapSession *session, const char *label, bool with_stamp);
/* Rolls back the edits since bn_map_gesture_start_editing(). */
void bn_map_gesture_roll_back_edits(BnMapSession *session);
/* Opens a step for a command. Returns false during a gesture, or where the current layer is not
 * editable. */
bool bn_map_session_begin(BnMapSession *session, const char *label);
/* Commits the open step, and updates the session's snapshot. */
void bn_map_session_commit(BnMapSession *session);

/* The tile tools' part of the session functions of the same names. */
void bn_tile_tool_hover(BnMapSession *session, const BnMapInput *input);
const char *bn_tile_tool_press(BnMapSession *session, const BnMapInput *input);
void bn_tile_tool_drag(BnMapSession *session, const BnMapInput *input);
void bn_tile_tool_release(BnMapSession *session, const BnMapInput *input);
/* Returns the cells to which fills and selections are clipped. */
BnRect bn_map_session_get_fill_bounds(const BnMapSession *session);

/* The object tools' part of the session functions of the same names. */
void bn_object_tool_hover(BnMapSession *session, const BnMapInput *input);
const char *bn_object_tool_press(BnMapSession *session, const BnMapInput *input);
void bn_object_tool_drag(BnMapSession *session, const BnMapInput *input);
void bn_object_tool_release(BnMapSession *session, const BnMapInput *input);
