/* Bit arrays, readable 64 bits at a time from any bit index. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t *words; /* With `margin` zero words before the first and after the last. */
    int32_t count;
    int32_t margin;
    int32_t *ranks; /* The number of set bits before each word; see bn_bitset_build_ranks(). */
} BnBitset;

/* Creates `size` clear bits. Reads may extend `margin` bits past either end. */
BnBitset bn_bitset_new(int32_t size, int32_t margin);
void bn_bitset_free(BnBitset *bits);
/* Builds the table for bn_bitset_get_rank(), and returns the number of set bits. */
int32_t bn_bitset_build_ranks(BnBitset *bits);

/* The index of the lowest set bit. `word` must not be 0. */
static inline int32_t bn_find_lowest_bit(uint64_t word)
{
    return __builtin_ctzll(word);
}

static inline bool bn_bitset_get_bit(const BnBitset *bits, int32_t index)
{
    return bits->words[index >> 6] >> (index & 63) & 1;
}

static inline void bn_bitset_set_bit(BnBitset *bits, int32_t index)
{
    bits->words[index >> 6] |= (uint64_t)1 << (index & 63);
}

/* The 64 bits that start at `index`. */
static inline uint64_t bn_bitset_read_word(const BnBitset *bits, int32_t index)
{
    const uint64_t *word = &bits->words[index >> 6];
    return word[0] >> (index & 63) | word[1] << 1 << (63 - (index & 63));
}

/* The number of set bits up to and including `index`. */
static inline int32_t bn_bitset_get_rank(const BnBitset *bits, int32_t index)
{
    return bits->ranks[index >> 6] +
           __builtin_popcountll(bits->words[index >> 6] << (63 - (index & 63)));
}

/* The distance from `index` to the next set bit: upward if `sign` is 1, downward if -1. Returns
 * a value above `limit` if there is none within it. */
static inline int32_t bn_bitset_scan_distance(const BnBitset *bits, int32_t index, int32_t sign,
                                              int32_t limit)
{
    int32_t passed = 0;
    for (; passed < limit; passed += 64) {
        const uint64_t word =
            bn_bitset_read_word(bits, sign > 0 ? index + passed + 1 : index - passed - 64);
        if (word)
            return passed + 1 + (sign > 0 ? bn_find_lowest_bit(word) : __builtin_clzll(word));
    }
    return passed + 1;
}
