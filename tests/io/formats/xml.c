#include "suites.h"

#include "io/formats/format.h"
#include "support/support.h"

#include <string.h>

#define DECLARATION "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"

static BnNode *parse_bytes(const char *data, size_t size, BnProblems *problems)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    return bn_parse_document(bytes, "/test.xml", problems);
}

static BnNode *parse_text(const char *text)
{
    g_autoptr(BnProblems) problems = bn_problems_new();
    BnNode *top = parse_bytes(text, strlen(text), problems);
    g_assert_cmpstr(bn_test_describe_problems(problems), ==, "");
    return top;
}

static void assert_serialised_text(const BnNode *top, const char *expected)
{
    g_autoptr(GBytes) bytes = bn_serialise_document(top);
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_assert_cmpstr(text, ==, expected);
}

static void assert_rejected(const char *text, const char *message)
{
    g_autoptr(BnProblems) problems = bn_problems_new();
    g_assert_null(parse_bytes(text, strlen(text), problems));
    bn_assert_contains(bn_test_describe_problems(problems), message);
}

static void test_handwritten_file_round_trips_exactly(void)
{
    const char *text =
        DECLARATION "<!DOCTYPE map SYSTEM \"map.dtd\">\n<!-- before -->\n"
                    "<stats xmlns:x=\"urn:x\" format=\"1\">\n\n"
                    "\t<module id='a'   hp=\"5\"\n\t        x:odd=\"&lt;&amp;\" />\n"
                    "  <?hint keep?>\n  <x:note>a &amp; b<b/> <![CDATA[<raw>]]></x:note>\n"
                    "  <empty></empty><value text=\"two&#10;lines\"> </value>\n"
                    "</stats>\n<!-- after -->\n";
    g_autoptr(BnNode) top = parse_text(text);
    assert_serialised_text(top, text);
}

static void test_crlf_is_normalised_and_preserved(void)
{
    const char *text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\r\n<a b=\"1\"\r\n   c=\"2\">\r\n"
                       " <!-- x\r\n y -->\r\n <t>one\r\ntwo</t>\r\n</a>\r\n";
    g_autoptr(BnNode) top = parse_text(text);
    g_autofree char *content = bn_node_dup_text(bn_node_get_child(top->first, "t"));
    g_assert_cmpstr(content, ==, "one\ntwo");
    assert_serialised_text(top, text);
}

static void test_lone_carriage_return_separates_attributes(void)
{
    g_autoptr(BnNode) top = parse_text("<a\rb=\"1\"\r/>");
    assert_serialised_text(top, DECLARATION "<a\nb=\"1\"\n/>\n");
}

static void test_encodings_parse_to_same_document(void)
{
    const char *const cases[][2] = {
        {"UTF-8", "\xef\xbb\xbf<a name=\"Zeppelin Ü\"/>"},
        {"UTF-16LE",
         "\xef\xbb\xbf<?xml version=\"1.0\" encoding=\"UTF-16\"?><a name=\"Zeppelin Ü\"/>"},
        {"UTF-16LE", "\xef\xbb\xbf" DECLARATION "<a name=\"Zeppelin Ü\"/>"},
        {"UTF-16BE", "\xef\xbb\xbf<a name=\"Zeppelin Ü\"/>"},
        {"ISO-8859-1", "<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?><a name=\"Zeppelin Ü\"/>"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        size_t size;
        g_autofree char *data = g_convert(cases[i][1], -1, cases[i][0], "UTF-8", NULL, &size, NULL);
        g_autoptr(BnProblems) problems = bn_problems_new();
        g_autoptr(BnNode) top = parse_bytes(data, size, problems);
        g_assert_cmpstr(bn_test_describe_problems(problems), ==, "");
        assert_serialised_text(top, DECLARATION "<a name=\"Zeppelin Ü\"/>\n");
    }
}

static void test_line_numbers_are_exact_in_long_files(void)
{
    g_autoptr(GString) text = g_string_new("<a>\n");
    for (int i = 0; i < 35000; i++)
        g_string_append_printf(text, "<b first=\"%d\"\n second=\"a value that pads the tag\"/>\n",
                               i);
    g_autoptr(BnNode) top = parse_text(g_string_append(text, "</a>")->str);
    int line = 2;
    BN_FOR_EACH_CHILD (child, top->first, "b") {
        g_assert_cmpint(bn_node_get_line(child, "first"), ==, line++);
        g_assert_cmpint(bn_node_get_line(child, "second"), ==, line++);
    }
}

static void test_special_characters_round_trip(void)
{
    g_autoptr(BnDocument) document = bn_document_new("/test.xml", parse_text("<a/>"));
    bn_node_set(bn_document_get_root(document), "name", "<b>\"it's\"</b> &\t\r\n\x01");
    g_autoptr(GBytes) bytes = bn_serialise_document(bn_document_get_top(document));
    g_autoptr(BnNode) top = bn_parse_document(bytes, "/test.xml", NULL);
    g_assert_cmpstr(bn_node_get(top->first, "name"), ==, "<b>\"it's\"</b> &\t\r\n\xef\xbf\xbd");
}

static void test_inserted_content_follows_indentation(void)
{
    g_autoptr(BnDocument) document = bn_document_new(
        "/test.xml", parse_text("<a format=\"1\">\n\t<b x=\"1\"\n\t   y=\"2\"/>\n\t<c/>\n</a>"));
    g_autoptr(BnHistory) history = bn_history_new();
    BnNode *root = bn_document_get_root(document);
    bn_history_begin(history, "");
    bn_edit_set(history, root->first, "z", "3");
    bn_edit_insert(history, root->last, NULL, bn_node_new_element("d", NULL));
    bn_edit_insert(history, root, NULL, bn_node_new_element("e", NULL));
    bn_history_commit(history);
    assert_serialised_text(bn_document_get_top(document), DECLARATION
                           "<a format=\"1\">\n\t<b x=\"1\"\n\t   z=\"3\"\n\t   y=\"2\"/>\n"
                           "\t<c>\n\t  <d/>\n\t</c>\n\t<e/>\n</a>\n");
}

static void test_malformed_file_is_rejected_with_line_and_cause(void)
{
    assert_rejected("", "test.xml:1: error: this is not well-formed XML");
    assert_rejected("<a>\n<b>\n</a>", "test.xml:3: error: this is not well-formed XML");
    assert_rejected("<a b=\"\xe9\"/>", "UTF-8");
    assert_rejected("<!DOCTYPE a [<!ENTITY e \"x\">]><a>&e;</a>", "entities");
    assert_rejected("<!DOCTYPE a SYSTEM \"a.dtd\"><a>&e;</a>", "Entity 'e' not defined");
    assert_rejected("\n<ship format=\"3\"/>", "test.xml:2: error: the file is in format 3");
    g_autoptr(GString) deep = g_string_new(NULL);
    for (int i = 0; i < 100000; i++)
        g_string_append(deep, "<a>");
    assert_rejected(deep->str, "exceeds the maximum depth of 128");
}

static void assert_repetition_rejected(const char *start, const char *format, int count,
                                       const char *message)
{
    g_autoptr(GString) text = g_string_new(start);
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, format, i);
    assert_rejected(text->str, message);
}

static void test_file_over_size_limits_is_rejected(void)
{
    assert_repetition_rejected("<a", " b%d=''", 100000, "exceeds the maximum of 1,000 attributes");
    assert_repetition_rejected("<a", " xmlns:b%d='c'", 100000,
                               "exceeds the maximum of 1,000 attributes");
    assert_repetition_rejected("<a>", "<!--%d-->", 500001, "over 500,000 elements");
}

void add_formats_xml_tests(void)
{
    BN_ADD_TEST(test_file_over_size_limits_is_rejected);
    BN_ADD_TEST(test_handwritten_file_round_trips_exactly);
    BN_ADD_TEST(test_crlf_is_normalised_and_preserved);
    BN_ADD_TEST(test_lone_carriage_return_separates_attributes);
    BN_ADD_TEST(test_encodings_parse_to_same_document);
    BN_ADD_TEST(test_line_numbers_are_exact_in_long_files);
    BN_ADD_TEST(test_special_characters_round_trip);
    BN_ADD_TEST(test_inserted_content_follows_indentation);
    BN_ADD_TEST(test_malformed_file_is_rejected_with_line_and_cause);
}
