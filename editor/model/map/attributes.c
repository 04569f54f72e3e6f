#include "model/map/attributes.h"

#include "model/document/number.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

bool bn_tmx_parse_number(const char *text, double min, double max, bool is_integer, double *value)
{
    return bn_number_parse(text, value) && *value >= min && *value <= max &&
           (!is_integer || *value == floor(*value));
}

static double read_number(const BnNode *node, const char *name, double fallback, double min,
                          double max, bool is_integer, BnProblems *problems)
{
    const char *text = bn_node_get(node, name);
    double value;
    if (!text)
        return fallback;
    if (bn_tmx_parse_number(text, min, max, is_integer, &value))
        return value;
    bn_problems_add(problems, BN_ERROR, node, name,
                    is_integer ? _("%s is '%s'; make it an integer from %s to %s")
                               : _("%s is '%s'; make it a number from %s to %s"),
                    name, text, bn_number_format(min).text, bn_number_format(max).text);
    return fallback;
}

double bn_tmx_read_number(const BnNode *node, const char *name, double fallback, double min,
                          double max, BnProblems *problems)
{
    return read_number(node, name, fallback, min, max, false, problems);
}

int64_t bn_tmx_read_integer(const BnNode *node, const char *name, int64_t fallback, int64_t min,
                            int64_t max, BnProblems *problems)
{
    return (int64_t)read_number(node, name, fallback, min, max, true, problems);
}

double bn_tmx_read_length(const BnNode *node, const char *name, double fallback,
                          BnProblems *problems)
{
    return bn_tmx_read_number(node, name, fallback, -BN_TMX_MAX_LENGTH, BN_TMX_MAX_LENGTH,
                              problems);
}

bool bn_tmx_parse_flag(const char *text, bool *flag)
{
    g_autofree char *word = g_strstrip(g_ascii_strdown(text, -1));
    *flag = g_str_equal(word, "1") || g_str_equal(word, "true");
    return *flag || g_str_equal(word, "0") || g_str_equal(word, "false");
}

bool bn_tmx_read_flag(const BnNode *node, const char *name, bool fallback, BnProblems *problems)
{
    const char *text = bn_node_get(node, name);
    bool flag;
    if (!text)
        return fallback;
    if (bn_tmx_parse_flag(text, &flag))
        return flag;
    bn_problems_add(problems, BN_ERROR, node, name, _("%s is '%s'; make it 0 or 1"), name, text);
    return fallback;
}

int bn_tmx_read_choice(const BnNode *node, const char *name, const char *const *words,
                       BnProblems *problems)
{
    const char *text = bn_node_get(node, name);
    if (!text)
        return 0;
    for (int i = 0; words[i]; i++) {
        if (g_str_equal(words[i], text))
            return i;
    }
    g_autofree char *list = g_strjoinv(", ", (char **)words);
    bn_problems_add(problems, BN_ERROR, node, name, _("%s is '%s'; make it one of: %s"), name, text,
                    list);
    return 0;
}

bool bn_tmx_parse_colour(const char *text, uint32_t *colour)
{
    text += *text == '#';
    const size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (text[digits] || (digits != 6 && digits != 8))
        return false;
    *colour = (uint32_t)g_ascii_strtoull(text, NULL, 16) | (digits == 6 ? 0xFF000000U : 0);
    return true;
}

uint32_t bn_tmx_read_colour(const BnNode *node, const char *name, uint32_t fallback,
                            BnProblems *problems)
{
    const char *text = bn_node_get(node, name);
    uint32_t colour = fallback;
    const bool needs_hash = !g_str_equal(name, "trans");
    if (text && *text && ((needs_hash && *text != '#') || !bn_tmx_parse_colour(text, &colour)))
        bn_problems_add(problems, BN_WARNING, node, name,
                        _("%s is '%s'; write a colour as #RRGGBB or #AARRGGBB"), name, text);
    return colour;
}

const char *bn_tmx_get_class(const BnNode *node)
{
    const char *name = bn_node_get(node, "type");
    if (!name || !*name)
        name = bn_node_get(node, "class");
    return name && *name ? name : NULL;
}
