#include "model/schema/field-text.h"

#include "model/document/number.h"
#include "model/document/problems.h"
#include "model/document/spelling.h"
#include "model/schema/kinds.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define SPACES " \t\r\n"

bool bn_is_id(const char *text)
{
    for (const char *cursor = text; *cursor; cursor = g_utf8_next_char(cursor)) {
        if (!g_unichar_isalnum(g_utf8_get_char(cursor)) && !strchr("-_.", *cursor))
            return false;
    }
    return *text && strlen(text) < BN_NAME_SIZE;
}

char *bn_derive_id_from_name(const char *name)
{
    /* Reserves space for a numeric suffix that makes the id unique. */
    const size_t max_length = BN_NAME_SIZE - 12;
    GString *id = g_string_new(NULL);
    bool needs_separator = false;
    for (const char *cursor = name; *cursor && id->len < max_length;
         cursor = g_utf8_next_char(cursor)) {
        const gunichar character = g_utf8_get_char(cursor);
        if (g_unichar_isalnum(character))
            g_string_append_unichar(g_string_append(id, needs_separator ? "-" : ""),
                                    g_unichar_tolower(character));
        needs_separator = !g_unichar_isalnum(character) && id->len > 0;
    }
    return g_string_free(id, FALSE);
}

bool bn_colour_parse(const char *text, uint32_t *rgb)
{
    text += strspn(text, SPACES);
    if (text[0] != '#' || strspn(text + 1, "0123456789abcdefABCDEF") != 6 ||
        text[7 + strspn(text + 7, SPACES)])
        return false;
    *rgb = (uint32_t)g_ascii_strtoull(text + 1, NULL, 16);
    return true;
}

char *bn_points_format(const BnPoints *points)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; i < points->count; i++)
        g_string_append_printf(text, "%s%s,%s", i ? " " : "",
                               bn_number_format_float(points->items[i].x).text,
                               bn_number_format_float(points->items[i].y).text);
    return g_string_free(text, FALSE);
}

int bn_find_word_index(const char *const *words, const char *word)
{
    int index = 0;
    while (words[index] && g_strcmp0(words[index], word) != 0)
        index++;
    return index;
}

const BnField *bn_table_find_field(const BnTable *table, const char *name)
{
    for (int i = 0; i < table->count; i++) {
        if (table->fields[i].name[0] == name[0] && strcmp(table->fields[i].name, name) == 0)
            return &table->fields[i];
    }
    return NULL;
}

const char **bn_table_list_field_names(const BnTable *table)
{
    const char **names = g_new0(const char *, table->count + 1);
    for (int i = 0; i < table->count; i++)
        names[i] = table->fields[i].name;
    return names;
}

bool bn_field_is_number(const BnField *field)
{
    return field->type == BN_FIELD_INT || field->type == BN_FIELD_REAL ||
           field->type == BN_FIELD_UNIT;
}

static char *parse_number(const BnField *field, const char *text, double *value)
{
    if (!bn_number_parse(text, value))
        return strchr(text, ',')
                   ? g_strdup_printf(_("'%s' is not a number; use a point for decimals, and no "
                                       "thousands separator"),
                                     text)
                   : g_strdup_printf(_("'%s' is not a number"), text);
    const bool is_integer = field->type == BN_FIELD_INT || field->type == BN_FIELD_UNIT;
    if (is_integer && *value != floor(*value))
        return g_strdup_printf(_("'%s' is not an integer"), text);
    if (*value < field->min || *value > field->max)
        return g_strdup_printf(_("%s is out of range; use %s to %s"), text,
                               bn_number_format(field->min).text,
                               bn_number_format(field->max).text);
    return NULL;
}

static char *parse_choice(const char *const *choices, const char *text, double *value)
{
    for (int i = 0; choices[i]; i++) {
        if (g_ascii_strcasecmp(choices[i], text) == 0) {
            *value = i;
            return NULL;
        }
    }
    g_autofree char *list = g_strjoinv(", ", (char **)choices);
    g_autofree char *suggestion = bn_suggest_spelling(text, choices);
    return g_strdup_printf(_("'%s' is not one of %s%s"), text, list, suggestion);
}

static char *parse_bool(const char *text, double *value)
{
    /* XML Schema allows both notations. */
    if (g_str_equal(text, "0") || g_str_equal(text, "1")) {
        *value = *text - '0';
        return NULL;
    }
    return parse_choice((const char *[]){"false", "true", NULL}, text, value);
}

static char *parse_flags(const BnField *field, const char *text, double *value)
{
    g_auto(GStrv) words = g_strsplit_set(text, SPACES ",", -1);
    uint32_t flags = 0;
    for (char **word = words; *word; word++) {
        double bit = 0;
        char *error_message = **word ? parse_choice(field->choices, *word, &bit) : NULL;
        if (error_message)
            return error_message;
        flags |= **word ? 1U << (int)bit : 0;
    }
    *value = flags;
    return NULL;
}

/* Parses one coordinate, and advances `*cursor` past it and any white space. */
static bool parse_coordinate(const BnField *field, const char **cursor, float *coordinate)
{
    const size_t length = strcspn(*cursor, SPACES ",");
    g_autofree char *word = g_strndup(*cursor, length);
    double value;
    if (!bn_number_parse(word, &value) || value < field->min || value > field->max)
        return false;
    *coordinate = (float)value;
    *cursor += length + strspn(*cursor + length, SPACES);
    return true;
}

static char *parse_points(const BnField *field, const char *text, BnPoints *points)
{
    *points = (BnPoints){0};
    for (const char *cursor = text; *cursor;) {
        if (points->count == BN_MAX_POINTS)
            return g_strdup_printf(
                _("the point count exceeds the maximum of %d; remove some points"), BN_MAX_POINTS);
        BnPoint *point = &points->items[points->count++];
        bool is_valid = parse_coordinate(field, &cursor, &point->x) && *cursor == ',';
        if (is_valid) {
            cursor += 1 + strspn(cursor + 1, SPACES);
            is_valid = parse_coordinate(field, &cursor, &point->y);
        }
        if (!is_valid)
            return g_strdup_printf(_("'%s' is not a list of points like \"0,1 2.5,1\", with each "
                                     "number from %s to %s"),
                                   text, bn_number_format(field->min).text,
                                   bn_number_format(field->max).text);
    }
    return NULL;
}

static char *parse_reference(const BnField *field, const char *text, const BnResolver *resolver,
                             double *value)
{
    *value = resolver && *text ? resolver->find(resolver->data, field->kind, text) : BN_NONE;
    if (*value != BN_NONE || !resolver || !*text)
        return NULL;
    g_autofree char *suggestion = resolver->suggest(resolver->data, field->kind, text);
    return g_strdup_printf(_("unknown %s '%s'%s"), bn_kind_get_name(field->kind), text, suggestion);
}

/* Any value that a field can have. */
typedef union {
    double number;
    BnPoints points;
} Value;

static char *parse_value(const BnField *field, const char *word, const BnResolver *resolver,
                         Value *value)
{
    uint32_t rgb;
    if (!*word && field->required)
        return g_strdup(_("the value must not be empty"));
    switch (field->type) {
    case BN_FIELD_BOOL:
        return parse_bool(word, &value->number);
    case BN_FIELD_INT:
    case BN_FIELD_REAL:
    case BN_FIELD_UNIT:
        return parse_number(field, word, &value->number);
    case BN_FIELD_CHOICE:
        return parse_choice(field->choices, word, &value->number);
    case BN_FIELD_FLAGS:
        return parse_flags(field, word, &value->number);
    case BN_FIELD_REFERENCE:
        return parse_reference(field, word, resolver, &value->number);
    case BN_FIELD_POINTS:
        return parse_points(field, word, &value->points);
    case BN_FIELD_NAME:
        if (*word && !bn_is_id(word))
            return g_strdup_printf(_("'%s' is not an id; use up to 63 letters, digits, hyphens, "
                                     "underscores and points"),
                                   word);
        break;
    case BN_FIELD_COLOUR:
        if (*word && !bn_colour_parse(word, &rgb))
            return g_strdup_printf(_("'%s' is not a colour like \"#c0392b\""), word);
        break;
    case BN_FIELD_TEXT:
        break;
    }
    return NULL;
}

char *bn_field_parse(const BnField *field, const char *text, const BnResolver *resolver,
                     void *record)
{
    g_autofree char *word = g_strstrip(g_strdup(text));
    Value value;
    value.number = 0;
    char *error_message = parse_value(field, word, resolver, &value);
    if (error_message || !record || field->offset == BN_NO_MEMBER)
        return error_message;
    void *member = (char *)record + field->offset;
    if (field->type == BN_FIELD_POINTS)
        memcpy(member, &value.points, sizeof value.points);
    else if (field->type == BN_FIELD_NAME)
        strncpy(member, word, BN_NAME_SIZE - 1);
    else
        bn_field_set_number(field, record, value.number);
    return NULL;
}

/* Returns a new string, or NULL for a type whose value is its text. */
static char *format_value(const BnField *field, const Value *value)
{
    g_autoptr(GString) list = g_string_new(NULL);
    switch (field->type) {
    case BN_FIELD_BOOL:
        return g_strdup(value->number != 0 ? "true" : "false");
    case BN_FIELD_INT:
    case BN_FIELD_UNIT:
    case BN_FIELD_REAL:
        return g_strdup(bn_number_format(value->number).text);
    case BN_FIELD_CHOICE:
        return g_strdup(field->choices[(int)value->number]);
    case BN_FIELD_FLAGS:
        for (int i = 0; field->choices[i]; i++) {
            if ((uint32_t)value->number & (1U << i))
                g_string_append_printf(list, " %s", field->choices[i]);
        }
        return g_strdup(g_strchug(list->str));
    case BN_FIELD_POINTS:
        return bn_points_format(&value->points);
    default:
        return NULL;
    }
}

char *bn_field_dup_help(const BnField *field)
{
    if (!bn_field_is_number(field))
        return g_strdup(_(field->help));
    return g_strdup_printf(_("%s\nFrom %s to %s; by default %s."), _(field->help),
                           bn_number_format(field->min).text, bn_number_format(field->max).text,
                           bn_number_format(field->default_value).text);
}

char *bn_field_dup_undo_label(const BnField *field)
{
    return g_strdup_printf(_("Change %s"), _(field->label));
}

char *bn_field_dup_default(const BnField *field)
{
    const Value value = {.number = field->default_value};
    char *text = field->type == BN_FIELD_POINTS ? NULL : format_value(field, &value);
    return text ? text : g_strdup("");
}

char *bn_field_normalise(const BnField *field, const char *text)
{
    if (!text)
        return bn_field_dup_default(field);
    if (field->type == BN_FIELD_TEXT)
        return g_strdup(text);
    g_autofree char *word = g_strstrip(g_strdup(text));
    Value value = {.points = {0}};
    g_autofree char *error_message = parse_value(field, word, NULL, &value);
    char *normalised = error_message ? NULL : format_value(field, &value);
    return normalised ? normalised : g_steal_pointer(&word);
}
