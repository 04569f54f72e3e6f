#include "model/map/properties.h"

#include <string.h>

BnNode *bn_property_find(const BnNode *owner, const char *name)
{
    /* Of two properties with one name, Tiled uses the last. */
    BnNode *found = NULL;
    BN_FOR_EACH_CHILD (list, owner, "properties") {
        BN_FOR_EACH_CHILD (property, list, "property") {
            if (g_strcmp0(bn_node_get(property, "name"), name) == 0)
                found = property;
        }
    }
    return found;
}

char *bn_property_dup_value(const BnNode *property)
{
    const char *value = bn_node_get(property, "value");
    return value ? g_strdup(value) : bn_node_dup_text(property);
}

void bn_property_set_value(BnHistory *history, BnNode *property, const char *value)
{
    g_autofree char *previous = bn_property_dup_value(property);
    if (*value && g_str_equal(previous, value))
        return;
    const bool is_multiline = strchr(value, '\n');
    bn_edit_set(history, property, "value", is_multiline ? NULL : value);
    bn_edit_set_text(history, property, is_multiline ? value : NULL);
}

void bn_property_set(BnHistory *history, BnNode *owner, const char *name, const char *type,
                     const char *value)
{
    BnNode *property = bn_property_find(owner, name);
    if (!property) {
        BnNode *list = bn_node_get_child(owner, "properties");
        if (!list)
            list = bn_edit_insert(history, owner, owner->first,
                                  bn_node_new(BN_NODE_ELEMENT, "properties"));
        property = bn_edit_insert(history, list, NULL,
                                  bn_node_new_element("property", "name", name, NULL));
    }
    bn_edit_set(history, property, "type", type);
    bn_property_set_value(history, property, value);
}

void bn_property_remove(BnHistory *history, BnNode *owner, const char *name)
{
    for (BnNode *property; (property = bn_property_find(owner, name));)
        bn_edit_remove(history, property->parent->first == property && !property->next
                                    ? property->parent
                                    : property);
}
