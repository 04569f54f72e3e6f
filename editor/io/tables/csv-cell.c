#include "io/tables/csv-cell.h"

#include "model/document/number.h"

#include <csv.h>
#include <math.h>
#include <string.h>

/* Apostrophes are skipped too, so that guarding and unguarding are exact inverses. */
static bool needs_guard(const char *text)
{
    text += strspn(text, "' ");
    return *text && strchr("=+-@\t\r\n", *text);
}

void bn_csv_append_text(GString *out, const char *text)
{
    g_autofree char *cell = g_strconcat(needs_guard(text) ? "'" : "", text, NULL);
    const size_t length = strlen(cell);
    if (!strpbrk(cell, ",;\"\t\r\n") && cell[0] != ' ' && !g_str_has_suffix(cell, " ")) {
        g_string_append(out, cell);
        return;
    }
    const size_t start = out->len;
    const size_t quoted = csv_write(NULL, 0, cell, length);
    g_string_set_size(out, start + quoted);
    csv_write(out->str + start, quoted, cell, length);
}

void bn_csv_append_value(GString *out, const char *text)
{
    double number;
    if (text[0] == '-' && !strpbrk(text, " \t\r\n") && bn_number_parse(text, &number))
        g_string_append(out, text);
    else
        bn_csv_append_text(out, text);
}

void bn_csv_append_decimal(GString *out, const char *text)
{
    bn_csv_append_value(out, text);
    if (!strchr(text, ',') && bn_number_may_be_grouped(text))
        g_string_append_c(out, '0');
}

void bn_csv_append_number(GString *out, double value, int decimals)
{
    const double unit = pow(10, decimals);
    g_string_append(g_string_append_c(out, ','), bn_number_format(round(value * unit) / unit).text);
}

const char *bn_csv_unguard(const char *text)
{
    return text[0] == '\'' && needs_guard(text) ? text + 1 : text;
}
