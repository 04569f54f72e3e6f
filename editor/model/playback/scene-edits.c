/* Edits to the playing scene: orders, notes and expectations. */
#include "model/playback/playback-private.h"
#include "model/schema/record.h"
#include "model/schema/replay-elements.h"

#include <glib/gi18n.h>

bool bn_scene_edits_take_minor_flag(BnSceneEdits *edits)
{
    const bool is_minor = edits->minor_edit_pending;
    edits->minor_edit_pending = false;
    return is_minor;
}

static void commit_edit(BnPlayback *self, bool is_minor)
{
    self->edits.minor_edit_pending = is_minor;
    bn_history_commit(bn_workspace_get_history(self->workspace));
}

/* Returns whether `new_order` precedes `existing`, or overrides it in the same tick. */
static bool supersedes_order(const BnOrder *new_order, const BnOrder *existing)
{
    const bool overrides_kind =
        bn_order_get_descriptor(new_order->kind)->flags & BN_ORDER_FLAG_SUPERSEDES;
    return new_order->unit == existing->unit &&
           (existing->tick > new_order->tick ||
            (existing->tick == new_order->tick && existing->kind == new_order->kind &&
             overrides_kind));
}

void bn_playback_give_order(BnPlayback *self, BnNode *order)
{
    g_autoptr(BnNode) untimed = order;
    BnNode *scene = self->scene ? bn_document_get_root(self->scene) : NULL;
    if (!scene)
        return;
    BnNode *timed = bn_node_new_element("order", NULL);
    bn_node_set_number(timed, "tick", bn_playback_get_tick(self));
    for (int i = 0; i < untimed->attribute_count; i++)
        bn_node_set(timed, untimed->attributes[i].name, untimed->attributes[i].value);
    BnOrder new_order;
    bn_record_read(&bn_order_table, timed, NULL, &new_order, NULL);

    BnHistory *history = bn_workspace_get_history(self->workspace);
    bn_history_begin(history, _("Give an Order"));
    for (BnNode *node = bn_node_get_child(scene, "order"), *next; node; node = next) {
        next = bn_node_get_next_sibling(node, "order");
        BnOrder existing;
        if (bn_record_read(&bn_order_table, node, NULL, &existing, NULL) &&
            supersedes_order(&new_order, &existing))
            bn_edit_remove(history, node);
    }
    bn_edit_insert(history, scene, bn_scene_find_insertion_point(scene, "order"), timed);
    commit_edit(self, bn_order_is_manual(&new_order));
}

void bn_playback_annotate(BnPlayback *self, BnNode *element, const char *label)
{
    BnNode *scene = self->scene ? bn_document_get_root(self->scene) : NULL;
    if (!scene) {
        bn_node_unref(element);
        return;
    }
    BnHistory *history = bn_workspace_get_history(self->workspace);
    bn_history_begin(history, label);
    bn_edit_insert(history, scene, bn_scene_find_insertion_point(scene, element->name), element);
    commit_edit(self, true);
}

void bn_playback_remove(BnPlayback *self, BnNode *element, const char *label)
{
    const bool is_order = bn_node_is(element, "order");
    BnHistory *history = bn_workspace_get_history(self->workspace);
    bn_history_begin(history, label);
    bn_edit_remove(history, element);
    commit_edit(self, !is_order);
}
