/* Writing CSV that a spreadsheet opens as it was meant. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Appends one cell of users' text, quoted as needed, with no separator. Text that a spreadsheet
 * would run as a formula gets an apostrophe in front. */
void bn_csv_append_text(GString *out, const char *text);
/* Like bn_csv_append_text(), but a negative number gets no apostrophe. */
void bn_csv_append_value(GString *out, const char *text);
/* Appends the number `text`, with no separator. "22.125" becomes "22.1250", which no locale reads
 * as 22125. */
void bn_csv_append_decimal(GString *out, const char *text);
/* Appends a comma and a number, to at most that many decimals. */
void bn_csv_append_number(GString *out, double value, int decimals);

/* `text` without the apostrophe that bn_csv_append_text() put in front. */
const char *bn_csv_unguard(const char *text);
