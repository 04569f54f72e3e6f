#include "io/replay/saved-file-node.h"

/* Clears whitespace, so that the tree is indented for its new depth. Text is unchanged. */
static void clear_formatting(BnNode *node)
{
    for (const BnNode *child = node->first; child; child = child->next) {
        if (child->kind == BN_NODE_TEXT || child->kind == BN_NODE_CDATA)
            return;
    }
    if (node->first)
        node->tail = NULL;
    for (BnNode *child = node->first; child; child = child->next) {
        child->lead = NULL;
        clear_formatting(child);
    }
}

BnNode *bn_saved_file_node_new(const char *name, BnNode *content)
{
    clear_formatting(content);
    BnNode *file = bn_node_new_element("file", "path", name, NULL);
    bn_node_insert(file, NULL, content);
    return file;
}
