#include "model/document/text-search.h"

#include <string.h>

bool bn_query_matches(const char *query, ...)
{
    if (!*query)
        return true;
    g_autoptr(GString) joined_text = g_string_new(NULL);
    va_list texts;
    va_start(texts, query);
    for (const char *text; (text = va_arg(texts, const char *));)
        g_string_append(g_string_append_c(joined_text, ' '), text);
    va_end(texts);
    g_autofree char *folded_text = g_utf8_casefold(joined_text->str, -1);
    g_autofree char *folded_query = g_utf8_casefold(query, -1);
    g_auto(GStrv) words = g_strsplit(folded_query, " ", -1);
    for (char **word = words; *word; word++) {
        if (!strstr(folded_text, *word))
            return false;
    }
    return true;
}
