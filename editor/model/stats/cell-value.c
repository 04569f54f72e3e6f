#include "model/stats/cell-value.h"

#include "model/document/number.h"

#include <glib/gi18n.h>

/* Spreadsheet programs save and copy booleans in the user's language. */
static const char *const boolean_words[][2] = {
    {"falsch", "wahr"}, {"faux", "vrai"},   {"falso", "verdadero"}, {"falso", "verdadeiro"},
    {"falso", "vero"},  {"onwaar", "waar"}, {"fałsz", "prawda"},    {"ложь", "истина"},
    {"no", "yes"},      {"nein", "ja"},
};

char *bn_cell_trim(const char *text)
{
    while (g_unichar_isspace(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    const char *end = text + strlen(text);
    while (end > text && g_unichar_isspace(g_utf8_get_char(g_utf8_prev_char(end))))
        end = g_utf8_prev_char(end);
    return g_strndup(text, end - text);
}

/* Returns the byte at `*text` and advances past it. CR and CRLF are returned as LF. */
static char read_byte(const char **text)
{
    const char byte = *(*text)++;
    if (byte != '\r')
        return byte;
    *text += **text == '\n';
    return '\n';
}

bool bn_cell_values_equal(const char *left, const char *right)
{
    while (*left && *right) {
        if (read_byte(&left) != read_byte(&right))
            return false;
    }
    return *left == *right;
}

void bn_notation_update_from_text(BnNotation *notation, const BnRecord *record,
                                  const BnField *field, const char *text)
{
    if (!bn_field_is_number(field) || !strpbrk(text, ".,"))
        return;
    double with_point;
    double with_comma;
    const bool is_valid_with_point = bn_number_parse_localised(text, '.', &with_point);
    const bool is_valid_with_comma = bn_number_parse_localised(text, ',', &with_comma);
    notation->has_comma |= is_valid_with_comma && !is_valid_with_point;
    if (!is_valid_with_point || is_valid_with_comma)
        return;
    notation->has_point = true;
    g_autofree char *current = record ? bn_record_dup_value(record, field) : NULL;
    notation->has_edited_point |= g_strcmp0(current, bn_number_format(with_point).text) != 0;
}

/* The decimal separator for `text`, which is a number with either one. 0 if it is unknown. */
static char infer_decimal_separator(const BnNotation *notation, const char *text)
{
    const bool contains_point = strchr(text, '.');
    const bool suggests_point = notation->has_point || (contains_point && notation->prefers_point);
    if (notation->has_comma)
        return suggests_point ? 0 : ',';
    return (contains_point ? suggests_point : notation->has_edited_point) ? '.' : 0;
}

static char *parse_number(const BnNotation *notation, const BnField *field, const char *text,
                          const char *current, char **error)
{
    double with_point;
    double with_comma;
    const bool is_valid_with_point = bn_number_parse_localised(text, '.', &with_point);
    const bool is_valid_with_comma =
        strpbrk(text, ".,") && bn_number_parse_localised(text, ',', &with_comma);
    if (!is_valid_with_point && !is_valid_with_comma)
        return g_strdup(text);
    if (!is_valid_with_point || !is_valid_with_comma)
        return g_strdup(bn_number_format(is_valid_with_point ? with_point : with_comma).text);

    const BnNumberText point_reading = bn_number_format(with_point);
    const BnNumberText comma_reading = bn_number_format(with_comma);
    const char separator = infer_decimal_separator(notation, text);
    if (separator)
        return g_strdup(separator == '.' ? point_reading.text : comma_reading.text);
    if (g_str_equal(point_reading.text, current) || g_str_equal(comma_reading.text, current))
        return g_strdup(current);
    *error = g_strdup_printf(_("%s: '%s' could be %s or %s; write it with no thousands separator, "
                               "or with a fourth decimal"),
                             field->name, text, point_reading.text, comma_reading.text);
    return NULL;
}

/* The first control character in `text` that XML cannot store, or 0. */
static char find_control_character(const char *text)
{
    while (*text && ((guchar)*text >= ' ' || strchr("\t\n\r", *text)))
        text++;
    return *text;
}

char *bn_cell_parse(const BnNotation *notation, const BnField *field, const char *text,
                    const char *current, char **error)
{
    g_autofree char *trimmed = bn_cell_trim(text);
    if (!*trimmed)
        return NULL;
    const char control_character = find_control_character(text);
    if (control_character) {
        *error = g_strdup_printf(_("%s: the cell has the control character U+%04X; remove it"),
                                 field->name, (unsigned)control_character);
        return NULL;
    }
    if (bn_field_is_number(field))
        return parse_number(notation, field, trimmed, current, error);
    if (field->type == BN_FIELD_BOOL) {
        g_autofree char *word = g_utf8_strdown(trimmed, -1);
        for (size_t i = 0; i < G_N_ELEMENTS(boolean_words); i++) {
            if (g_str_equal(word, boolean_words[i][0]) || g_str_equal(word, boolean_words[i][1]))
                return g_strdup(g_str_equal(word, boolean_words[i][1]) ? "true" : "false");
        }
    }
    return bn_field_normalise(field, field->type == BN_FIELD_TEXT ? text : trimmed);
}
