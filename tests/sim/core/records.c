/* Copying, comparing and hashing records with nested lists, from their field tables. */
#include "suites.h"

#include "core/field-macros.h"
#include "core/record.h"

typedef struct {
    bool enabled;
    float weight;
    BnPoints points;
} Leaf;

typedef struct {
    BnName id;
    BnUnitId unit;
    const Leaf *leaves;
    int32_t leaf_count;
} Branch;

typedef struct {
    int32_t value;
    const Branch *branches;
    int32_t branch_count;
    Branch trunk;
} Tree;

#define RECORD Leaf
static const BnField leaf_rows[] = {
    BN_BOOL("enabled", enabled, false, NULL, NULL, NULL),
    {.name = "comment", .type = BN_FIELD_TEXT, .offset = BN_NO_MEMBER},
    BN_REAL("weight", weight, 0, 9, 0, NULL, NULL, NULL, NULL),
    BN_ROW(BN_FIELD_POINTS, "points", points, NULL, NULL, NULL, BN_RANGE(0, 9, 0)),
};
static const BnTable leaf_table = BN_TABLE("leaf", Leaf, leaf_rows);
#undef RECORD

#define RECORD Branch
static const BnField branch_rows[] = {
    BN_ROW(BN_FIELD_UNIT, "unit", unit, NULL, NULL, NULL, BN_RANGE(0, 1e15, 0))};
static const BnList branch_lists[] = {BN_LIST(leaf_table, leaves, leaf_count, 8)};
static const BnTable branch_table =
    BN_TABLE("branch", Branch, branch_rows, .key = &bn_name_key, BN_LISTS(branch_lists));
#undef RECORD

#define RECORD Tree
static const BnField tree_rows[] = {BN_INT("value", value, 0, 9, 0, NULL, NULL, NULL, NULL)};
static const BnList tree_lists[] = {BN_LIST(branch_table, branches, branch_count, 8),
                                    BN_CHILD(branch_table, trunk)};
static const BnTable tree_table = BN_TABLE("tree", Tree, tree_rows, BN_LISTS(tree_lists));
#undef RECORD

static const Leaf leaves[] = {{true, 1, {1, {{2, 3}}}}, {.weight = 4}};
static const Branch branches[] = {{{"first"}, 7, leaves, 2}, {.id = {"empty"}}};
static const Tree tree = {5, branches, 2, {{"trunk"}, 8, leaves, 1}};

static void assert_comparison(const Tree *other, bool expected_equal)
{
    g_assert_cmpint(bn_records_are_equal(&tree_table, &tree, other), ==, expected_equal);
    g_assert_cmpint(bn_record_compute_hash(&tree_table, &tree) ==
                        bn_record_compute_hash(&tree_table, other),
                    ==, expected_equal);
}

static void test_deep_copy_is_equal_and_shares_no_list(void)
{
    Tree copy;
    bn_record_copy_deep(&tree_table, &copy, &tree);
    assert_comparison(&copy, true);
    g_assert_true(copy.branches != branches);
    g_assert_true(copy.branches[0].leaves != leaves);
    g_assert_true(copy.trunk.leaves != leaves);
    g_assert_cmpfloat(copy.branches[0].leaves[1].weight, ==, 4);
    bn_record_free_lists(&tree_table, &copy);
    g_assert_null(copy.branches);
    g_assert_cmpint(copy.trunk.leaf_count, ==, 0);
}

static void test_change_at_any_depth_affects_comparison_and_hash(void)
{
    Tree copy;
    bn_record_copy_deep(&tree_table, &copy, &tree);
    Branch *branch = (Branch *)copy.branches;
    Leaf *leaf = (Leaf *)branch->leaves;
    void *members[] = {&copy.value,
                       &branch->id.text[4],
                       (char *)&branch->unit + 5,
                       &leaf->enabled,
                       &leaf[1].weight,
                       &leaf->points.count,
                       &leaf->points.items[0].y,
                       &copy.trunk.leaf_count,
                       (void *)&copy.trunk.leaves->weight};
    for (size_t i = 0; i < G_N_ELEMENTS(members); i++) {
        *(uint8_t *)members[i] ^= 1;
        assert_comparison(&copy, false);
        *(uint8_t *)members[i] ^= 1;
    }
    assert_comparison(&copy, true);
    bn_record_free_lists(&tree_table, &copy);
}

static void test_padding_and_unused_capacity_are_ignored(void)
{
    Tree copy;
    bn_record_copy_deep(&tree_table, &copy, &tree);
    Leaf *leaf = (Leaf *)copy.branches->leaves;
    ((uint8_t *)leaf)[sizeof leaf->enabled] = 0xFF;
    leaf->points.items[1].x = 9;
    copy.trunk.id.text[BN_NAME_SIZE - 2] = 'x';
    assert_comparison(&copy, true);
    bn_record_free_lists(&tree_table, &copy);
}

void add_core_records_tests(void)
{
    BN_ADD_TEST(test_deep_copy_is_equal_and_shares_no_list);
    BN_ADD_TEST(test_change_at_any_depth_affects_comparison_and_hash);
    BN_ADD_TEST(test_padding_and_unused_capacity_are_ignored);
}
