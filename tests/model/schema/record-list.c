/* Child records are read from field tables alone. */
#include "suites.h"

#include "model/schema/record-list.h"
#include "support/support.h"

typedef struct {
    int32_t id;
} Action;

typedef struct {
    int32_t id;
    Action actions[2];
    int32_t action_count;
} Rule;

typedef struct {
    const Rule *rules;
    int32_t rule_count;
} Script;

static const BnField id_field = {.name = "id", .type = BN_FIELD_INT, .min = 1, .max = 9};
static const BnTable action_table = {"action", sizeof(Action), &id_field, .count = 1};
static const BnList action_list = {&action_table, BN_LIST_INLINE, offsetof(Rule, actions),
                                   offsetof(Rule, action_count), 2};
static const BnTable rule_table = {"rule",     sizeof(Rule),          &id_field,
                                   .count = 1, .lists = &action_list, .list_count = 1};
static const BnList rule_list = {&rule_table, BN_LIST_POINTER, offsetof(Script, rules),
                                 offsetof(Script, rule_count), INT32_MAX};
static const BnTable script_table = {"script", sizeof(Script), .lists = &rule_list,
                                     .list_count = 1};

static BnNode *add_element(BnNode *parent, const char *name, const char *id)
{
    return bn_node_insert(parent, NULL, bn_node_new_element(name, "id", id, NULL));
}

static void test_nested_lists_omit_invalid_duplicate_and_excess_records(void)
{
    g_autoptr(BnNode) root = bn_node_new_element("script", NULL);
    add_element(root, "rule", "1");
    add_element(root, "rule", "1");
    add_element(root, "rule", "10");
    BnNode *last_rule = add_element(root, "rule", "2");
    add_element(last_rule, "action", "7");
    add_element(last_rule, "action", "8");
    add_element(last_rule, "action", "9");

    const BnElement action_element = {.table = action_table};
    const BnElement rule_element = {.table = rule_table, .children = {&action_element}};
    const BnElement script_element = {.table = script_table, .children = {&rule_element}};
    g_autoptr(BnProblems) problems = bn_problems_new();
    Script script = {0};
    g_autoptr(GHashTable) nodes =
        bn_element_read_lists(&script_element, root, NULL, &script, problems);
    g_assert_cmpint(script.rule_count, ==, 2);
    g_assert_cmpint(script.rules[0].action_count, ==, 0);
    g_assert_cmpint(script.rules[1].action_count, ==, 2);
    g_assert_cmpint(script.rules[1].actions[1].id, ==, 8);
    const GPtrArray *rule_nodes = g_hash_table_lookup(nodes, &rule_table);
    g_assert_true(rule_nodes->pdata[1] == last_rule);
    g_assert_cmpint(bn_problems_get_error_count(problems), ==, 2);
    bn_assert_contains(bn_test_describe_problems(problems),
                       "<action> count 3 exceeds the maximum of 2");
    bn_record_free_lists(&script_table, &script);
}

void add_schema_record_list_tests(void)
{
    BN_ADD_TEST(test_nested_lists_omit_invalid_duplicate_and_excess_records);
}
