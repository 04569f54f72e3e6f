/* The state of one scene editor, without a display. Each gesture is at most one undo step, and so
 * is each command, which during a drag joins the drag's step. Positions are in cells. */
#pragma once

#include "model/scene/edits.h"
#include "model/scene/layout.h"

typedef struct {
    BnPoint point;
    float pick_radius; /* The distance within which a press selects a troop. */
    bool secondary;    /* The secondary button, which orders the selected unit to move. */
    bool repeat;       /* Keeps the brush after placing a unit. */
} BnSceneInput;

/* The members are read-only outside session.c. */
typedef struct {
    BnWorkspace *workspace;
    BnDocument *document;
    BnSceneLayout *layout; /* As of the last edit or bn_scene_session_sync(). */

    BnKind brush_kind; /* BN_KIND_BLUEPRINT or BN_KIND_TROOP. */
    char *brush_id;    /* What a press places; with NULL, a press selects and drags. */
    int side_index;    /* The side that new units join. The number of sides means no side. */
    BnNode *unit;      /* The selected <ship> or <troop>, or NULL. */
    BnNode *order;     /* The selected <order> of `unit`; NULL if it has none. */

    bool hovering;
    bool dragging;
    BnPoint pointer;
    BnPoint drag_offset; /* From the pointer to the centre of the dragged unit. */
} BnSceneSession;

/* Returns a session for a BN_DOCUMENT_SCENE. `workspace` and `document` must outlive it. */
BnSceneSession *bn_scene_session_new(BnWorkspace *workspace, BnDocument *document);
void bn_scene_session_free(BnSceneSession *session);
/* Reads the layout again, and deselects removed elements. Call it after each change that the
 * session did not make. It may be called from a change signal. */
void bn_scene_session_sync(BnSceneSession *session);

/* Sets the blueprint or troop type that a press places. A NULL `id` clears the brush. */
void bn_scene_session_set_brush(BnSceneSession *session, BnKind kind, const char *id);
/* Sets `side_index`. An index that is out of range selects the first side. */
void bn_scene_session_set_side(BnSceneSession *session, int index);
/* Returns the <side> that new units join, or NULL for no side. */
BnNode *bn_scene_session_get_side(const BnSceneSession *session);
/* Selects `unit` and `order`; either may be NULL. If `order` is not one of the unit's orders, its
 * first order is selected. */
void bn_scene_session_select(BnSceneSession *session, BnNode *unit, BnNode *order);
/* Selects the unit that `node` is or refers to, or else nothing. */
void bn_scene_session_select_node(BnSceneSession *session, BnNode *node);
/* Returns the selected unit's <order> elements in file order. The caller frees the array. */
GPtrArray *bn_scene_session_list_orders(const BnSceneSession *session);

/* Moves the pointer, which continues a drag. A NULL `input` means that it left the view. */
void bn_scene_session_move_pointer(BnSceneSession *session, const BnSceneInput *input);
/* Places the brush, orders a move or starts a drag. Does nothing during a drag. Returns NULL or a
 * static error message. */
const char *bn_scene_session_press(BnSceneSession *session, const BnSceneInput *input);
/* Commits the drag, if there is one. */
void bn_scene_session_release(BnSceneSession *session);
/* Ends the drag, if there is one, and rolls back its edits. */
void bn_scene_session_cancel(BnSceneSession *session);
/* Returns the unit that a press would place; its `node` is NULL if there is none. Release it with
 * bn_layout_unit_clear(). */
BnLayoutUnit bn_scene_session_create_preview(const BnSceneSession *session);

/* Adds a side and makes it current. Returns false if the scene has BN_MAX_SIDES already. */
bool bn_scene_session_add_side(BnSceneSession *session);
/* Removes the current side, with its units and their orders. */
void bn_scene_session_remove_side(BnSceneSession *session);
/* Moves the selected unit to the current side. A ship cannot be without a side. */
void bn_scene_session_change_side(BnSceneSession *session);
/* Reverses the facing of the selected ship. */
void bn_scene_session_turn_unit(BnSceneSession *session);
/* Removes the selected unit and its orders. Does nothing during a drag. */
void bn_scene_session_delete_unit(BnSceneSession *session);
/* Adds a hold order for the selected unit, and selects it. */
void bn_scene_session_add_order(BnSceneSession *session);
/* Removes the selected order. */
void bn_scene_session_remove_order(BnSceneSession *session);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnSceneSession, bn_scene_session_free)
