#include "model/document/spelling.h"

#include <glib/gi18n.h>
#include <stdbool.h>
#include <string.h>

static bool are_letters_equal(char a, char b)
{
    return g_ascii_tolower(a) == g_ascii_tolower(b);
}

int bn_compute_edit_distance(const char *a, const char *b, int max_distance)
{
    const int a_length = (int)strnlen(a, BN_MAX_COMPARED_WORD_LENGTH + 1);
    const int b_length = (int)strnlen(b, BN_MAX_COMPARED_WORD_LENGTH + 1);
    if (MAX(a_length, b_length) > BN_MAX_COMPARED_WORD_LENGTH ||
        ABS(a_length - b_length) > max_distance)
        return max_distance + 1;
    /* cost[i][j] is the distance between the first i bytes of `a` and the first j of `b`. */
    int cost[BN_MAX_COMPARED_WORD_LENGTH + 1][BN_MAX_COMPARED_WORD_LENGTH + 1];
    for (int i = 0; i <= a_length; i++) {
        int row_min = max_distance + 1;
        for (int j = 0; j <= b_length; j++) {
            int best = i + j;
            if (i > 0 && j > 0)
                best = MIN(MIN(cost[i - 1][j], cost[i][j - 1]) + 1,
                           cost[i - 1][j - 1] + !are_letters_equal(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && are_letters_equal(a[i - 1], b[j - 2]) &&
                are_letters_equal(a[i - 2], b[j - 1]))
                best = MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
            row_min = MIN(row_min, best);
        }
        /* The minimum never decreases from one row to the next. */
        if (row_min > max_distance)
            return max_distance + 1;
    }
    return MIN(cost[a_length][b_length], max_distance + 1);
}

char *bn_suggest_spelling(const char *word, const char *const *candidates)
{
    const size_t length = strnlen(word, BN_MAX_COMPARED_WORD_LENGTH);
    const char *nearest = NULL;
    /* A short word is within two edits of too many unrelated words. */
    int max_distance = length < 3 ? 0 : length < 6 ? 1 : 2;
    for (; max_distance >= 0 && *candidates; candidates++) {
        const int distance = bn_compute_edit_distance(word, *candidates, max_distance);
        if (distance <= max_distance) {
            max_distance = distance - 1;
            nearest = *candidates;
        }
    }
    return nearest ? g_strdup_printf(_("; did you mean '%s'?"), nearest) : g_strdup("");
}
