#include "core/bitset.h"

#include "core/allocate.h"

#include <stdlib.h>

BnBitset bn_bitset_new(int32_t size, int32_t margin)
{
    BnBitset bits = {.count = size / 64 + 1, .margin = margin / 64 + 3};
    uint64_t *block = bn_allocate_array(bits.count + 2 * bits.margin, sizeof *block);
    bits.words = block + bits.margin;
    return bits;
}

void bn_bitset_free(BnBitset *bits)
{
    if (bits->words)
        free(bits->words - bits->margin);
    free(bits->ranks);
}

int32_t bn_bitset_build_ranks(BnBitset *bits)
{
    bits->ranks = bn_allocate_array(bits->count, sizeof *bits->ranks);
    int32_t total = 0;
    for (int32_t i = 0; i < bits->count; i++) {
        bits->ranks[i] = total;
        total += __builtin_popcountll(bits->words[i]);
    }
    return total;
}
