#include "core/hash.h"

uint32_t bn_hash_bytes(const uint8_t *bytes, size_t size)
{
    uint64_t hash = size;
    for (size_t i = 0; i < size; i++)
        hash = bn_hash_word(hash, bytes[i]);
    return (uint32_t)hash;
}

uint32_t bn_hash_name(const BnName *name)
{
    uint64_t hash = 0;
    for (int i = 0; i < BN_NAME_SIZE && name->text[i]; i++)
        hash = bn_hash_word(hash, (uint8_t)name->text[i]);
    return (uint32_t)hash;
}

uint64_t bn_hash_buffer(uint64_t hash, const void *data, size_t size)
{
    const size_t word_bytes = size - size % sizeof(uint32_t);
    hash = bn_hash_members(bn_hash_word(hash, size), data, word_bytes);
    for (size_t i = word_bytes; i < size; i++)
        hash = bn_hash_word(hash, ((const uint8_t *)data)[i]);
    return hash;
}
