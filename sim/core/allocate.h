/* Allocation that aborts when memory runs out, as the public headers specify. */
#pragma once

#include <stdint.h>
#include <stdlib.h>

/* Returns zeroed memory, never NULL. */
void *bn_allocate_array(size_t count, size_t size);
void *bn_duplicate_array(const void *items, size_t count, size_t size);
/* Returns `items`, reallocated if `capacity` is less than `count`. */
void *bn_reserve_array(void *items, int32_t *capacity, int32_t count, size_t size);

#define BN_NEW(type, count) ((type *)bn_allocate_array((size_t)(count), sizeof(type)))
#define BN_RESERVE(items, capacity, count)                                                         \
    ((items) = bn_reserve_array((items), &(capacity), (count), sizeof *(items)))
