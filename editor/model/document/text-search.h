/* The matching rule of search entries. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Returns whether each word of `query` occurs in the NULL-terminated texts, ignoring case. */
bool bn_query_matches(const char *query, ...) G_GNUC_NULL_TERMINATED;
