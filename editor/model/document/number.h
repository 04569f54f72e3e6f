/* Locale-independent parsing and formatting of numbers. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
} BnNumberText;

/* Parses one finite decimal number, with optional surrounding white space, into `*value`. Returns
 * false, leaving `*value` unchanged, if `text` is NULL or anything else. */
bool bn_number_parse(const char *text, double *value);
/* Like bn_number_parse(), but also accepts spreadsheet notation: a percent sign, and thousands
 * grouped by spaces, apostrophes or the other of '.' and ','. `decimal_separator` is '.' or ','.
 * `text` is UTF-8. */
bool bn_number_parse_localised(const char *text, char decimal_separator, double *value);
/* Returns whether the only separator in `text` could be a group or a decimal separator: "1,234". */
bool bn_number_may_be_grouped(const char *text);
/* Returns `value` with 15 significant digits and no trailing zeros: 0.1 * 3 gives "0.3". */
BnNumberText bn_number_format(double value);
/* Returns `value` with the 7 significant digits of a float. */
BnNumberText bn_number_format_float(double value);
