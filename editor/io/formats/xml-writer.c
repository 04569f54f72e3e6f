#include "io/formats/xml.h"

#include <string.h>

typedef struct {
    GString *output;
    const BnXmlWriteHook *hook;
    const char *indent_unit; /* One level of indentation. */
} Writer;

static void write_node(const Writer *writer, const BnNode *node, const char *indent);

/* `quote` is the delimiter of an attribute value, or 0 for text. */
static void write_escaped(GString *output, const char *text, char quote)
{
    for (const char *cursor = text; *cursor; cursor++) {
        const bool is_space = *cursor == '\n' || *cursor == '\t';
        if (*cursor == '&')
            g_string_append(output, "&amp;");
        else if (*cursor == '<')
            g_string_append(output, "&lt;");
        else if (*cursor == '>')
            g_string_append(output, "&gt;");
        else if (*cursor == quote)
            g_string_append(output, quote == '"' ? "&quot;" : "&apos;");
        else if (*cursor == '\r' || (quote && is_space))
            g_string_append_printf(output, "&#%d;", *cursor);
        else if (((guchar)*cursor < ' ' && !is_space) || g_str_has_prefix(cursor, "\xef\xbf\xbe") ||
                 g_str_has_prefix(cursor, "\xef\xbf\xbf")) {
            /* XML cannot represent these characters, and the file must stay well formed. */
            g_string_append(output, "\xef\xbf\xbd");
            cursor = g_utf8_next_char(cursor) - 1;
        } else
            g_string_append_c(output, *cursor);
    }
}

static bool is_text(const BnNode *node)
{
    return node && (node->kind == BN_NODE_TEXT || node->kind == BN_NODE_CDATA);
}

/* Returns the indentation of `node` if it starts a line, or else `fallback`. */
static const char *get_indent(const BnNode *node, const char *fallback)
{
    const char *newline = node->lead ? strrchr(node->lead, '\n') : NULL;
    return newline ? newline + 1 : fallback;
}

static void write_children(const Writer *writer, const BnNode *element, const char *indent)
{
    g_autofree char *default_indent = g_strconcat(indent, writer->indent_unit, NULL);
    const char *child_indent = default_indent;
    for (const BnNode *child = element->first; child; child = child->next) {
        child_indent = get_indent(child, child_indent);
        if (child->lead)
            g_string_append(writer->output, child->lead);
        else if (!is_text(child))
            g_string_append(g_string_append_c(writer->output, '\n'), child_indent);
        write_node(writer, child, child_indent);
    }
}

static void write_tail(GString *output, const BnNode *element, const char *indent)
{
    const BnNode *last = element->last;
    if (last && last->kind == BN_NODE_TEXT)
        return;
    const bool is_last_new = last && !last->lead && !is_text(last);
    if (element->tail && (*element->tail || !is_last_new))
        g_string_append(output, element->tail);
    else if (last && !is_text(last))
        g_string_append(g_string_append_c(output, '\n'), indent);
}

static void write_element(const Writer *writer, const BnNode *element, const char *indent)
{
    GString *output = writer->output;
    g_string_append(g_string_append_c(output, '<'), element->name);
    for (int i = 0; i < element->attribute_count; i++) {
        const BnAttribute *attribute = &element->attributes[i];
        const char quote = attribute->single_quoted ? '\'' : '"';
        g_string_append(output, attribute->gap ? attribute->gap : " ");
        g_string_append(output, attribute->name);
        g_string_append_c(g_string_append_c(output, '='), quote);
        write_escaped(output, attribute->value, quote);
        g_string_append_c(output, quote);
    }
    g_string_append(output, element->end_gap ? element->end_gap : "");

    g_string_append_c(output, '>');
    const size_t start = output->len;
    if (element->first)
        write_children(writer, element, indent);
    if (element->cells && writer->hook)
        writer->hook->write_cells(element, indent, output, start, writer->hook->data);
    else
        write_tail(output, element, indent);
    if (output->len == start && !element->first && !element->tail)
        g_string_insert_c(output, (gssize)start - 1, '/');
    else
        g_string_append_c(g_string_append(g_string_append(output, "</"), element->name), '>');
}

static void write_node(const Writer *writer, const BnNode *node, const char *indent)
{
    GString *output = writer->output;
    switch (node->kind) {
    case BN_NODE_TOP:
        g_string_append(output, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        for (const BnNode *child = node->first; child; child = child->next) {
            write_node(writer, child, "");
            g_string_append_c(output, '\n');
        }
        break;
    case BN_NODE_ELEMENT:
        write_element(writer, node, indent);
        break;
    case BN_NODE_TEXT:
        write_escaped(output, node->text, 0);
        break;
    case BN_NODE_CDATA:
        g_string_append_printf(output, "<![CDATA[%s]]>", node->text);
        break;
    case BN_NODE_COMMENT:
        g_string_append_printf(output, "<!--%s-->", node->text);
        break;
    case BN_NODE_MARKUP:
        g_string_append(output, node->text);
        break;
    }
}

void bn_xml_append_node(GString *output, const BnNode *node)
{
    g_string_append(output, node->lead ? node->lead : "");
    write_node(&(Writer){output, NULL, " "}, node, "");
}

void bn_xml_append_text(GString *output, const char *text)
{
    /* A layer's text can be many megabytes, and rarely has anything to escape. */
    const size_t plain_length = strcspn(text, "&<>\r");
    write_escaped(g_string_append_len(output, text, (gssize)plain_length), text + plain_length, 0);
}

GBytes *bn_xml_write(const BnNode *node, const BnXmlWriteHook *hook)
{
    /* Our own formats indent by two spaces, and Tiled's by one. */
    const bool is_top = node->kind == BN_NODE_TOP;
    const bool is_own_format = bn_node_get(is_top ? bn_node_get_child(node, NULL) : node, "format");
    const Writer writer = {g_string_new(NULL), hook, is_own_format ? "  " : " "};
    write_node(&writer, node, "");

    const char *newline = is_top ? bn_node_get(node, "newline") : NULL;
    if (!newline)
        return g_string_free_to_bytes(writer.output);
    g_auto(GStrv) lines = g_strsplit(writer.output->str, "\n", -1);
    g_string_free(writer.output, TRUE);
    char *text = g_strjoinv(newline, lines);
    return g_bytes_new_take(text, strlen(text));
}
