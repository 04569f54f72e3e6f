/* The hash function for checkpoints, derived ids and random numbers. */
#pragma once

#include "ballonet/field.h"

#include <string.h>

/* 2^64 divided by the golden ratio. */
#define BN_HASH_FACTOR 0x9E3779B97F4A7C15U

static inline uint64_t bn_hash_word(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * BN_HASH_FACTOR;
    return hash ^ (hash >> 32);
}

/* Cheaper than bn_hash_word(), and also a bijection of each input word. */
static inline uint64_t bn_absorb_word(uint64_t hash, const char *bytes)
{
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    hash = (hash ^ word) * BN_HASH_FACTOR;
    return hash << 27 | hash >> 37;
}

/* Adds `size` bytes, a multiple of 8, without the final mixing of bn_hash_members(). Inline, so
 * that the loop is fully unrolled for the constant size of a struct. */
static inline uint64_t bn_hash_words(uint64_t hash, const void *words, size_t size)
{
#pragma GCC unroll 64
    for (size_t offset = 0; offset + 8 <= size; offset += 8)
        hash = bn_absorb_word(hash, (const char *)words + offset);
    return hash;
}

/* Adds `size` bytes of 32-bit members, with no padding between them. */
static inline uint64_t bn_hash_members(uint64_t hash, const void *members, size_t size)
{
    uint32_t last = 0;
    if (size % 8 >= sizeof last)
        memcpy(&last, (const char *)members + size - size % 8, sizeof last);
    return bn_hash_word(bn_hash_words(hash, members, size), last);
}

/* Adds any `size` bytes, and `size` itself. */
uint64_t bn_hash_buffer(uint64_t hash, const void *data, size_t size);
/* The checksum of the byte form. */
uint32_t bn_hash_bytes(const uint8_t *bytes, size_t size);
/* Identifies a record in a hash that must not depend on the record's index. */
uint32_t bn_hash_name(const BnName *name);

/* The id of the `counter`th unit that `parent` spawns. It has 15 digits, so it differs from
 * every scene id. */
static inline BnUnitId bn_derive_id(BnUnitId parent, uint64_t counter)
{
    const uint64_t first = 100000000000000U;
    return first + bn_hash_word(bn_hash_word(bn_hash_word(1, parent), counter), 0) % (9 * first);
}

typedef enum {
    BN_RANDOM_AIM,
    BN_RANDOM_SPREAD,
    BN_RANDOM_FIRE,
    BN_RANDOM_ATTACK_LINE
} BnRandomPurpose;

/* Returns a number in [0, 1), and increments the unit's `random_counter`. There is no shared
 * stream. */
static inline float bn_draw_random(uint32_t seed, BnUnitId unit, BnRandomPurpose purpose,
                                   uint32_t *random_counter)
{
    uint64_t hash = bn_hash_word(bn_hash_word(bn_hash_word(seed + 1U, 0), unit),
                                 (uint64_t)purpose << 32 | *random_counter);
    ++*random_counter;
    return (float)(bn_hash_word(hash, 0) >> 40) * 0x1p-24F;
}
