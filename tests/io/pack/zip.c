/* Exporting packs, and opening untrusted zip archives. */
#include "suites.h"
#include "support/shell.h"

#include "config.h"
#include "support/support.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define EXAMPLE BN_SOURCE_DIR "/data/example-mod"
#define MANIFEST "<pack format='1' id='odd' version='1'/>"
#define EMPTY_TILESET "<tileset name='t' tilewidth='8' tileheight='8' tilecount='0' columns='0'/>"
#define COMPOSED_NAME "Br\u00fccke.tsx"
#define DECOMPOSED_NAME "Bru\u0308cke.tsx"
#define MAP_WITH(tileset)                                                                          \
    "<map orientation='orthogonal' width='1' height='1' tilewidth='8' tileheight='8'><tileset "    \
    "firstgid='1' source='" tileset "'/></map>"

static BnTestRun export_pack(const char *option, const char *value)
{
    return bn_test_run_cli("pack", "mod", "-o", "mod.zip", option, value, NULL);
}

static const char *read_zip_entry(const char *relative)
{
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace("mod.zip");
    g_autofree char *path = bn_workspace_find(workspace, relative);
    g_autoptr(GBytes) bytes = path ? bn_workspace_read(workspace, path, NULL) : NULL;
    char *text = bytes ? g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) : NULL;
    g_test_queue_free(text);
    return text;
}

static void test_example_mod_installs_with_same_hashes(void)
{
    bn_assert_run(bn_test_run_cli("pack", EXAMPLE, "-o", "mod.zip", NULL), 0,
                  "sets troop-range of the weapon 'flak' to 20");
    const BnTestRun installed = bn_test_run_cli("install", "mod.zip", NULL);
    g_assert_cmpint(g_remove(bn_test_get_path("mod.zip")), ==, 0);
    g_autofree char *scene =
        g_strdup_printf("%.*s/scenes/rookery.xml", (int)strlen(installed.out) - 1, installed.out);
    g_assert_true(g_str_has_prefix(scene, g_get_user_data_dir()));
    g_assert_cmpstr(bn_test_get_scene_hash(scene), ==,
                    bn_test_get_scene_hash(EXAMPLE "/scenes/rookery.xml"));

    bn_test_write_pack("top", "1", "<depends pack='example-mod'/>");
    g_autoptr(BnWorkspace) workspace = bn_test_open_workspace("top");
    g_assert_cmpstr(bn_test_get_stat(workspace, BN_KIND_TROOP, "ornithopter", "weapon"), ==,
                    "fire-dart");
}

static void test_export_is_reproducible(void)
{
    static const char *const script =
        "cp -r \"$SOURCE_DIR/data/example-mod\" mod && echo '<svg/>' > mod/art/é.svg && TZ=UTC0 "
        "\"$CLI\" pack mod -o a.zip &&"
        "chmod -R g+w mod && touch -d 2001-02-03 mod/pack.xml && touch mod/.swap mod/notes.txt && "
        "mv mod moved &&"
        "TZ=XYZ-13 LC_ALL=C \"$CLI\" pack moved -o b.zip && cmp a.zip b.zip";

    bn_assert_run(bn_test_spawn_shell(script), 0, "");
}

static void test_export_includes_external_files_only_when_allowed(void)
{
    bn_test_write_pack("mod", "1", "");
    bn_test_write_file("mod/maps/field.tmx", MAP_WITH("../../external/rock.tsx"));
    bn_test_write_file("external/rock.tsx",
                       "<tileset name='rock' tilewidth='8' tileheight='8' tilecount='1' "
                       "columns='1'><image source='in/rock.svg' width='8' height='8'/></tileset>");
    bn_test_write_file("external/in/rock.svg",
                       "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'/>");
    bn_assert_run(export_pack(NULL, NULL), 1, "external/rock.tsx', which is outside it");
    g_assert_false(bn_test_file_exists("mod.zip"));
    bn_assert_run(export_pack("--include", "external"), 0, "");
    bn_assert_contains(read_zip_entry("maps/field.tmx"), "source='../included/rock.tsx'");
    bn_assert_contains(read_zip_entry("included/rock.tsx"), "source='rock.svg'");
    bn_assert_contains(bn_test_read_file("mod/maps/field.tmx"), "../../external/rock.tsx");
    bn_assert_run(bn_test_run_cli("check", "mod.zip", NULL), 0, "errors: 0");

    bn_test_write_file("mod/art/own.svg", "<svg/>");
    g_assert_cmpint(symlink(bn_test_write_file("private/key", "secret"),
                            bn_test_get_path("mod/art/innocent.svg")),
                    ==, 0);
    bn_assert_run(export_pack("--include", "external"), 1, "private/key', which is outside it");
}

static void test_export_reports_missing_and_nonportable_files(void)
{
    bn_test_write_pack("mod", "1", "");
    bn_test_write_file("mod/maps/field.tmx", MAP_WITH("gone.tsx"));
    static const char *const names[] = {"mod/art/Gun.svg", "mod/art/gun.svg", "mod/art/aux.svg",
                                        "mod/art/why?.svg"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        bn_test_write_file(names[i], "<svg/>");
    const BnTestRun run = export_pack(NULL, NULL);
    bn_assert_run(run, 1, "refers to 'gone.tsx', which is missing");
    bn_assert_run(run, 1, "gun.svg:1: error: on Windows this name is the same as 'art/Gun.svg'");
    bn_assert_run(run, 1, "aux.svg:1: error: Windows cannot hold");
    bn_assert_run(run, 1, "why?.svg:1: error: Windows cannot hold");
}

static void add_entry(struct archive *zip, const char *name, mode_t type, const void *data,
                      size_t size)
{
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname(entry, name);
    archive_entry_set_mode(entry, type | 0644);
    archive_entry_set_symlink(entry, type == AE_IFLNK ? "/etc/hostname" : NULL);
    archive_entry_set_size(entry, (la_int64_t)size);
    g_assert_cmpint(archive_write_header(zip, entry), ==, ARCHIVE_OK);
    archive_write_data(zip, data, size);
    archive_entry_free(entry);
}

/* A manifest, and one more entry of `size` zeros. */
static void write_zip(const char *manifest, const char *name, mode_t type, size_t size)
{
    g_autofree char *zeros = g_malloc0(size + 1);
    struct archive *zip = archive_write_new();
    archive_write_set_format_zip(zip);
    g_assert_cmpint(archive_write_open_filename(zip, bn_test_get_path("mod.zip")), ==, ARCHIVE_OK);
    add_entry(zip, manifest, AE_IFREG, MANIFEST, strlen(MANIFEST));
    add_entry(zip, name, type, zeros, size);
    archive_write_free(zip);
}

static void test_unsafe_archive_is_rejected_and_not_installed(void)
{
    static const struct {
        const char *name;
        mode_t type;
        size_t size;
        const char *message;
    } cases[] = {
        {"../escape.xml", AE_IFREG, 1, "leaves the archive"},
        {"/tmp/escape.xml", AE_IFREG, 1, "leaves the archive"},
        {"art/../../escape", AE_IFREG, 1, "leaves the archive"},
        {"art/link.svg", AE_IFLNK, 0, "is a link"},
        {"pack.xml", AE_IFREG, 1, "holds 'pack.xml' twice"},
        {"art/vast.png", AE_IFREG, 70 << 20, "over 100 times its size"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        write_zip("pack.xml", cases[i].name, cases[i].type, cases[i].size);
        bn_assert_run(bn_test_run_cli("check", "mod.zip", NULL), 1, cases[i].message);
        bn_assert_run(bn_test_run_cli("install", "mod.zip", NULL), 1, cases[i].message);
    }
    bn_test_write_file("mod.zip", "PK\3\4 cut short");
    bn_assert_run(bn_test_run_cli("install", "mod.zip", NULL), 1, "not a whole zip archive");
    g_autofree char *installed = g_build_filename(g_get_user_data_dir(), "ballonet", NULL);
    g_assert_false(g_file_test(installed, G_FILE_TEST_EXISTS));
}

static void test_archive_with_top_level_directory_opens(void)
{
    write_zip("odd/pack.xml", "__MACOSX/odd/._pack.xml", AE_IFREG, 4);
    bn_assert_run(bn_test_run_cli("check", "mod.zip", NULL), 0, "errors: 0");
}

/* A pack whose map refers to `reference`, and whose tileset has the bytes `name` for a name, with
 * no flag that says they are UTF-8. */
static void write_zip_with_tileset(const char *name, const char *reference)
{
    g_autofree char *map = g_strdup_printf(MAP_WITH("%s"), reference);
    g_autofree char *path = g_strconcat("maps/", name, NULL);
    struct archive *zip = archive_write_new();
    archive_write_set_format_zip(zip);
    g_assert_cmpint(archive_write_open_filename(zip, bn_test_get_path("mod.zip")), ==, ARCHIVE_OK);
    add_entry(zip, "pack.xml", AE_IFREG, MANIFEST, strlen(MANIFEST));
    add_entry(zip, "maps/field.tmx", AE_IFREG, map, strlen(map));
    add_entry(zip, path, AE_IFREG, EMPTY_TILESET, strlen(EMPTY_TILESET));
    archive_write_free(zip);
}

static void assert_zip_passes_check_in_each_locale(void)
{
    static const char *const locales[] = {"LC_ALL=C", "LC_ALL=C.UTF-8"};
    for (size_t i = 0; i < G_N_ELEMENTS(locales); i++) {
        bn_assert_run(bn_test_spawn_program((const char *[]){"env", locales[i], bn_test_cli_path,
                                                             "check", "mod.zip", NULL}),
                      0, "errors: 0");
        bn_assert_run(
            bn_test_spawn_program((const char *[]){"env", locales[i], bn_test_cli_path, "pack",
                                                   "mod.zip", "-o", "again.zip", NULL}),
            0, "");
    }
}

static void test_references_resolve_in_any_name_encoding(void)
{
    static const char *const names[] = {"Br\x81"
                                        "cke.tsx",
                                        COMPOSED_NAME, DECOMPOSED_NAME};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        write_zip_with_tileset(names[i], COMPOSED_NAME);
        assert_zip_passes_check_in_each_locale();
        write_zip_with_tileset(names[i], DECOMPOSED_NAME);
        assert_zip_passes_check_in_each_locale();
    }
}

static void test_export_with_decomposed_names_opens(void)
{
    bn_test_write_pack("mod", "1", "");
    bn_test_write_file("mod/maps/field.tmx", MAP_WITH(DECOMPOSED_NAME));
    bn_test_write_file("mod/maps/" DECOMPOSED_NAME, EMPTY_TILESET);
    bn_assert_run(export_pack(NULL, NULL), 0, "");
    assert_zip_passes_check_in_each_locale();
    g_assert_cmpstr(read_zip_entry("maps/" DECOMPOSED_NAME), ==, EMPTY_TILESET);
}

void add_pack_zip_tests(void)
{
    BN_ADD_TEST(test_example_mod_installs_with_same_hashes);
    BN_ADD_TEST(test_export_is_reproducible);
    BN_ADD_TEST(test_export_includes_external_files_only_when_allowed);
    BN_ADD_TEST(test_export_reports_missing_and_nonportable_files);
    BN_ADD_TEST(test_unsafe_archive_is_rejected_and_not_installed);
    BN_ADD_TEST(test_archive_with_top_level_directory_opens);
    BN_ADD_TEST(test_references_resolve_in_any_name_encoding);
    BN_ADD_TEST(test_export_with_decomposed_names_opens);
}
