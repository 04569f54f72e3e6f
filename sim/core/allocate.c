#include "core/allocate.h"

#include <string.h>

static void *abort_if_null(void *memory)
{
    if (!memory)
        abort();
    return memory;
}

void *bn_allocate_array(size_t count, size_t size)
{
    return abort_if_null(calloc(count ? count : 1, size));
}

void *bn_duplicate_array(const void *items, size_t count, size_t size)
{
    if (count == 0)
        return bn_allocate_array(1, size);
    return memcpy(abort_if_null(malloc(count * size)), items, count * size);
}

void *bn_reserve_array(void *items, int32_t *capacity, int32_t count, size_t size)
{
    if (items && count <= *capacity)
        return items;
    *capacity = count + count / 4 + 16;
    return abort_if_null(realloc(items, (size_t)*capacity * size));
}
