#include "model/map/tile-rules.h"

#include "model/map/attributes.h"
#include "model/map/properties.h"
#include "model/map/typos.h"
#include "model/schema/field-text.h"

#include <glib/gi18n.h>

const char *const bn_rule_names[] = {"solid", "floating", "water", "cost", "effect", NULL};
const char *const bn_rule_types[] = {"bool", "bool", "int", "float", NULL, NULL};

static bool parse_rule(BnTileRules *rules, BnRuleKind kind, char *value)
{
    double number;
    switch (kind) {
    case BN_RULE_SOLID:
    case BN_RULE_FLOATING:
        return bn_tmx_parse_flag(value, kind == BN_RULE_SOLID ? &rules->solid : &rules->floating);
    case BN_RULE_WATER:
        if (!bn_tmx_parse_number(value, BN_WATER_DRY, BN_WATER_OCEAN, true, &number))
            return false;
        rules->water = (BnWater)number;
        return true;
    case BN_RULE_COST:
        if (!bn_tmx_parse_number(value, 1, BN_MAX_TILE_COST, false, &number))
            return false;
        rules->cost = (float)number;
        return true;
    default:
        rules->effect = *g_strstrip(value) ? g_intern_string(value) : NULL;
        return true;
    }
}

static const char *get_invalid_value_format(BnRuleKind kind)
{
    if (kind == BN_RULE_WATER)
        return _("the property '%s' is '%s'; make it a depth: 0 dry, 1 surf, 2 shallows, 3 sea or "
                 "4 ocean");
    if (kind == BN_RULE_COST)
        return _("the property '%s' is '%s'; make it a number from 1 to 1000");
    return _("the property '%s' is '%s'; make it true or false");
}

static void read_rule(BnTileRules *rules, const BnNode *property, BnProblems *problems)
{
    const char *name = bn_node_get(property, "name");
    BnRuleKind kind = bn_find_word_index(bn_rule_names, name);
    if (kind == BN_RULE_COUNT) {
        for (kind = 0; kind < BN_RULE_COUNT; kind++)
            bn_property_check_spelling(property, bn_rule_names[kind], problems);
        return;
    }
    g_autofree char *value = bn_property_dup_value(property);
    if (parse_rule(rules, kind, value))
        rules->set_mask |= 1U << kind;
    else
        bn_problems_add(problems, BN_ERROR, property, "value", get_invalid_value_format(kind), name,
                        value);
}

BnTileRules bn_rules_read(const BnNode *owner, BnProblems *problems)
{
    BnTileRules rules = {.cost = 1};
    BN_FOR_EACH_CHILD (list, owner, "properties") {
        BN_FOR_EACH_CHILD (property, list, "property")
            read_rule(&rules, property, problems);
    }
    return rules;
}

bool bn_rules_check_absent(const BnNode *owner, BnProblems *problems)
{
    /* Only these two are checked, since another game's objects often have a `cost` or an `effect`.
     */
    const BnNode *property = bn_property_find(owner, bn_rule_names[BN_RULE_SOLID]);
    property = property ? property : bn_property_find(owner, bn_rule_names[BN_RULE_WATER]);
    if (property)
        bn_problems_add(
            problems, BN_WARNING, property, "name",
            _("the property '%s' has no effect here; give it to tiles, or to a tile layer"),
            bn_node_get(property, "name"));
    return !property;
}

BnTileRules bn_rules_merge(BnTileRules above, BnTileRules below)
{
    return (BnTileRules){
        .set_mask = above.set_mask | below.set_mask,
        .solid = (above.set_mask & 1U << BN_RULE_SOLID ? above : below).solid,
        .floating = (above.set_mask & 1U << BN_RULE_FLOATING ? above : below).floating,
        .water = (above.set_mask & 1U << BN_RULE_WATER ? above : below).water,
        .cost = (above.set_mask & 1U << BN_RULE_COST ? above : below).cost,
        .effect = (above.set_mask & 1U << BN_RULE_EFFECT ? above : below).effect,
    };
}
