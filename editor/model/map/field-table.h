/* The attributes and rule properties that the inspector shows, for fields.c. */
#pragma once

#include "model/map/fields.h"

typedef struct {
    const char *elements; /* The element names, with a space before and after each. */
    BnField field;
    BnTmxStorage storage;
    const char *child;
    const char *orientations; /* Of the maps that have it; NULL for all. */
    bool required;
} BnTmxEntry;

/* Ends with an entry that has no elements. */
extern const BnTmxEntry bn_tmx_entries[];
/* The choices for `water`: none, and then each depth. */
extern const char *const bn_depth_choices[];
