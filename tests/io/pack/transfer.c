/* Save As, and saving edits into another pack. */
#include "suites.h"

#include "io/pack/pack-location.h"
#include "io/pack/pack-transfer.h"
#include "model/project/file-edits.h"
#include "model/schema/elements.h"
#include "model/stats/edits.h"
#include "support/shell.h"
#include "support/support.h"

#include <gio/gio.h>

#define SHIP_XML(name)                                                                             \
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"                                                 \
    "<ship format='1' name='" name "' kind='building'><module id='1' type='berth'/></ship>\n"
#define MAP_XML                                                                                    \
    "<map version='1.10' orientation='orthogonal' width='1' height='1' tilewidth='8' "             \
    "tileheight='8'><tileset firstgid='1' source='own.tsx'/>"                                      \
    "<tileset firstgid='2' source='../../shared/outside.tsx'/></map>"
#define TILESET_XML                                                                                \
    "<tileset name='t' tilewidth='8' tileheight='8' tilecount='1' columns='1'>"                    \
    "<image source='tile.svg' width='8' height='8'/></tileset>"
#define IMAGE_SVG "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'/>"
#define DEPENDS_ON_BASE "<depends pack='base'/>"

static BnDocument *find_document(BnWorkspace *workspace, const char *relative)
{
    g_autofree char *path = bn_workspace_find(workspace, relative);
    return bn_workspace_get_document(workspace, path, NULL);
}

static void set_attribute(BnWorkspace *workspace, const char *relative, const char *name,
                          const char *value)
{
    BnHistory *history = bn_workspace_get_history(workspace);
    bn_test_set_attribute(history, bn_document_get_root(find_document(workspace, relative)), name,
                          value);
}

static void set_stat(BnWorkspace *workspace, BnKind kind, const char *id, const char *field,
                     const char *value)
{
    g_assert_null(bn_stat_enter_text(workspace, kind, (const char *[]){id, NULL},
                                     bn_table_find_field(bn_element_get_stats_table(kind), field),
                                     value));
}

static guint count_modified_documents(BnWorkspace *workspace)
{
    g_autoptr(GPtrArray) documents = bn_workspace_list_documents(workspace);
    guint count = 0;
    for (guint i = 0; i < documents->len; i++)
        count += bn_document_is_modified(documents->pdata[i]);
    return count;
}

static void write_mod(void)
{
    bn_test_write_pack("mod", "1", DEPENDS_ON_BASE);
    bn_test_write_stats("mod", "<armour id='cork' piercing='1' blast='2'/>");
    bn_test_write_file("mod/ships/hut.xml", SHIP_XML("Hut"));
    bn_test_write_file("mod/ships/shed.xml", SHIP_XML("Shed"));
    bn_test_write_file("mod/README", "Read me");
}

static void write_map(void)
{
    bn_test_write_file("mod/maps/field.tmx", MAP_XML);
    bn_test_write_file("mod/maps/own.tsx", TILESET_XML);
    bn_test_write_file("mod/maps/tile.svg", IMAGE_SVG);
    bn_test_write_file("shared/outside.tsx", TILESET_XML);
    bn_test_write_file("shared/tile.svg", IMAGE_SVG);
}

static BnWorkspace *open_edited_workspace(const char *path)
{
    BnWorkspace *workspace = bn_test_open_workspace(path);
    bn_pack_track_location(workspace);
    set_attribute(workspace, "ships/hut.xml", "name", "Mine");
    return workspace;
}

static void save_pack_as(BnWorkspace *workspace, const char *directory)
{
    g_autoptr(GError) error = NULL;
    bn_pack_save_as(workspace, bn_test_get_path(directory), NULL, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(count_modified_documents(workspace), ==, 0);
    bn_assert_run(bn_test_run_cli("check", directory, NULL), 0, "");
}

/* `expected_conflicts` has one line for each. */
static BnTransfer *prepare_transfer(BnWorkspace *workspace, const char *directory,
                                    const char *expected_conflicts)
{
    g_autoptr(GError) error = NULL;
    BnTransfer *transfer = bn_transfer_new(workspace, bn_test_get_path(directory), NULL, &error);
    g_assert_no_error(error);
    g_autofree char *conflicts = g_strjoinv("\n", (char **)bn_transfer_get_conflicts(transfer));
    g_assert_cmpstr(conflicts, ==, expected_conflicts);
    return transfer;
}

static void save_into_pack(BnWorkspace *workspace, const char *directory,
                           const char *expected_conflicts)
{
    g_autoptr(BnTransfer) transfer = prepare_transfer(workspace, directory, expected_conflicts);
    g_autoptr(GError) error = NULL;
    bn_transfer_commit(transfer, BN_DELETE_TO_TRASH_ONLY, &error);
    g_assert_no_error(error);
    bn_assert_run(bn_test_run_cli("check", directory, NULL), 0, "");
}

static void assert_location(BnWorkspace *workspace, BnPackState expected_state,
                            const char *expected_directory)
{
    g_autofree char *directory = NULL;
    g_assert_cmpint(bn_pack_locate(workspace, &directory), ==, expected_state);
    g_assert_cmpstr(directory, ==,
                    expected_directory ? bn_test_get_path(expected_directory) : NULL);
}

static void test_locate_follows_rename_trash_and_deletion(void)
{
    write_mod();
    g_autoptr(BnWorkspace) workspace = open_edited_workspace("mod");
    assert_location(workspace, BN_PACK_PRESENT, "mod");
    bn_test_run_shell("mv mod renamed");
    assert_location(workspace, BN_PACK_MOVED, "renamed");
    bn_test_run_shell("mkdir -p Trash/files; mv renamed Trash/files");
    assert_location(workspace, BN_PACK_TRASHED, "Trash/files/renamed");
    bn_test_run_shell("rm -r Trash");
    assert_location(workspace, BN_PACK_DELETED, NULL);
}

static void test_save_as_copies_whole_pack_and_leaves_original(void)
{
    write_mod();
    write_map();
    bn_test_run_shell("ln -s ../shared/tile.svg mod/link.svg");
    g_autoptr(BnWorkspace) workspace = open_edited_workspace("mod");
    bn_file_delete(workspace, find_document(workspace, "ships/shed.xml"));
    set_attribute(workspace, "ships/wren.xml", "name", "My Wren");
    save_pack_as(workspace, "deeper/copy");
    g_assert_cmpstr(bn_test_read_file("deeper/copy/ships/hut.xml"), ==, SHIP_XML("Mine"));
    g_assert_cmpstr(bn_test_read_file("deeper/copy/README"), ==, "Read me");
    g_assert_false(bn_test_file_exists("deeper/copy/ships/shed.xml"));
    g_assert_true(g_file_test(bn_test_get_path("deeper/copy/link.svg"), G_FILE_TEST_IS_SYMLINK));
    bn_assert_contains(bn_test_read_file("deeper/copy/ships/wren.xml"), "My Wren");
    bn_assert_contains(bn_test_read_file("deeper/copy/maps/field.tmx"), "source='own.tsx'");
    bn_assert_contains(bn_test_read_file("deeper/copy/maps/field.tmx"),
                       "'../../../shared/outside.tsx'");
    g_assert_cmpstr(bn_test_read_file("mod/ships/hut.xml"), ==, SHIP_XML("Hut"));
    g_assert_true(bn_test_file_exists("mod/ships/shed.xml"));
}

static void test_save_as_takes_files_from_moved_directory(void)
{
    write_mod();
    write_map();
    g_autoptr(BnWorkspace) workspace = open_edited_workspace("mod");
    find_document(workspace, "maps/field.tmx");
    bn_test_run_shell("mv mod renamed");
    save_pack_as(workspace, "copy");
    bn_test_run_shell("cp copy/ships/hut.xml renamed/ships; diff -r renamed copy");
    g_assert_cmpstr(bn_test_read_file("copy/ships/hut.xml"), ==, SHIP_XML("Mine"));
    g_assert_false(bn_test_file_exists("mod"));
}

static void test_save_as_recreates_deleted_pack_from_loaded_documents(void)
{
    write_mod();
    g_autoptr(BnWorkspace) workspace = open_edited_workspace("mod");
    find_document(workspace, "ships/shed.xml");
    bn_test_run_shell("rm -r mod");
    save_pack_as(workspace, "mod");
    g_assert_cmpstr(bn_test_read_file("mod/ships/hut.xml"), ==, SHIP_XML("Mine"));
    g_assert_cmpstr(bn_test_read_file("mod/ships/shed.xml"), ==, SHIP_XML("Shed"));
}

static void test_save_as_rejects_used_directory(void)
{
    write_mod();
    g_autoptr(BnWorkspace) workspace = open_edited_workspace("mod");
    bn_test_write_file("used/ships/hut.xml", "theirs");
    g_autoptr(GError) error = NULL;
    g_assert_false(bn_pack_save_as(workspace, bn_test_get_path("used"), NULL, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS);
    g_assert_false(bn_pack_save_as(workspace, bn_test_get_path("mod/inner"), NULL, NULL));
    g_assert_cmpstr(bn_test_read_file("used/ships/hut.xml"), ==, "theirs");
    g_assert_cmpuint(count_modified_documents(workspace), ==, 1);
}

static void test_zip_edits_go_to_copy_or_to_source_directory(void)
{
    write_mod();
    bn_assert_run(bn_test_run_cli("pack", "mod", "-o", "shipped.zip", NULL), 0, "");
    g_autoptr(BnWorkspace) workspace = open_edited_workspace("shipped.zip");
    save_pack_as(workspace, "unpacked");
    g_assert_cmpstr(bn_test_read_file("unpacked/ships/hut.xml"), ==, SHIP_XML("Mine"));
    g_assert_cmpstr(bn_test_read_file("unpacked/README"), ==, "Read me");
    set_attribute(workspace, "ships/hut.xml", "name", "Second");
    save_into_pack(workspace, "mod", "");
    g_assert_cmpstr(bn_test_read_file("mod/ships/hut.xml"), ==, SHIP_XML("Second"));
}

static void test_moved_pack_takes_rename_and_manifest_edit(void)
{
    write_mod();
    g_autoptr(BnWorkspace) workspace = open_edited_workspace("mod");
    BnDocument *renamed;
    g_assert_null(
        bn_file_rename(workspace, find_document(workspace, "ships/shed.xml"), "barn", &renamed));
    set_attribute(workspace, "pack.xml", "id", "new-id");
    bn_test_run_shell("mv mod moved");
    save_into_pack(workspace, "moved", "");
    g_assert_cmpuint(count_modified_documents(workspace), ==, 0);
    g_assert_cmpstr(bn_test_read_file("moved/ships/barn.xml"), ==, SHIP_XML("Shed"));
    g_assert_false(bn_test_file_exists("moved/ships/shed.xml"));
    bn_assert_contains(bn_test_read_file("moved/pack.xml"), "id='new-id'");
}

static void test_unrelated_pack_keeps_backup_and_gets_map_files(void)
{
    write_mod();
    write_map();
    bn_test_write_pack("other", "1", DEPENDS_ON_BASE);
    bn_test_write_file("other/ships/hut.xml", "<not well formed");
    g_autoptr(BnWorkspace) workspace = open_edited_workspace("mod");
    set_attribute(workspace, "maps/field.tmx", "class", "edited");
    set_attribute(workspace, "pack.xml", "version", "2");
    save_into_pack(workspace, "other", "ships/hut.xml");
    g_assert_cmpstr(bn_test_read_file("other/ships/hut.xml"), ==, SHIP_XML("Mine"));
    g_assert_cmpstr(bn_test_read_file("other/ships/hut.xml.1.orig"), ==, "<not well formed");
    g_assert_cmpstr(bn_test_read_file("other/maps/tile.svg"), ==, IMAGE_SVG);
    bn_assert_contains(bn_test_read_file("other/pack.xml"), "id='other' version='1'");
    g_assert_cmpuint(count_modified_documents(workspace), ==, 1);
    g_assert_true(bn_document_is_modified(find_document(workspace, "pack.xml")));
}

static void test_commit_rejects_file_changed_after_preparation(void)
{
    write_mod();
    bn_test_run_shell("cp -a mod copy");
    g_autoptr(BnWorkspace) workspace = open_edited_workspace("mod");
    g_autoptr(BnTransfer) transfer = prepare_transfer(workspace, "copy", "");
    bn_test_write_file("copy/ships/hut.xml", SHIP_XML("Theirs"));
    g_autoptr(GError) error = NULL;
    g_assert_false(bn_transfer_commit(transfer, BN_DELETE_TO_TRASH_ONLY, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
    g_assert_cmpstr(bn_test_read_file("copy/ships/hut.xml"), ==, SHIP_XML("Theirs"));
    g_assert_cmpuint(count_modified_documents(workspace), ==, 1);
}

static void test_dependent_pack_takes_only_edited_fields(void)
{
    write_mod();
    bn_test_write_pack("add-on", "1", "<depends pack='mod'/>");
    bn_test_write_stats("add-on", "<armour id='cork' override='true' piercing='5' blast='6'/>"
                                  "<armour id='felt' parent='cork'/>");
    g_autoptr(BnWorkspace) workspace = open_edited_workspace("mod");
    set_stat(workspace, BN_KIND_ARMOUR, "cork", "blast", "9");
    save_into_pack(workspace, "add-on", "armour 'cork', blast: 6 → 9");
    g_autoptr(BnWorkspace) add_on = bn_test_open_workspace("add-on");
    g_assert_cmpstr(bn_test_get_stat(add_on, BN_KIND_ARMOUR, "felt", "blast"), ==, "9");
    g_assert_cmpstr(bn_test_get_stat(add_on, BN_KIND_ARMOUR, "felt", "piercing"), ==, "5");
    bn_assert_contains(bn_test_read_file("add-on/pack.xml"), "<override file=\"ships/hut.xml\"/>");
}

static void test_saved_scene_edits_go_to_pack_or_to_copy(void)
{
    write_mod();
    bn_assert_run(bn_test_run_cli("record", bn_test_get_bundled_path("scenes/skirmish.xml"), "-o",
                                  "mod/moment.xml", NULL),
                  0, "");
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace("mod/moment.xml");
    set_stat(workspace, BN_KIND_WEAPON, "cannon", "range", "33");
    save_into_pack(workspace, "mod", "");
    g_autoptr(BnWorkspace) mod = bn_test_open_workspace("mod");
    g_assert_cmpstr(bn_test_get_stat(mod, BN_KIND_WEAPON, "cannon", "range"), ==, "33");
    g_assert_nonnull(bn_test_get_stat(mod, BN_KIND_ARMOUR, "cork", "blast"));
    save_pack_as(workspace, "copy");
    g_assert_cmpstr(bn_test_get_scene_hash("copy/scenes/moment.xml"), ==,
                    bn_test_get_scene_hash("mod/moment.xml"));
}

void add_pack_transfer_tests(void)
{
    BN_ADD_TEST(test_locate_follows_rename_trash_and_deletion);
    BN_ADD_TEST(test_save_as_copies_whole_pack_and_leaves_original);
    BN_ADD_TEST(test_save_as_takes_files_from_moved_directory);
    BN_ADD_TEST(test_save_as_recreates_deleted_pack_from_loaded_documents);
    BN_ADD_TEST(test_save_as_rejects_used_directory);
    BN_ADD_TEST(test_zip_edits_go_to_copy_or_to_source_directory);
    BN_ADD_TEST(test_moved_pack_takes_rename_and_manifest_edit);
    BN_ADD_TEST(test_unrelated_pack_keeps_backup_and_gets_map_files);
    BN_ADD_TEST(test_commit_rejects_file_changed_after_preparation);
    BN_ADD_TEST(test_dependent_pack_takes_only_edited_fields);
    BN_ADD_TEST(test_saved_scene_edits_go_to_pack_or_to_copy);
}
