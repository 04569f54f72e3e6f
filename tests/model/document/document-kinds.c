#include "suites.h"

#include "model/pack/contents.h"
#include "model/schema/elements.h"
#include "support/support.h"

static void test_each_row_matches_its_root_and_schema(void)
{
    for (BnDocumentKind kind = BN_FIRST_DOCUMENT_KIND; kind < BN_DOCUMENT_KIND_COUNT; kind++) {
        const BnDocumentDescriptor *descriptor = bn_document_kind_get_descriptor(kind);
        g_autoptr(BnNode) root = bn_node_new_element(descriptor->root_name, NULL);
        g_assert_cmpint(bn_document_kind_find_by_root(root), ==, kind);
        g_assert_nonnull(descriptor->icon_name);
        if (descriptor->is_tiled)
            g_assert_null(bn_element_get_root(kind));
        else
            g_assert_cmpstr(bn_element_get_root(kind)->table.element, ==, descriptor->root_name);
    }
    g_assert_cmpint(bn_document_kind_find_by_root(NULL), ==, BN_DOCUMENT_UNKNOWN);
}

static void test_section_indices_are_unique_and_contiguous(void)
{
    int section_count = 0;
    for (BnDocumentKind kind = BN_FIRST_DOCUMENT_KIND; kind < BN_DOCUMENT_KIND_COUNT; kind++) {
        const BnDocumentDescriptor *descriptor = bn_document_kind_get_descriptor(kind);
        if (!descriptor->directory)
            continue;
        g_assert_cmpint(bn_document_kind_find_by_section(descriptor->section_index), ==, kind);
        g_assert_nonnull(descriptor->section_label);
        section_count++;
    }
    for (int i = 0; i < section_count; i++)
        g_assert_cmpint(bn_document_kind_find_by_section(i), !=, BN_DOCUMENT_UNKNOWN);
}

#define HAS_DIALOG(kind, name, schema, window, ...) BN_IF_DIALOG(window, [kind] = true, )

static void test_kinds_with_a_dialog_are_creatable(void)
{
    static const bool has_dialog[BN_DOCUMENT_KIND_COUNT] = {BN_DOCUMENT_KINDS(HAS_DIALOG)};
    int expected_count = 0;
    for (BnDocumentKind kind = BN_FIRST_DOCUMENT_KIND; kind < BN_DOCUMENT_KIND_COUNT; kind++)
        expected_count += has_dialog[kind];
    BnDocumentKind kinds[BN_DOCUMENT_KIND_COUNT];
    g_assert_cmpint(bn_list_creatable_kinds(kinds), ==, expected_count);
    g_assert_cmpint(kinds[0], ==, BN_DOCUMENT_SHIP);
    for (int i = 0; i < expected_count; i++) {
        g_assert_true(has_dialog[kinds[i]]);
        g_assert_nonnull(bn_document_kind_get_descriptor(kinds[i])->new_command_label);
    }
}

static void assert_path_round_trips(BnWorkspace *workspace, BnDocumentKind kind,
                                    BnFileFormat format)
{
    g_autofree char *path = bn_content_build_path_in_format(workspace, kind, "a.b", format);
    g_autofree char *id = bn_content_dup_id(workspace, kind, path);
    g_assert_cmpstr(id, ==, "a.b");
    g_assert_cmpint(bn_content_classify_path(workspace, path), ==, kind);
    g_assert_cmpint(bn_filename_get_format(path), ==, format);
    g_assert_true(bn_filename_is_tiled(path) == bn_document_kind_get_descriptor(kind)->is_tiled);
}

static void test_paths_identify_their_kind_and_format(void)
{
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace(bn_test_get_bundled_path("pack.xml"));
    for (BnDocumentKind kind = BN_FIRST_DOCUMENT_KIND; kind < BN_DOCUMENT_KIND_COUNT; kind++) {
        g_assert_nonnull(bn_format_get_suffix(BN_DEFAULT_FORMAT, kind));
        for (BnFileFormat format = 0; format < BN_FORMAT_COUNT; format++) {
            if (bn_document_kind_get_descriptor(kind)->directory &&
                bn_format_get_suffix(format, kind))
                assert_path_round_trips(workspace, kind, format);
        }
    }
}

void add_document_document_kinds_tests(void)
{
    BN_ADD_TEST(test_each_row_matches_its_root_and_schema);
    BN_ADD_TEST(test_section_indices_are_unique_and_contiguous);
    BN_ADD_TEST(test_kinds_with_a_dialog_are_creatable);
    BN_ADD_TEST(test_paths_identify_their_kind_and_format);
}
