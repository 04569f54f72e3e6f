/* A growable array. All zeros is an empty array. Release `items` with free(). */
#pragma once

#include "core/allocate.h"

#define BN_ARRAY(type)                                                                             \
    struct {                                                                                       \
        type *items;                                                                               \
        int32_t count;                                                                             \
        int32_t capacity;                                                                          \
    }

/* Appends an uninitialized item, and returns a pointer to it. */
#define BN_PUSH(array)                                                                             \
    ((array).count == (array).capacity                                                             \
         ? (void)BN_RESERVE((array).items, (array).capacity, (array).count + 1)                    \
         : (void)0,                                                                                \
     &(array).items[(array).count++])
