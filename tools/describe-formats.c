/* describe-formats SOURCE_DIRECTORY: writes the schemas and the field reference from the field
 * tables. */
#include "io/formats/xml.h"
#include "io/storage/files.h"
#include "model/document/number.h"
#include "model/schema/elements.h"

#include <stdio.h>

#define GENERATED " Made from the field tables by ./dev generate. "
#define NUMBER "[+\\-]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][+\\-]?[0-9]+)?"

/* Appends an element, with the attributes given as pairs. */
#define ADD(parent, ...) bn_node_insert(parent, NULL, bn_node_new_element(__VA_ARGS__, NULL))

static BnNode *add_restriction(BnNode *parent, const char *base)
{
    return ADD(ADD(parent, "xs:simpleType"), "xs:restriction", "base", base);
}

static void add_choices(BnNode *parent, const BnField *field)
{
    BnNode *restriction = add_restriction(parent, "xs:token");
    for (const char *const *choice = field->choices; *choice; choice++)
        ADD(restriction, "xs:enumeration", "value", *choice);
}

static void add_pattern(BnNode *parent, const char *pattern)
{
    ADD(add_restriction(parent, "xs:token"), "xs:pattern", "value", pattern);
}

static void add_range(BnNode *parent, const BnField *field)
{
    const bool is_real = field->type == BN_FIELD_REAL;
    BnNode *restriction = add_restriction(parent, is_real ? "xs:double" : "xs:integer");
    /* An unrestricted xs:double accepts NaN. */
    if (is_real)
        ADD(restriction, "xs:pattern", "value", NUMBER);
    char bound[G_ASCII_DTOSTR_BUF_SIZE];
    const char *format = is_real ? "%.15g" : "%.0f";
    ADD(restriction, "xs:minInclusive", "value",
        g_ascii_formatd(bound, sizeof bound, format, field->min));
    ADD(restriction, "xs:maxInclusive", "value",
        g_ascii_formatd(bound, sizeof bound, format, field->max));
}

static void add_attribute(BnNode *type, const BnField *field)
{
    BnNode *attribute =
        ADD(type, "xs:attribute", "name", field->name, "use", field->required ? "required" : NULL);
    bn_node_insert(ADD(ADD(attribute, "xs:annotation"), "xs:documentation"), NULL,
                   bn_node_new(BN_NODE_TEXT, field->help));
    switch (field->type) {
    case BN_FIELD_BOOL:
        bn_node_set(attribute, "type", "xs:boolean");
        break;
    case BN_FIELD_INT:
    case BN_FIELD_REAL:
    case BN_FIELD_UNIT:
        add_range(attribute, field);
        break;
    case BN_FIELD_CHOICE:
        add_choices(attribute, field);
        break;
    case BN_FIELD_FLAGS:
        add_choices(ADD(ADD(attribute, "xs:simpleType"), "xs:list"), field);
        break;
    case BN_FIELD_POINTS:
        add_pattern(attribute, "(" NUMBER " ?, ?" NUMBER " ?)*");
        break;
    case BN_FIELD_NAME:
        add_pattern(attribute, "[\\p{L}\\p{N}._\\-]{0,63}");
        break;
    case BN_FIELD_COLOUR:
        add_pattern(attribute, "(#[0-9a-fA-F]{6})?");
        break;
    case BN_FIELD_REFERENCE:
    case BN_FIELD_TEXT:
        bn_node_set(attribute, "type", "xs:string");
        break;
    }
}

static void add_element(BnNode *parent, const BnElement *element)
{
    BnNode *type = ADD(ADD(parent, "xs:element", "name", element->table.element), "xs:complexType",
                       "mixed", element->allows_any_content ? "true" : NULL);
    BnNode *children = ADD(type, "xs:choice", "minOccurs", "0", "maxOccurs", "unbounded");
    for (const BnElement *const *child = element->children; *child; child++) {
        /* XML Schema requires one type for all elements of a name. */
        if (*child == bn_element_get(BN_ELEMENT_TRANSLATION))
            ADD(children, "xs:element", "ref", (*child)->table.element);
        else
            add_element(children, *child);
    }
    ADD(children, "xs:any", "namespace", element->allows_any_content ? "##any" : "##other",
        "processContents", "skip");
    for (int i = 0; i < element->table.count; i++)
        add_attribute(type, &element->table.fields[i]);
    ADD(type, "xs:anyAttribute", "namespace", "##other", "processContents", "skip");
}

static GBytes *build_schema(const BnElement *root)
{
    g_autoptr(BnNode) top = bn_node_new(BN_NODE_TOP, NULL);
    bn_node_insert(top, NULL, bn_node_new(BN_NODE_COMMENT, GENERATED));
    BnNode *schema = ADD(top, "xs:schema", "xmlns:xs", "http://www.w3.org/2001/XMLSchema");
    add_element(schema, root);
    add_element(schema, bn_element_get(BN_ELEMENT_TRANSLATION));
    return bn_xml_write(top, NULL);
}

static char *describe_values(const BnField *field)
{
    g_autofree char *choices = field->choices ? g_strjoinv("`, `", (char **)field->choices) : NULL;
    const BnNumberText min = bn_number_format(field->min);
    const BnNumberText max = bn_number_format(field->max);
    switch (field->type) {
    case BN_FIELD_BOOL:
        return g_strdup("`true`, `false`");
    case BN_FIELD_INT:
    case BN_FIELD_UNIT:
    case BN_FIELD_REAL:
        return g_strdup_printf("%s to %s%s%s%s", min.text, max.text, field->unit ? " " : "",
                               field->unit ? field->unit : "",
                               field->type == BN_FIELD_REAL ? "" : ", whole");
    case BN_FIELD_CHOICE:
        return g_strdup_printf("`%s`", choices);
    case BN_FIELD_FLAGS:
        return g_strdup_printf("any of `%s`", choices);
    case BN_FIELD_REFERENCE:
        return g_strdup_printf("%s id", bn_kind_get_name(field->kind));
    case BN_FIELD_POINTS:
        return g_strdup("points: `0,1 2.5,1`");
    case BN_FIELD_NAME:
        return g_strdup("id");
    case BN_FIELD_COLOUR:
        return g_strdup("`#rrggbb`");
    case BN_FIELD_TEXT:
        break;
    }
    return g_strdup("text");
}

/* An element with several possible parents is described at its first occurrence. */
static void describe_element(GString *page, const BnElement *element, const BnElement *parent,
                             GHashTable *described)
{
    if (!g_hash_table_add(described, (BnElement *)element))
        return;
    g_string_append_printf(page, "\n%s `<%s>`", parent ? "###" : "##", element->table.element);
    if (parent && element != bn_element_get(BN_ELEMENT_TRANSLATION))
        g_string_append_printf(page, " in `<%s>`", parent->table.element);
    g_string_append(page, "\n\n");
    for (const BnElement *const *child = element->children; *child; child++)
        g_string_append_printf(page, "%s`<%s>`%s", child == element->children ? "Holds " : "",
                               (*child)->table.element, child[1] ? ", " : ".\n\n");
    g_string_append(page, "| Attribute | Values | Default | Meaning |\n|---|---|---|---|\n");
    for (int i = 0; i < element->table.count; i++) {
        const BnField *field = &element->table.fields[i];
        g_autofree char *values = describe_values(field);
        g_autofree char *default_text = bn_field_dup_default(field);
        g_string_append_printf(page, "| `%s` | %s | %s | %s |\n", field->name, values,
                               field->required ? "required" : default_text, field->help);
    }
    for (const BnElement *const *child = element->children; *child; child++)
        describe_element(page, *child, element, described);
}

/* Takes `bytes`. */
static bool write_file(const char *source_directory, const char *relative, GBytes *bytes)
{
    g_autofree char *path = g_build_filename(source_directory, relative, NULL);
    g_autoptr(GError) error = NULL;
    if (!bn_file_write(path, bytes, &error))
        fprintf(stderr, "%s\n", error->message);
    g_bytes_unref(bytes);
    return error == NULL;
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: describe-formats SOURCE_DIRECTORY\n", stderr);
        return 2;
    }
    GString *page = g_string_new(
        "<!--" GENERATED "-->\n# Field reference\n\nEvery element and attribute of Ballonet's own "
        "[formats](formats.md). Lengths are in cells, and times in seconds.\n");
    g_autoptr(GHashTable) described = g_hash_table_new(NULL, NULL);
    bool written = true;
    for (BnDocumentKind kind = BN_FIRST_DOCUMENT_KIND; kind < BN_DOCUMENT_KIND_COUNT; kind++) {
        const BnElement *root = bn_element_get_root(kind);
        if (!root)
            continue;
        g_autofree char *schema = g_strdup_printf("schemas/%s.xsd", root->table.element);
        written &= write_file(argv[1], schema, build_schema(root));
        describe_element(page, root, NULL, described);
    }
    written &= write_file(argv[1], "docs/fields.md", g_string_free_to_bytes(page));
    return written ? 0 : 1;
}
