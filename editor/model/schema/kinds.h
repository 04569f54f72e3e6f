/* The names and labels of the record kinds. */
#pragma once

#include "ballonet/field.h"

/* Returns the static name of `kind`, for elements and messages: "troop". */
const char *bn_kind_get_name(BnKind kind);
/* Returns the static plural of `kind`, for the command line: "troops". */
const char *bn_kind_get_plural(BnKind kind);
/* Returns the translated heading of `kind`: "Troops". */
const char *bn_kind_get_label(BnKind kind);
/* Returns the stat kind named `name`, which may be NULL, or BN_STAT_KIND_COUNT. */
BnKind bn_stat_kind_find_by_name(const char *name);
