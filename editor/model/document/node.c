#include "model/document/node.h"

#include "model/document/number.h"

#include <string.h>

BnNode *bn_node_new(BnNodeKind kind, const char *text)
{
    BnNode *node = g_new0(BnNode, 1);
    node->kind = kind;
    g_ref_count_init(&node->references);
    if (kind == BN_NODE_ELEMENT)
        node->name = g_intern_string(text);
    else
        node->text = g_strdup(text);
    return node;
}

BnNode *bn_node_new_element(const char *name, ...)
{
    BnNode *node = bn_node_new(BN_NODE_ELEMENT, name);
    va_list arguments;
    va_start(arguments, name);
    for (const char *key; (key = va_arg(arguments, const char *));)
        bn_node_set(node, key, va_arg(arguments, const char *));
    va_end(arguments);
    return node;
}

BnNode *bn_node_wrap_in_top(BnNode *node)
{
    if (node->kind == BN_NODE_TOP)
        return node;
    return bn_node_insert(bn_node_new(BN_NODE_TOP, NULL), NULL, node)->parent;
}

BnNode *bn_node_copy(const BnNode *node)
{
    BnNode *copy = bn_node_new(node->kind, node->name ? node->name : node->text);
    copy->attribute_count = node->attribute_count;
    copy->attributes = g_new(BnAttribute, node->attribute_count);
    for (int i = 0; i < node->attribute_count; i++) {
        copy->attributes[i] = node->attributes[i];
        copy->attributes[i].value = g_strdup(node->attributes[i].value);
    }
    copy->cells = node->cells ? bn_grid_copy(node->cells) : NULL;
    copy->cell_source = node->cell_source ? g_bytes_ref(node->cell_source) : NULL;
    copy->tail = node->tail;
    copy->end_gap = node->end_gap;
    for (const BnNode *child = node->first; child; child = child->next)
        bn_node_insert(copy, NULL, bn_node_copy(child))->lead = child->lead;
    return copy;
}

BnNode *bn_node_ref(BnNode *node)
{
    g_ref_count_inc(&node->references);
    return node;
}

void bn_node_unref(BnNode *node)
{
    if (!g_ref_count_dec(&node->references))
        return;
    for (BnNode *child = node->first, *next; child; child = next) {
        next = child->next;
        bn_node_remove(child);
    }
    for (int i = 0; i < node->attribute_count; i++)
        g_free(node->attributes[i].value);
    g_free(node->attributes);
    g_free(node->text);
    g_clear_pointer(&node->cells, bn_grid_free);
    g_bytes_unref(node->cell_source);
    g_free(node);
}

bool bn_node_is(const BnNode *node, const char *name)
{
    return node && node->kind == BN_NODE_ELEMENT && (!name || strcmp(node->name, name) == 0);
}

static BnNode *find_element_from(BnNode *node, const char *name)
{
    while (node && !bn_node_is(node, name))
        node = node->next;
    return node;
}

BnNode *bn_node_get_child(const BnNode *parent, const char *name)
{
    return parent ? find_element_from(parent->first, name) : NULL;
}

BnNode *bn_node_get_next_sibling(const BnNode *node, const char *name)
{
    return find_element_from(node->next, name);
}

BnNode *bn_node_get_nth_child(const BnNode *parent, const char *name, guint index)
{
    BnNode *child = bn_node_get_child(parent, name);
    for (; child && index > 0; index--)
        child = bn_node_get_next_sibling(child, name);
    return child;
}

BnNode *bn_node_find_insertion_point(const BnNode *parent, const char *name)
{
    const BnNode *last = parent->last;
    while (last && !bn_node_is(last, name))
        last = last->previous;
    /* A comment on the same line belongs to the element before it. */
    while (last && last->next && last->next->kind == BN_NODE_COMMENT && last->next->lead &&
           !strchr(last->next->lead, '\n'))
        last = last->next;
    return last ? last->next : NULL;
}

BnDocument *bn_node_get_document(const BnNode *node)
{
    while (node->parent)
        node = node->parent;
    return node->document;
}

/* Returns the index of the attribute `name`, or -1. */
static int find_attribute(const BnNode *node, const char *name)
{
    for (int i = 0; i < node->attribute_count; i++) {
        const char *candidate = node->attributes[i].name;
        if (candidate[0] == name[0] && strcmp(candidate, name) == 0)
            return i;
    }
    return -1;
}

const char *bn_node_get(const BnNode *node, const char *name)
{
    const int index = node ? find_attribute(node, name) : -1;
    return index < 0 ? NULL : node->attributes[index].value;
}

char *bn_node_dup_text(const BnNode *node)
{
    GString *text = g_string_new(NULL);
    for (const BnNode *child = node->first; child; child = child->next) {
        if (child->kind == BN_NODE_TEXT || child->kind == BN_NODE_CDATA) {
            g_string_append(text, child->lead ? child->lead : "");
            g_string_append(text, child->text);
        }
    }
    if (!node->first && node->tail)
        g_string_append(text, node->tail);
    return g_string_free(text, FALSE);
}

GBytes *bn_node_decode_base64(const BnNode *node)
{
    g_autofree char *text = bn_node_dup_text(node);
    gsize size;
    guchar *data = g_base64_decode(text, &size);
    return g_bytes_new_take(data, size);
}

int bn_node_get_line(const BnNode *node, const char *attribute)
{
    if (node->line == 0)
        return node->parent ? bn_node_get_line(node->parent, NULL) : 0;
    int line = node->line;
    const int last = attribute ? find_attribute(node, attribute) : -1;
    for (int i = 0; i <= last; i++) {
        for (const char *space = node->attributes[i].gap; space && *space; space++)
            line += *space == '\n';
    }
    return line;
}

void bn_node_set_number(BnNode *node, const char *name, double value)
{
    bn_node_set(node, name, bn_number_format(value).text);
}

void bn_node_swap_attribute(BnNode *node, BnAttribute *attribute, int *index)
{
    const int found = find_attribute(node, attribute->name);
    const size_t size = sizeof(BnAttribute);
    if (found >= 0 && attribute->value) {
        char *previous_value = node->attributes[found].value;
        node->attributes[found].value = attribute->value;
        attribute->value = previous_value;
    } else if (found >= 0) {
        BnAttribute *slot = &node->attributes[found];
        *attribute = *slot;
        *index = found;
        node->attribute_count--;
        memmove(slot, slot + 1, size * (node->attribute_count - found));
    } else if (attribute->value) {
        g_assert(*index >= 0 && *index <= node->attribute_count);
        node->attributes = g_renew(BnAttribute, node->attributes, node->attribute_count + 1);
        BnAttribute *slot = &node->attributes[*index];
        memmove(slot + 1, slot, size * (node->attribute_count - *index));
        node->attribute_count++;
        *slot = *attribute;
        attribute->value = NULL;
    }
}

void bn_node_set(BnNode *node, const char *name, const char *value)
{
    BnAttribute attribute = {g_intern_string(name), g_strdup(value), NULL, false};
    int index = node->attribute_count;
    bn_node_swap_attribute(node, &attribute, &index);
    g_free(attribute.value);
}

BnNode *bn_node_insert(BnNode *parent, BnNode *before, BnNode *node)
{
    g_assert(!node->parent && (!before || before->parent == parent));
    node->parent = parent;
    node->next = before;
    node->previous = before ? before->previous : parent->last;
    *(node->previous ? &node->previous->next : &parent->first) = node;
    *(before ? &before->previous : &parent->last) = node;
    return node;
}

void bn_node_remove(BnNode *node)
{
    BnNode *parent = node->parent;
    g_assert(parent);
    *(node->previous ? &node->previous->next : &parent->first) = node->next;
    *(node->next ? &node->next->previous : &parent->last) = node->previous;
    node->parent = NULL;
    node->previous = NULL;
    node->next = NULL;
    bn_node_unref(node);
}
