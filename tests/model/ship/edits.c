/* The editors' tools and undo, with no display. */
#include "suites.h"

#include "model/project/file-edits.h"
#include "model/scene/edits.h"
#include "model/schema/elements.h"
#include "model/ship/edits.h"
#include "model/stats/edits.h"
#include "support/support.h"

#define RANDOM_STEP_COUNT 3000

typedef struct {
    BnWorkspace *workspace;
    BnHistory *history;
    GRand *random;
} Fixture;

static int choose_index(const Fixture *fixture, int count)
{
    return g_rand_int_range(fixture->random, 0, count);
}

static BnDocument *choose_document(const Fixture *fixture, BnDocumentKind content)
{
    g_auto(GStrv) ids = bn_content_list_ids(fixture->workspace, content);
    g_autofree char *path = bn_content_find(fixture->workspace, content,
                                            ids[choose_index(fixture, (int)g_strv_length(ids))]);
    return bn_workspace_get_document(fixture->workspace, path, NULL);
}

static void edit_random_ship(const Fixture *fixture)
{
    g_autoptr(BnDesign) design =
        bn_design_get(fixture->workspace, choose_document(fixture, BN_DOCUMENT_SHIP));
    const int types = bn_catalogue_get_count(design->catalogue, BN_KIND_MODULE);
    const BnRect area = {choose_index(fixture, 20), choose_index(fixture, 12),
                         1 + choose_index(fixture, 3), 1 + choose_index(fixture, 2)};
    g_autoptr(GHashTable) selection = bn_selection_new();
    bn_ship_select(design, area, selection);
    g_autoptr(BnShipFragment) selected_fragment = bn_fragment_new_from_selection(design, selection);
    g_autoptr(BnShipFragment) new_fragment = bn_fragment_new();
    g_array_append_vals(
        new_fragment->placements,
        &(BnPlacement){.type = choose_index(fixture, types), .x = area.x, .y = area.y}, 1);
    switch (choose_index(fixture, 6)) {
    case 0:
        bn_ship_remove(fixture->history, design, selection);
        break;
    case 1:
        bn_fragment_flip(design, selected_fragment, choose_index(fixture, 2));
        bn_fragment_translate(selected_fragment, choose_index(fixture, 9) - 4,
                              choose_index(fixture, 21) - 10);
        g_free(bn_ship_place_fragment(fixture->history, design, selected_fragment, NULL));
        break;
    case 2:
        g_free(bn_ship_replace(fixture->history, design, choose_index(fixture, types),
                               choose_index(fixture, types)));
        break;
    case 3:
        bn_ship_paint_armour(
            fixture->history, design, area.x, area.y,
            choose_index(fixture, bn_catalogue_get_count(design->catalogue, BN_KIND_ARMOUR) + 1) -
                1,
            choose_index(fixture, 2));
        break;
    default:
        g_free(bn_ship_place_fragment(fixture->history, design, new_fragment, NULL));
    }
}

static void edit_random_stat(const Fixture *fixture)
{
    static const char *const texts[] = {"*1.1",     "+1",      "-1",   "true",
                                        "<&'\"> é", "1,1 2,2", "left", NULL};
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(fixture->workspace);
    const BnKind kind = choose_index(fixture, BN_STAT_KIND_COUNT);
    const BnRecord *record = bn_catalogue_get_record(
        catalogue, kind, choose_index(fixture, bn_catalogue_get_count(catalogue, kind)));
    const BnTable *table = bn_element_get_stats_table(kind);
    const BnField *field = &table->fields[choose_index(fixture, table->count)];
    g_autofree char *id = bn_stat_find_unused_id(catalogue, kind, "new");
    const int choice = choose_index(fixture, 30);
    if (choice == 0)
        g_free(bn_stat_rename(fixture->workspace, record, id));
    else if (choice == 1)
        g_free(bn_stat_duplicate(fixture->workspace, record, id, "Copy"));
    else if (choice == 2)
        g_free(bn_stat_create(fixture->workspace, kind, id, NULL, record->id));
    else if (choice == 3 && bn_catalogue_get_count(catalogue, kind) > 2)
        g_free(bn_stat_delete(fixture->workspace, record));
    else if (bn_field_is_editable(field))
        g_free(bn_stat_enter_text(fixture->workspace, kind, (const char *[]){record->id, NULL},
                                  field, texts[choose_index(fixture, G_N_ELEMENTS(texts))]));
}

static void edit_random_scene(const Fixture *fixture)
{
    BnNode *scene = bn_document_get_root(choose_document(fixture, BN_DOCUMENT_SCENE));
    g_autoptr(GPtrArray) units = bn_scene_list_units(scene);
    BnNode *unit = units->len ? units->pdata[choose_index(fixture, (int)units->len)] : NULL;
    const BnPoint position = {(float)choose_index(fixture, 200), (float)choose_index(fixture, 50)};
    const int choice = unit ? choose_index(fixture, 6) : 0;
    if (choice == 0)
        bn_scene_add_unit(fixture->history, scene, BN_KIND_TROOP, "sailor", position);
    else if (choice == 1)
        bn_scene_add_side(fixture->history, scene);
    else if (choice == 2)
        bn_scene_move_unit(fixture->history, unit, position);
    else if (choice == 3)
        bn_scene_turn_unit(fixture->history, unit);
    else if (choice == 4)
        bn_scene_add_order(fixture->history, unit, BN_ORDER_MOVE);
    else
        bn_scene_remove(fixture->history, unit);
}

static void edit_random_file(const Fixture *fixture)
{
    static const BnDocumentKind contents[] = {BN_DOCUMENT_SCENE, BN_DOCUMENT_SHIP, BN_DOCUMENT_MAP,
                                              BN_DOCUMENT_TILESET};
    BnDocument *document =
        choose_document(fixture, contents[choose_index(fixture, G_N_ELEMENTS(contents))]);
    g_autofree char *id = g_strdup_printf("file-%d", choose_index(fixture, 50));
    BnDocument *renamed;
    const int choice = choose_index(fixture, 3);
    if (choice == 0)
        g_free(bn_file_rename(fixture->workspace, document, id, &renamed));
    else if (choice == 1)
        bn_file_new_ship(fixture->workspace, id, choose_index(fixture, 2));
    else if (bn_file_duplicate(fixture->workspace, document, id) && choose_index(fixture, 2))
        bn_file_delete(fixture->workspace, document);
}

/* Returns the path and serialised text of every file of the pack. */
static char *serialise_pack(BnWorkspace *workspace)
{
    GString *all = g_string_new(NULL);
    g_autoptr(GPtrArray) paths =
        bn_content_list_files(workspace, bn_workspace_get_own_pack(workspace));
    for (guint i = 0; i < paths->len; i++)
        g_string_append_printf(all, "%s\n%s", (char *)paths->pdata[i],
                               bn_test_serialise_file(workspace, paths->pdata[i]));
    return g_string_free(all, FALSE);
}

static void test_random_edits_undo_to_original_bytes(void)
{
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace(bn_test_copy_bundled_pack());
    g_autoptr(GRand) random = g_rand_new_with_seed(20270104);
    const Fixture fixture = {workspace, bn_workspace_get_history(workspace), random};
    while (bn_history_get_position(fixture.history) < RANDOM_STEP_COUNT) {
        const int choice = choose_index(&fixture, 100);
        if (choice < 2)
            edit_random_file(&fixture);
        else if (choice < 6)
            bn_history_seek(fixture.history, bn_history_get_position(fixture.history) +
                                                 choose_index(&fixture, 5) - 2);
        else
            (choice < 30   ? edit_random_stat
             : choice < 60 ? edit_random_scene
                           : edit_random_ship)(&fixture);
    }
    const int end = bn_history_get_position(fixture.history);
    g_autofree char *edited = serialise_pack(workspace);

    bn_history_seek(fixture.history, 0);
    g_autoptr(GPtrArray) documents = bn_workspace_list_documents(workspace);
    for (guint i = 0; i < documents->len; i++) {
        const char *path = bn_document_get_path(documents->pdata[i]);
        g_assert_false(bn_document_is_modified(documents->pdata[i]));
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            g_assert_cmpstr(bn_test_serialise_file(workspace, path), ==, bn_test_read_file(path));
        else
            g_assert_null(bn_document_get_root(documents->pdata[i]));
    }
    bn_history_seek(fixture.history, end);
    g_autofree char *redone = serialise_pack(workspace);
    g_assert_true(g_str_equal(redone, edited));
}

static int count_changed_lines(const char *before, const char *after)
{
    bn_test_write_file("before", before);
    bn_test_write_file("after", after);
    g_auto(GStrv) lines = g_strsplit(
        bn_test_spawn_program((const char *[]){"diff", "before", "after", NULL}).out, "\n> ", -1);
    return (int)g_strv_length(lines) - 1;
}

static void test_value_edit_changes_one_line(void)
{
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace(bn_test_copy_bundled_pack());
    static const char *const fields[] = {"health", "pump"};
    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
        const char *before = bn_test_serialise_file(workspace, "base/stats/modules.xml");
        g_assert_null(bn_stat_enter_text(
            workspace, BN_KIND_MODULE, (const char *[]){"bridge", NULL},
            bn_table_find_field(bn_element_get_stats_table(BN_KIND_MODULE), fields[i]), "+1"));
        g_assert_cmpint(count_changed_lines(
                            before, bn_test_serialise_file(workspace, "base/stats/modules.xml")),
                        ==, 1);
    }
}

static void test_edit_preserves_comments_and_unknown_xml(void)
{
    bn_test_write_pack("mod", "1", "<depends pack='base'/>");
    bn_test_write_file("mod/ships/hut.xml",
                       "<ship format='1' shipyard='Oslo'>\n  <!-- Aft. -->\n"
                       "  <module type='berth' id='1' paint='red'/> <!-- Cramped. "
                       "-->\n  <flag of='Norway'/>\n</ship>");
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace("mod");
    g_autoptr(BnDesign) design = bn_design_find(workspace, "hut", NULL);
    g_autoptr(GHashTable) selection = bn_selection_new();
    bn_ship_select(design, (BnRect){0, 0, 1, 1}, selection);
    g_autoptr(BnShipFragment) fragment = bn_fragment_new_from_selection(design, selection);
    bn_fragment_translate(fragment, 3, 0);
    g_assert_null(
        bn_ship_place_fragment(bn_workspace_get_history(workspace), design, fragment, NULL));
    bn_assert_contains(bn_test_serialise_file(workspace, "mod/ships/hut.xml"),
                       "<ship format='1' shipyard='Oslo'>\n  <!-- Aft. -->\n"
                       "  <module type='berth' id='1' paint='red' x=\"3\"/> <!-- Cramped. -->\n  "
                       "<flag of='Norway'/>\n</ship>");
}

void add_ship_edits_tests(void)
{
    BN_ADD_TEST(test_random_edits_undo_to_original_bytes);
    BN_ADD_TEST(test_value_edit_changes_one_line);
    BN_ADD_TEST(test_edit_preserves_comments_and_unknown_xml);
}
