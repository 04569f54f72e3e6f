/* A binary min-heap, used as the open list of every search. */
#pragma once

#include "core/array.h"

#include <stdbool.h>

typedef struct {
    int64_t key;
    int32_t item;
} BnHeapEntry;

typedef BN_ARRAY(BnHeapEntry) BnHeap;

static inline void bn_heap_sift_up(BnHeapEntry *entries, int32_t hole, BnHeapEntry entry)
{
    while (hole > 0 && entries[(hole - 1) / 2].key > entry.key) {
        entries[hole] = entries[(hole - 1) / 2];
        hole = (hole - 1) / 2;
    }
    entries[hole] = entry;
}

static inline void bn_heap_push(BnHeap *heap, int64_t key, int32_t item)
{
    (void)BN_PUSH(*heap);
    bn_heap_sift_up(heap->items, heap->count - 1, (BnHeapEntry){key, item});
}

/* Sifts the hole down to a leaf before refilling it, which avoids an unpredictable branch. */
static inline BnHeapEntry bn_heap_pop(BnHeap *heap)
{
    BnHeapEntry *entries = heap->items;
    const BnHeapEntry top = entries[0];
    const int32_t last = --heap->count;
    int32_t hole = 0;
    for (int32_t child = 1; child < last; child = 2 * hole + 1) {
        child += entries[child + 1].key < entries[child].key;
        entries[hole] = entries[child];
        hole = child;
    }
    bn_heap_sift_up(entries, hole, entries[last]);
    return top;
}

/* Whether any entry's key is `limit` or less. */
static inline bool bn_heap_has_key_within(const BnHeap *heap, int64_t limit)
{
    return heap->count > 0 && heap->items[0].key <= limit;
}
