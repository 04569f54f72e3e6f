#include "ballonet/stats.h"

#include <assert.h>

/* The divisors of each barrel count. */
static const BnPatterns patterns[BN_MAX_BARRELS + 1] = {
    [1] = {1, {1}},
    [2] = {2, {2, 1}},
    [3] = {2, {3, 1}},
    [4] = {3, {4, 2, 1}},
    [5] = {2, {5, 1}},
    [6] = {4, {6, 3, 2, 1}},
    [7] = {2, {7, 1}},
    [8] = {4, {8, 4, 2, 1}},
    [9] = {3, {9, 3, 1}},
    [10] = {4, {10, 5, 2, 1}},
    [11] = {2, {11, 1}},
    [12] = {6, {12, 6, 4, 3, 2, 1}},
    [13] = {2, {13, 1}},
    [14] = {4, {14, 7, 2, 1}},
    [15] = {4, {15, 5, 3, 1}},
    [16] = {5, {16, 8, 4, 2, 1}},
    [17] = {2, {17, 1}},
    [18] = {6, {18, 9, 6, 3, 2, 1}},
    [19] = {2, {19, 1}},
    [20] = {6, {20, 10, 5, 4, 2, 1}},
    [21] = {4, {21, 7, 3, 1}},
    [22] = {4, {22, 11, 2, 1}},
    [23] = {2, {23, 1}},
    [24] = {8, {24, 12, 8, 6, 4, 3, 2, 1}},
    [25] = {3, {25, 5, 1}},
    [26] = {4, {26, 13, 2, 1}},
    [27] = {4, {27, 9, 3, 1}},
    [28] = {6, {28, 14, 7, 4, 2, 1}},
    [29] = {2, {29, 1}},
    [30] = {8, {30, 15, 10, 6, 5, 3, 2, 1}},
    [31] = {2, {31, 1}},
    [32] = {6, {32, 16, 8, 4, 2, 1}},
};

const BnPatterns *bn_get_firing_patterns(int32_t barrels)
{
    assert(barrels >= 1 && barrels <= BN_MAX_BARRELS);
    return &patterns[barrels];
}

int32_t bn_fit_volley(int32_t barrels, int32_t requested)
{
    assert(barrels >= 1 && barrels <= BN_MAX_BARRELS);
    const uint8_t *volley = patterns[barrels].volleys;
    while (requested > 0 && *volley > requested)
        volley++;
    return *volley;
}
