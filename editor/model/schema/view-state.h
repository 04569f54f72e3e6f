/* The camera, selection and overlays of a battle: the <view> of a saved scene. */
#pragma once

#include "ballonet/field.h"
#include "model/document/node.h"

typedef struct {
    BnUnitId unit;  /* 0 for none. */
    int32_t module; /* The id of a module in the unit's blueprint; 0 for none. */
} BnSelection;

typedef enum { BN_CAMERA_WHOLE, BN_CAMERA_FOLLOW, BN_CAMERA_FREE } BnCameraMode;

typedef struct {
    int32_t tick;
    BnCameraMode camera;
    float x; /* The centre of the image, in cells. */
    float y;
    float scale;   /* Pixels per cell; 0 for automatic zoom. */
    int32_t width; /* Of the image, in pixels; 0 if unknown. */
    int32_t height;
    bool fills_window;
    BnSelection selection;
    BnPoints probe;       /* The ends of the route probe. */
    const char *overlays; /* Space-separated names, or NULL. Not owned. */
} BnViewState;

/* Fills `state` from the <view> in `scene`. Without one, sets the defaults and returns false. */
bool bn_view_state_read(const BnNode *scene, BnViewState *state);
/* Returns a new <view> element for `state`. */
BnNode *bn_view_state_to_node(const BnViewState *state);
