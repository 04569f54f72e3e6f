/* Reads the text of a spreadsheet cell, imported or pasted, as the value of a field. */
#pragma once

#include "model/stats/catalogue.h"

/* What the numbers in a file or a pasted block show about its decimal separator. It decides the
 * numbers that are ambiguous alone, such as "1,125". Initialise it to zero. */
typedef struct {
    bool prefers_point; /* Without other evidence, "1.125" has decimals. */
    bool has_comma;
    bool has_point;
    /* An unedited cell has our own spelling, and shows nothing about how the user writes. */
    bool has_edited_point;
} BnNotation;

/* Adds the evidence in the cell `text`, which is for `field` of `record`. `record` may be NULL. */
void bn_notation_update_from_text(BnNotation *notation, const BnRecord *record,
                                  const BnField *field, const char *text);

/* Returns the value as stats files spell it, or the text if it is no valid value. Returns NULL for
 * a blank cell, and also, with `*error` set, for a control character or for a number that stays
 * ambiguous and equals `current` in neither reading. The caller frees both strings. */
char *bn_cell_parse(const BnNotation *notation, const BnField *field, const char *text,
                    const char *current, char **error);

/* Returns `text` without Unicode white space around it. The caller frees it. */
char *bn_cell_trim(const char *text);
/* Returns whether two values differ at most in their newline convention, which spreadsheets change.
 */
bool bn_cell_values_equal(const char *left, const char *right);
