#include "model/document/number.h"

#include <math.h>
#include <string.h>

bool bn_number_parse(const char *text, double *value)
{
    if (!text || strpbrk(text, "xX"))
        return false;
    char *end;
    const double number = g_ascii_strtod(text, &end);
    if (end == text || end[strspn(end, " \t\r\n")] != '\0' || !isfinite(number))
        return false;
    *value = number;
    return true;
}

#define MINUS_SIGN "\u2212"
#define RIGHT_SINGLE_QUOTE 0x2019

static const char *skip_spaces(const char *text)
{
    while (g_unichar_isspace(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    return text;
}

static size_t count_digits(const char *text)
{
    return strspn(text, "0123456789");
}

/* Appends the integer digits at `text` without their group separators, and returns their end. */
static const char *append_integer_part(GString *output, const char *text, char decimal_separator)
{
    const size_t leading_count = count_digits(text);
    g_string_append_len(output, text, (gssize)leading_count);
    const char *cursor = text + leading_count;
    const gunichar separator = g_utf8_get_char(cursor);
    const bool is_group_separator = separator == (decimal_separator == '.' ? ',' : '.') ||
                                    separator == '\'' || separator == RIGHT_SINGLE_QUOTE ||
                                    g_unichar_type(separator) == G_UNICODE_SPACE_SEPARATOR;
    if (!is_group_separator || leading_count < 1 || leading_count > 3 || *text == '0')
        return cursor;
    while (g_utf8_get_char(cursor) == separator && count_digits(g_utf8_next_char(cursor)) == 3) {
        g_string_append_len(output, g_utf8_next_char(cursor), 3);
        cursor = g_utf8_next_char(cursor) + 3;
    }
    return cursor;
}

bool bn_number_parse_localised(const char *text, char decimal_separator, double *value)
{
    g_autoptr(GString) normalised = g_string_new(NULL);
    const char *cursor = skip_spaces(text);
    if (*cursor == '+' || *cursor == '-' || g_str_has_prefix(cursor, MINUS_SIGN)) {
        g_string_append_c(normalised, *cursor == '+' ? '+' : '-');
        cursor = g_utf8_next_char(cursor);
    }
    cursor = append_integer_part(normalised, cursor, decimal_separator);
    if (*cursor == decimal_separator) {
        g_string_append_c(normalised, '.');
        cursor++;
    }
    const size_t rest_length = strspn(cursor, "0123456789eE+-");
    g_string_append_len(normalised, cursor, (gssize)rest_length);
    cursor = skip_spaces(cursor + rest_length);
    const bool is_percentage = *cursor == '%';
    if (*skip_spaces(cursor + is_percentage) || !bn_number_parse(normalised->str, value))
        return false;
    *value /= is_percentage ? 100 : 1;
    return true;
}

bool bn_number_may_be_grouped(const char *text)
{
    text += strspn(text, " \t+-");
    const size_t integer_length = strspn(text, "0123456789");
    const bool has_separator = text[integer_length] == ',' || text[integer_length] == '.';
    return integer_length >= 1 && integer_length <= 3 && text[0] != '0' && has_separator &&
           strspn(text + integer_length + 1, "0123456789") == 3 &&
           text[integer_length + 4 + strspn(text + integer_length + 4, " \t")] == '\0';
}

static BnNumberText format_number(const char *pattern, double value)
{
    BnNumberText number;
    /* Adding zero turns -0 into 0. */
    g_ascii_formatd(number.text, sizeof number.text, pattern, value + 0.0);
    return number;
}

BnNumberText bn_number_format(double value)
{
    return format_number("%.15g", value);
}

BnNumberText bn_number_format_float(double value)
{
    return format_number("%.7g", value);
}
