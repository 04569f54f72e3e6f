/* Typed readers of the attributes in Tiled's files. Each returns `fallback` for a NULL `node`, an
 * absent attribute `name`, or an invalid value, which it adds to `problems`. */
#pragma once

#include "model/document/problems.h"

/* The maximum magnitude of a position or size, in pixels. */
#define BN_TMX_MAX_LENGTH 1e9

/* Reads a number from `min` to `max`. */
double bn_tmx_read_number(const BnNode *node, const char *name, double fallback, double min,
                          double max, BnProblems *problems);
/* Reads an integer from `min` to `max`. */
int64_t bn_tmx_read_integer(const BnNode *node, const char *name, int64_t fallback, int64_t min,
                            int64_t max, BnProblems *problems);
/* Reads a number with a magnitude of at most BN_TMX_MAX_LENGTH. */
double bn_tmx_read_length(const BnNode *node, const char *name, double fallback,
                          BnProblems *problems);
/* Reads 0, 1, true or false. */
bool bn_tmx_read_flag(const BnNode *node, const char *name, bool fallback, BnProblems *problems);
/* Returns the index of the value in the NULL-terminated `words`. The fallback is 0. */
int bn_tmx_read_choice(const BnNode *node, const char *name, const char *const *words,
                       BnProblems *problems);
/* Reads #RRGGBB or #AARRGGBB as ARGB. As in Tiled, only `trans` may omit the '#'. */
uint32_t bn_tmx_read_colour(const BnNode *node, const char *name, uint32_t fallback,
                            BnProblems *problems);
/* Parses `text` into `*value`. Returns false unless it is a number from `min` to `max`, and with
 * `is_integer` an integer. */
bool bn_tmx_parse_number(const char *text, double min, double max, bool is_integer, double *value);
/* Parses `text` into `*flag`. Returns false unless it is 0, 1, true or false. */
bool bn_tmx_parse_flag(const char *text, bool *flag);
/* Parses `text`, with an optional '#', into `*colour`. Returns false where it is invalid. */
bool bn_tmx_parse_colour(const char *text, uint32_t *colour);
/* Returns `type` or `class`, which different versions of Tiled write; NULL where both are absent or
 * empty. */
const char *bn_tmx_get_class(const BnNode *node);
