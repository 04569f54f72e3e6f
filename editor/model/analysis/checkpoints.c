#include "model/analysis/checkpoints.h"

#include "model/schema/elements.h"
#include "model/schema/replay-elements.h"

#include <glib/gi18n.h>

BnHashText bn_hash_format(uint64_t hash)
{
    BnHashText text;
    g_snprintf(text.text, sizeof text.text, "%016" G_GINT64_MODIFIER "x", hash);
    return text;
}

static BnNode *create_checkpoint_node(const BnBattle *battle)
{
    const BnCheckpoint checkpoint = bn_battle_checkpoint(battle);
    BnNode *node = bn_node_new_element("checkpoint", NULL);
    bn_node_set_number(node, "tick", bn_battle_tick(battle));
    for (int part = 0; part < BN_PART_COUNT; part++)
        bn_node_set(node, bn_part_names[part], bn_hash_format(checkpoint.hashes[part]).text);
    return node;
}

void bn_checkpoints_write(BnNode *saved, BnRun *run, int last_tick)
{
    last_tick = MIN(last_tick, bn_run_get_length(run));
    for (int tick = 0; tick < last_tick + BN_TICKS_PER_SECOND; tick += BN_TICKS_PER_SECOND)
        bn_node_insert(saved, NULL, create_checkpoint_node(bn_run_seek(run, MIN(tick, last_tick))));
}

void bn_checkpoints_update(BnHistory *history, BnNode *saved, BnRun *run)
{
    const int previous_last = bn_checkpoints_get_last_tick(saved);
    const int last_tick = previous_last == BN_NONE ? BN_LAST_TICK : previous_last;
    bn_run_extend(run, last_tick);
    g_autoptr(BnNode) updated = bn_node_new_element("saved", NULL);
    bn_checkpoints_write(updated, run, last_tick);

    bn_edit_set_number(history, saved, "rules", BN_RULES_VERSION);
    for (BnNode *previous; (previous = bn_node_get_child(saved, "checkpoint"));)
        bn_edit_remove(history, previous);
    BnNode *before = saved->first;
    for (const BnNode *node = updated->first; node; node = node->next)
        bn_edit_insert(history, saved, before, bn_node_copy(node));
}

void bn_saved_element_check(const BnNode *saved, BnProblems *problems)
{
    int32_t rules;
    if (bn_element_read(bn_element_get(BN_ELEMENT_SAVED), saved, NULL, &rules, problems) &&
        rules != BN_RULES_VERSION)
        bn_problems_add(
            problems, BN_WARNING, saved, "rules",
            _("the scene was saved under version %d of the rules, and this is version %d, so its "
              "battle may differ; 'ballonet-cli verify --update' updates its hashes"),
            rules, BN_RULES_VERSION);
    if (saved != bn_scene_get_saved_element(saved->parent))
        bn_problems_add(problems, BN_ERROR, saved, NULL,
                        _("a scene has one <saved> at most; remove this one"));
    int32_t last_tick = BN_NONE;
    BN_FOR_EACH_CHILD (node, saved, "checkpoint") {
        int32_t tick;
        if (!bn_record_read(&bn_checkpoint_table, node, NULL, &tick, problems))
            continue;
        if (tick <= last_tick)
            bn_problems_add(
                problems, BN_ERROR, node, "tick",
                _("tick: it is not later than that of the checkpoint above; put them in order"));
        last_tick = tick;
    }
}

int bn_saved_element_get_rules_version(const BnNode *saved)
{
    int32_t rules;
    bn_record_read(&bn_saved_table, saved, NULL, &rules, NULL);
    return rules;
}

int bn_checkpoints_get_last_tick(const BnNode *saved)
{
    int last_tick = BN_NONE;
    BN_FOR_EACH_CHILD (node, saved, "checkpoint") {
        int32_t tick;
        bn_record_read(&bn_checkpoint_table, node, NULL, &tick, NULL);
        last_tick = MAX(last_tick, tick);
    }
    return last_tick;
}

static bool verify_checkpoint(const BnNode *node, BnRun *run, BnProblems *problems)
{
    int32_t tick;
    if (!bn_record_read(&bn_checkpoint_table, node, NULL, &tick, problems))
        return false;
    if (tick > bn_run_get_length(run)) {
        bn_problems_add(
            problems, BN_ERROR, node, NULL,
            _("the battle diverged: it ended at tick %d, before the checkpoint of tick %d"),
            bn_run_get_length(run), tick);
        return false;
    }
    const BnCheckpoint checkpoint = bn_battle_checkpoint(bn_run_seek(run, tick));
    g_autoptr(GString) parts = g_string_new(NULL);
    for (int part = 0; part < BN_PART_COUNT; part++) {
        g_autofree char *expected = bn_record_dup_word(node, bn_part_names[part]);
        if (g_ascii_strcasecmp(expected, bn_hash_format(checkpoint.hashes[part]).text) != 0)
            g_string_append_printf(parts, "%s%s", parts->len ? ", " : "", bn_part_names[part]);
    }
    if (parts->len > 0)
        bn_problems_add(problems, BN_ERROR, node, NULL,
                        _("the battle diverged at the checkpoint of tick %d, in: %s; if the change "
                          "is intended, run 'ballonet-cli verify --update'"),
                        tick, parts->str);
    return parts->len == 0;
}

int bn_checkpoints_verify(const BnNode *saved, BnRun *run, BnProblems *problems)
{
    int matched = 0;
    BN_FOR_EACH_CHILD (node, saved, "checkpoint") {
        if (!verify_checkpoint(node, run, problems))
            break;
        matched++;
    }
    return matched;
}
