#include "io/formats/xml.h"

#include <glib/gi18n.h>
#include <libxml/parser.h>
#include <string.h>

#define SPACES " \t\r\n"

typedef struct {
    const char *path;
    const BnXmlReadHook *hook;
    BnProblems *problems;
    const char *input;
    size_t remaining_size;
    xmlParserCtxt *parser;
    BnNode *current;
    GString *text; /* Read since the last node. */
    int depth;
    int node_count;
    int attribute_count;
    bool self_closing;
    bool failed;
} Reader;

/* Reports the first error only. The parser receives no further input. */
static void report_error(Reader *reader, const char *message)
{
    if (!reader->failed)
        bn_problems_add_at(reader->problems, BN_ERROR, reader->path, reader->parser->input->line,
                           "%s", message);
    reader->failed = true;
}

static void check_attribute_count(Reader *reader, int count)
{
    if (count > BN_XML_MAX_ELEMENT_ATTRIBUTES)
        report_error(reader, _("an element exceeds the maximum of 1,000 attributes; remove some"));
}

static int count_lines(const char *start, const char *end)
{
    int line_count = 0;
    for (; start < end; start++)
        line_count += *start == '\n';
    return line_count;
}

/* Returns the pending text, interned, if it is only white space. Otherwise adds it as a node, and
 * returns "". */
static const char *flush_pending_text(Reader *reader)
{
    GString *text = reader->text;
    const char *space = "";
    if (text->len > BN_XML_MAX_INTERNED_SPACE || strspn(text->str, " \t\n") < text->len)
        bn_node_insert(reader->current, NULL, bn_node_new(BN_NODE_TEXT, text->str));
    else if (text->len > 0)
        space = g_intern_string(text->str);
    g_string_truncate(text, 0);
    return space;
}

static BnNode *add_node(Reader *reader, BnNodeKind kind, const char *text)
{
    if (++reader->node_count > BN_XML_MAX_NODES || reader->attribute_count > BN_XML_MAX_ATTRIBUTES)
        report_error(reader,
                     _("the file has over 500,000 elements or 1,500,000 attributes; split it"));
    const char *lead = flush_pending_text(reader);
    BnNode *node = bn_node_insert(reader->current, NULL, bn_node_new(kind, text));
    /* The parser does not report the white space around the root. */
    node->lead = reader->depth > 0 ? lead : NULL;
    node->line = reader->parser->input->line;
    return node;
}

static const char *intern_gap(const char *start, size_t length)
{
    char gap[BN_XML_MAX_INTERNED_SPACE + 1];
    size_t gap_length = 0;
    for (size_t i = 0; i < length && gap_length < BN_XML_MAX_INTERNED_SPACE; i++) {
        /* A line ends in either character, or in both. */
        if (start[i] != '\r' || start[i + 1] != '\n')
            gap[gap_length++] = start[i] == '\r' ? '\n' : start[i];
    }
    gap[gap_length] = '\0';
    return g_intern_string(gap);
}

/* The parser reports neither the layout of a start tag nor its first line. The accepted tag still
 * precedes the parser's cursor, and contains no other '<'. */
static void read_layout(Reader *reader, BnNode *element, int namespace_count)
{
    const char *end = (const char *)reader->parser->input->cur;
    const char *cursor = end - 1;
    while (cursor > (const char *)reader->parser->input->base && *cursor != '<')
        cursor--;
    element->line -= count_lines(cursor, end);
    reader->self_closing = *end == '/';
    if (*end != '/' && *end != '>')
        return;

    cursor += strcspn(cursor, SPACES "/>");
    int next[] = {namespace_count, 0};
    while (cursor < end) {
        const char *name = cursor + strspn(cursor, SPACES);
        const char *gap =
            name - cursor == 1 && *cursor == ' ' ? NULL : intern_gap(cursor, name - cursor);
        if (name >= end) {
            element->end_gap = gap ? gap : " ";
            return;
        }
        const char *quote = name + strcspn(name, "'\"");
        const bool is_namespace = g_str_has_prefix(name, "xmlns") && strchr(SPACES ":=", name[5]);
        const int index = next[is_namespace]++;
        if (index < element->attribute_count) {
            element->attributes[index].gap = gap;
            element->attributes[index].single_quoted = *quote == '\'';
        }
        cursor = strchr(quote + 1, *quote) + 1;
    }
}

static const char *intern_name(const xmlChar *prefix, const xmlChar *local)
{
    if (!prefix || !local)
        return g_intern_string((const char *)(local ? local : prefix));
    g_autofree char *name = g_strconcat((const char *)prefix, ":", (const char *)local, NULL);
    return g_intern_string(name);
}

static void on_start(void *data, const xmlChar *local, const xmlChar *prefix, const xmlChar *uri,
                     int namespace_count, const xmlChar **namespaces, int attribute_count,
                     int defaulted_count, const xmlChar **attributes)
{
    Reader *reader = data;
    if (reader->depth == BN_XML_MAX_DEPTH)
        report_error(reader,
                     _("element nesting exceeds the maximum depth of 128; flatten the elements"));
    check_attribute_count(reader, namespace_count + attribute_count);
    if (reader->failed) {
        xmlStopParser(reader->parser);
        return;
    }
    reader->attribute_count += namespace_count + attribute_count;
    BnNode *element = add_node(reader, BN_NODE_ELEMENT, intern_name(prefix, local));
    element->attribute_count = namespace_count + attribute_count;
    BnAttribute *attribute = element->attributes = g_new0(BnAttribute, element->attribute_count);
    for (int i = 0; i < namespace_count; i++, attribute++, namespaces += 2) {
        attribute->name = intern_name(BAD_CAST "xmlns", namespaces[0]);
        attribute->value = g_strdup(namespaces[1] ? (const char *)namespaces[1] : "");
    }
    /* Each attribute is five pointers: name, prefix, namespace, and the two ends of its value. */
    for (int i = 0; i < attribute_count; i++, attribute++, attributes += 5) {
        attribute->name = intern_name(attributes[1], attributes[0]);
        attribute->value = g_strndup((const char *)attributes[3], attributes[4] - attributes[3]);
    }
    read_layout(reader, element, namespace_count);
    reader->current = element;
    reader->depth++;
}

static void on_end(void *data, const xmlChar *local, const xmlChar *prefix, const xmlChar *uri)
{
    Reader *reader = data;
    g_autoptr(BnNode) element = bn_node_ref(reader->current);
    BnNode *parent = element->parent;
    /* This lets the hook distinguish <a/> from <a></a>. */
    element->tail = reader->self_closing ? NULL : "";
    if (reader->hook && !reader->hook->element_ended(element, reader->text, reader->hook->data)) {
        reader->failed = true;
        xmlStopParser(reader->parser);
        return;
    }
    if (!element->parent) {
        reader->node_count--;
        reader->attribute_count -= element->attribute_count;
    }
    element->tail = reader->self_closing ? NULL : flush_pending_text(reader);
    reader->self_closing = false;
    reader->current = parent;
    reader->depth--;
}

static void on_text(void *data, const xmlChar *text, int length)
{
    g_string_append_len(((Reader *)data)->text, (const char *)text, length);
}

static void on_cdata(void *data, const xmlChar *text, int length)
{
    g_autofree char *content = g_strndup((const char *)text, length);
    add_node(data, BN_NODE_CDATA, content);
}

static void on_comment(void *data, const xmlChar *text)
{
    add_node(data, BN_NODE_COMMENT, (const char *)text);
}

static void on_instruction(void *data, const xmlChar *target, const xmlChar *content)
{
    g_autofree char *markup = g_strdup_printf("<?%s%s%s?>", target, content ? " " : "",
                                              content ? (const char *)content : "");
    add_node(data, BN_NODE_MARKUP, markup);
}

static void on_doctype(void *data, const xmlChar *name, const xmlChar *public_id,
                       const xmlChar *system_id)
{
    g_autoptr(GString) markup = g_string_new(NULL);
    g_string_printf(markup, "<!DOCTYPE %s", name);
    if (public_id)
        g_string_append_printf(markup, " PUBLIC \"%s\"", public_id);
    if (system_id) {
        const char quote = xmlStrchr(system_id, '"') ? '\'' : '"';
        g_string_append_printf(markup, "%s %c%s%c", public_id ? "" : " SYSTEM", quote, system_id,
                               quote);
    }
    add_node(data, BN_NODE_MARKUP, g_string_append_c(markup, '>')->str);

    /* Entities can expand without bound, and no declaration would survive a save. */
    Reader *reader = data;
    if (*reader->parser->input->cur == '[') {
        report_error(reader,
                     _("entities and other declarations in a DOCTYPE are not accepted; remove "
                       "them, and write their values in place"));
        xmlStopParser(reader->parser);
    }
}

#if LIBXML_VERSION >= 21200
static void on_error(void *data, const xmlError *error)
#else
static void on_error(void *data, xmlError *error)
#endif
{
    Reader *reader = data;
    /* After a DOCTYPE an unknown entity is no fatal error, but its text would be lost. */
    const bool fatal = error->level == XML_ERR_FATAL || error->code == XML_WAR_UNDECLARED_ENTITY;
    if (!fatal || reader->failed)
        return;
    reader->failed = true;
    g_autofree char *cause = g_utf8_make_valid(error->message ? error->message : "", -1);
    bn_problems_add_at(reader->problems, BN_ERROR, reader->path, error->line,
                       _("this is not well-formed XML: %s"),
                       g_strdelimit(g_strchomp(cause), "\n", ' '));
}

static int supply_input(void *data, char *buffer, int size)
{
    Reader *reader = data;
#if LIBXML_VERSION < 21200
    /* These versions compare all pairs of attributes of a tag before reporting it. Their attribute
     * capacity, at five slots each, is at most twice the required size. */
    if (reader->parser)
        check_attribute_count(reader, MAX(reader->parser->maxatts / 12, reader->parser->nsNr / 2));
#endif
    const size_t count = reader->failed ? 0 : MIN((size_t)size, reader->remaining_size);
    if (count > 0) {
        memcpy(buffer, reader->input, count);
        reader->input += count;
        reader->remaining_size -= count;
    }
    return (int)count;
}

BnNode *bn_xml_read(GBytes *bytes, const char *path, const BnXmlReadHook *hook,
                    BnProblems *problems)
{
    xmlSAXHandler handler = {
        .initialized = XML_SAX2_MAGIC,
        .startElementNs = on_start,
        .endElementNs = on_end,
        .characters = on_text,
        .ignorableWhitespace = on_text,
        .cdataBlock = on_cdata,
        .comment = on_comment,
        .processingInstruction = on_instruction,
        .internalSubset = on_doctype,
        .serror = on_error,
    };
    g_autoptr(BnNode) top = bn_node_new(BN_NODE_TOP, NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    Reader reader = {
        .path = path, .hook = hook, .problems = problems, .current = top, .text = text};
    reader.input = g_bytes_get_data(bytes, &reader.remaining_size);
    const char *newline =
        reader.remaining_size ? memchr(reader.input, '\n', reader.remaining_size) : NULL;
    if (newline && newline > reader.input && newline[-1] == '\r')
        bn_node_set(top, "newline", "\r\n");

    /* Decoding errors go to the thread's handler rather than the parser's. */
    xmlSetStructuredErrorFunc(&reader, on_error);
    reader.parser = xmlCreateIOParserCtxt(&handler, &reader, supply_input, NULL, &reader,
                                          XML_CHAR_ENCODING_NONE);
    /* NOENT only resolves the five standard entities, since declarations are rejected. */
    xmlCtxtUseOptions(reader.parser, XML_PARSE_HUGE | XML_PARSE_NONET | XML_PARSE_NOENT);
    if (xmlParseDocument(reader.parser) != 0 && !reader.failed)
        report_error(&reader, _("this is not well-formed XML"));
    xmlFreeParserCtxt(reader.parser);
    xmlSetStructuredErrorFunc(NULL, NULL);
    return reader.failed ? NULL : g_steal_pointer(&top);
}
