#include "fuzz.h"

#include "io/formats/format.h"
#include "io/pack/store.h"
#include "io/tables/stats.h"

#include <stdio.h>
#include <string.h>

static void mount_file(BnStore *store, const char *relative, const void *data, size_t size)
{
    g_autofree char *path = g_build_filename(BN_FUZZ_PACK, relative, NULL);
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    bn_store_mount(store, path, bytes);
}

BnWorkspace *bn_fuzz_create_workspace(const char *relative, const uint8_t *data, size_t size)
{
    static const char *const files[][2] = {
        {"pack.xml", "<pack format='1' id='fuzz' version='1'/>"},
        {"stats/own.xml", "<stats format='1'><weapon id='cannon'/><armour id='wood'/>"
                          "<troop id='sailor'/><module id='corridor'/>"
                          "<module id='cannon' parent='corridor' weapon='cannon'/></stats>"},
        {"ships/wren.xml", "<ship format='1'><module id='1' type='cannon'/></ship>"},
        {"maps/highlands.tmx", "<map orientation='orthogonal' width='200' height='99' "
                               "tilewidth='8' tileheight='8'><properties>"
                               "<property name='view' value='side'/></properties></map>"},
    };
    BnStore *store = bn_store_new();
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        mount_file(store, files[i][0], files[i][1], strlen(files[i][1]));
    mount_file(store, relative, data, size);
    BnWorkspace *workspace = bn_workspace_new(store);
    bn_workspace_add_pack(workspace, BN_FUZZ_PACK, NULL);
    return workspace;
}

const char *bn_fuzz_write_file(const char *name, const uint8_t *data, size_t size)
{
    static char *path;
    if (!path) {
        g_autofree char *directory = g_dir_make_tmp("ballonet-fuzz-XXXXXX", NULL);
        path = g_build_filename(directory, name, NULL);
    }
    /* G_FILE_SET_CONTENTS_NONE does not truncate an existing file in GLib 2.74. */
    remove(path);
    if (!g_file_set_contents_full(path, (const char *)data, (gssize)size, G_FILE_SET_CONTENTS_NONE,
                                  0600, NULL))
        g_error("cannot write %s", path);
    return path;
}

void bn_fuzz_check_saving(BnDocument *document)
{
    g_autoptr(GBytes) saved = bn_serialise_document(bn_document_get_top(document));
    g_autoptr(BnNode) reread = bn_parse_document(saved, bn_document_get_path(document), NULL);
    g_assert_nonnull(reread);
    g_autoptr(GBytes) saved_again = bn_serialise_document(reread);
    g_assert_true(g_bytes_equal(saved, saved_again));
}

void bn_fuzz_check_import(const char *name, GBytes *bytes)
{
    g_autoptr(BnWorkspace) workspace = bn_fuzz_create_workspace(name, NULL, 0);
    g_autoptr(BnProblems) problems = bn_problems_new();
    const BnSheetFile file = {name, bytes, BN_SHEET_DEFAULT_ENCODING};
    g_auto(GStrv) changes = bn_stats_import(workspace, BN_KIND_MODULE, &file, true, problems);
    g_assert_true((changes == NULL) == (bn_problems_get_error_count(problems) > 0));
    g_assert_cmpint(bn_history_get_step_count(bn_workspace_get_history(workspace)), <=,
                    changes ? 1 : 0);
    bn_fuzz_check_saving(bn_workspace_get_document(workspace, BN_FUZZ_PACK "/stats/own.xml", NULL));
    g_auto(GStrv) repeated =
        changes ? bn_stats_import(workspace, BN_KIND_MODULE, &file, true, problems) : NULL;
    g_assert_true(!repeated || !*repeated);
}
