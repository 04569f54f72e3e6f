/* Edit distance and spelling suggestions. */
#include "suites.h"

#include "model/document/spelling.h"
#include "support/support.h"

static void test_edit_distance_counts_each_kind_of_edit(void)
{
    static const struct {
        const char *a;
        const char *b;
        int expected;
    } cases[] = {
        {"", "", 0},           {"solid", "SOLID", 0},    {"solid", "sold", 1},
        {"solid", "salid", 1}, {"solid", "soild", 1},    {"solid", "OSlid", 1},
        {"", "abc", 3},        {"kitten", "sitting", 3}, {"water", "awtre", 2},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_assert_cmpint(bn_compute_edit_distance(cases[i].a, cases[i].b, 9), ==, cases[i].expected);
        g_assert_cmpint(bn_compute_edit_distance(cases[i].b, cases[i].a, 9), ==, cases[i].expected);
    }
}

static void test_edit_distance_rejects_words_over_max_length(void)
{
    g_autofree char *word = g_strnfill(BN_MAX_COMPARED_WORD_LENGTH + 1, 'a');
    g_assert_cmpint(bn_compute_edit_distance(word, word, 2), ==, 3);
    g_assert_cmpint(bn_compute_edit_distance(word + 1, word + 1, 2), ==, 0);
}

static void test_max_distance_only_clamps_result_for_random_words(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(16);
    for (int iteration = 0; iteration < 2000; iteration++) {
        char words[2][8] = {0};
        for (int word = 0; word < 2; word++) {
            for (int i = g_rand_int_range(random, 0, 8); i-- > 0;)
                words[word][i] = (char)g_rand_int_range(random, 'a', 'd');
        }
        const int distance = bn_compute_edit_distance(words[0], words[1], 8);
        for (int max_distance = 0; max_distance < 4; max_distance++)
            g_assert_cmpint(bn_compute_edit_distance(words[1], words[0], max_distance), ==,
                            MIN(distance, max_distance + 1));
    }
}

static void test_suggestion_is_first_nearest_candidate(void)
{
    const char *const candidates[] = {"cannons", "cannon", "canton", "x", "hull", NULL};
    const char *const cases[][2] = {
        {"canon", "; did you mean 'cannon'?"},
        {"kanonn", "; did you mean 'cannon'?"},
        {"X", "; did you mean 'x'?"},
        {"y", ""},
        {"heel", ""},
        {"rocket", ""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *suggestion = bn_suggest_spelling(cases[i][0], candidates);
        g_assert_cmpstr(suggestion, ==, cases[i][1]);
    }
}

void add_document_spelling_tests(void)
{
    BN_ADD_TEST(test_edit_distance_counts_each_kind_of_edit);
    BN_ADD_TEST(test_edit_distance_rejects_words_over_max_length);
    BN_ADD_TEST(test_max_distance_only_clamps_result_for_random_words);
    BN_ADD_TEST(test_suggestion_is_first_nearest_candidate);
}
