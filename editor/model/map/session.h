/* The state of one map editor, and its tools, with no display. Each gesture is one step of undo. */
#pragma once

#include "model/map/stamp.h"

typedef enum {
    BN_MAP_TOOL_STAMP,
    BN_MAP_TOOL_TERRAIN,
    BN_MAP_TOOL_LINE,
    BN_MAP_TOOL_RECTANGLE,
    BN_MAP_TOOL_ELLIPSE,
    BN_MAP_TOOL_BUCKET,
    BN_MAP_TOOL_ERASER,
    BN_MAP_TOOL_PICKER,
    BN_MAP_TOOL_SELECT,
    BN_MAP_TOOL_WAND,
    BN_MAP_TOOL_SAME_TILE,
    BN_MAP_TOOL_MOVE,
    /* The rest are for object layers. */
    BN_MAP_TOOL_OBJECTS,
    BN_MAP_TOOL_ADD_RECTANGLE,
    BN_MAP_TOOL_ADD_ELLIPSE,
    BN_MAP_TOOL_ADD_CAPSULE,
    BN_MAP_TOOL_ADD_POINT,
    BN_MAP_TOOL_ADD_POLYGON,
    BN_MAP_TOOL_ADD_POLYLINE,
    BN_MAP_TOOL_ADD_TEXT,
    BN_MAP_TOOL_ADD_TILE,
    BN_MAP_TOOL_COUNT,
} BnMapTool;

typedef enum { BN_MAP_SNAP_NONE, BN_MAP_SNAP_PIXELS, BN_MAP_SNAP_FINE, BN_MAP_SNAP_GRID } BnMapSnap;

typedef struct {
    BnPosition point;       /* In the map's image. */
    BnPosition view_centre; /* The centre of the view, for parallax. */
    double pixel_size;      /* The size of a screen pixel, in image pixels. */
    bool secondary;
    bool shift;
    bool control;
    int clicks;
} BnMapInput;

typedef enum { BN_MAP_HANDLE_RESIZE, BN_MAP_HANDLE_ROTATE, BN_MAP_HANDLE_VERTEX } BnMapHandleKind;

/* A draggable handle on the selected objects. */
typedef struct {
    BnMapHandleKind kind;
    BnPosition point; /* In the image, without the layer's offset. */
    BnCell side;      /* For resizing: -1, 0 or 1 each way. For a vertex, `x` is its index. */
} BnMapHandle;

typedef struct BnMapGesture BnMapGesture;

typedef struct {
    BnWorkspace *workspace;
    BnDocument *document;
    BnMap *map; /* As of the last call of any function here. */

    /* The options that the editor sets. */
    BnMapTool tile_tool;
    BnMapTool object_tool;
    bool random;
    int brush_size; /* Of the eraser and the terrain brush, in cells. */
    BnMapSnap snap;

    BnNode *layer;
    BnStamp *stamp;
    BnNode *terrain_set;
    int terrain_colour;
    BnGrid *selection;  /* A region, or NULL. Tools paint only inside one. */
    GPtrArray *objects; /* The elements of those selected, all in `layer`. */

    /* The tool's visual feedback. Each may be NULL. */
    BnGrid *preview; /* Its gids refer to the stamp's tilesets. */
    BnGrid *highlight;
    const BnMapObject *hovered; /* In `map`, on the current layer. */
    GArray *path;               /* BnPosition in the image: a rubber band, or an unfinished path. */

    BnMapGesture *gesture;
    BnCell last_cell;      /* Where the last stroke ended. */
    GArray *path_vertices; /* Of the unfinished path, in object coordinates. */
    guint32 seed;
} BnMapSession;

/* Returns a session on the map `document`, holding references to it and to `workspace`. */
BnMapSession *bn_map_session_new(BnWorkspace *workspace, BnDocument *document);
/* Cancels any active gesture, and frees `session`. */
void bn_map_session_free(BnMapSession *session);
/* Updates `map` from the document, and drops the references to removed elements. */
void bn_map_session_sync(BnMapSession *session);

/* Returns the current layer, or NULL where the map has none. */
const BnLayer *bn_map_session_get_layer(const BnMapSession *session);
/* Returns NULL, or a static message that says why the current layer cannot be edited. */
const char *bn_map_session_check_editable(const BnMapSession *session);
/* Returns the active tool for the kind of the current layer. */
BnMapTool bn_map_session_get_tool(const BnMapSession *session);
/* Makes the element `layer` the current layer. */
void bn_map_session_set_layer(BnMapSession *session, BnNode *layer);
/* Takes ownership of `stamp`, which may be NULL. */
void bn_map_session_set_stamp(BnMapSession *session, BnStamp *stamp);
/* Sets the terrain brush to the 1-based `colour` of the Wang set element `set`; 0 erases. */
void bn_map_session_set_terrain(BnMapSession *session, BnNode *set, int colour);
/* Adds `object`, an element of the current layer, to the selection. */
void bn_map_session_select_object(BnMapSession *session, BnNode *object);
/* Returns the pointer position in the image, without the current layer's offset. */
BnPosition bn_map_session_get_point(const BnMapSession *session, const BnMapInput *input);
/* Returns the cell of the current layer under the pointer. */
BnCell bn_map_session_find_cell(const BnMapSession *session, const BnMapInput *input);

/* Updates the tool's feedback. A NULL `input` means that the pointer has left. */
void bn_map_session_hover(BnMapSession *session, const BnMapInput *input);
/* Begins a gesture. Returns NULL, or a static error message. */
const char *bn_map_session_press(BnMapSession *session, const BnMapInput *input);
/* Continues the active gesture, if there is one. */
void bn_map_session_drag(BnMapSession *session, const BnMapInput *input);
/* Ends the active gesture, and commits its edits. */
void bn_map_session_release(BnMapSession *session, const BnMapInput *input);
/* Whether the active gesture is capturing a stamp from the map. */
bool bn_map_session_is_picking(const BnMapSession *session);
/* Rolls back the active gesture, and discards an unfinished path. */
void bn_map_session_cancel(BnMapSession *session);

/* Adds the unfinished polygon or polyline as an object, where it has enough vertices. */
void bn_map_session_finish_path(BnMapSession *session);
/* Removes the last vertex of the unfinished path. */
void bn_map_session_shorten_path(BnMapSession *session);

/* Returns the BnMapHandle array of the selected objects, which the caller frees. `pixel_size` is as
 * in BnMapInput. */
GArray *bn_map_session_list_handles(const BnMapSession *session, double pixel_size);

/* Commands on the selected tiles or objects, depending on the current layer. Each edit is one undo
 * step, and does nothing during a gesture or on a locked layer. */

void bn_map_session_select_all(BnMapSession *session);
void bn_map_session_select_none(BnMapSession *session);
void bn_map_session_invert_selection(BnMapSession *session);
/* Clears the selected tiles, or removes the selected objects. */
void bn_map_session_delete(BnMapSession *session);
/* Mirrors or rotates the selection about its centre. */
void bn_map_session_transform(BnMapSession *session, BnMapTransform transform);
/* Adds copies of the selected objects, offset by one cell, and selects them. */
void bn_map_session_duplicate(BnMapSession *session);
/* Moves the selected objects by up to `steps` in the draw order; positive is towards the top. */
void bn_map_session_restack(BnMapSession *session, int steps);
/* Moves the selected objects by `shift`, in object coordinates. */
void bn_map_session_nudge(BnMapSession *session, BnPosition shift);
/* Adds an instance of the template at `path` at the image position `point`. Returns NULL, or a
 * static error message. */
const char *bn_map_session_place_template(BnMapSession *session, const char *path,
                                          BnPosition point);

/* Copied tiles or objects, which can be pasted into any map. */
typedef struct BnMapClip BnMapClip;

/* Returns a copy of the selection, which the caller frees, or NULL where nothing is selected. */
BnMapClip *bn_map_session_copy(BnMapSession *session);
/* With `in_place`, pastes `clip` at its original position. Otherwise tiles become the stamp, and
 * objects are centred on `point`. Returns NULL, or a static error message. */
const char *bn_map_session_paste(BnMapSession *session, const BnMapClip *clip, BnPosition point,
                                 bool in_place);
void bn_map_clip_free(BnMapClip *clip);
/* Copies the selection, or with `cut` moves it, to a new layer above the current one. Returns NULL,
 * or a static error message. */
const char *bn_map_session_split_layer(BnMapSession *session, bool cut);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnMapSession, bn_map_session_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnMapClip, bn_map_clip_free)
