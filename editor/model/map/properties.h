/* The custom <property> elements of Tiled's files. */
#pragma once

#include "model/document/history.h"

/* Returns the <property> of `owner` called `name`, or NULL. */
BnNode *bn_property_find(const BnNode *owner, const char *name);
/* Returns the value of `property`, from its attribute or its text content. The caller frees it. */
char *bn_property_dup_value(const BnNode *property);
/* Sets or adds the property `name` of `owner`, as edits in the open step. A NULL `type` is a
 * string. */
void bn_property_set(BnHistory *history, BnNode *owner, const char *name, const char *type,
                     const char *value);
/* Sets the value of `property`, as edits in the open step. */
void bn_property_set_value(BnHistory *history, BnNode *property, const char *value);
/* Removes every property of `owner` called `name`, as edits in the open step. */
void bn_property_remove(BnHistory *history, BnNode *owner, const char *name);
