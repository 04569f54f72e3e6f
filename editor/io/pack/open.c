#include "io/pack/open.h"

#include "io/pack/saved-scene.h"
#include "io/pack/store.h"
#include "io/pack/zip.h"
#include "model/pack/manifest.h"
#include "model/schema/record.h"

#include <glib/gi18n.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    BnWorkspace *workspace;
    const char *const *pack_path;
    BnProblems *problems;
    GPtrArray *chain; /* The ids of the packs being opened, from the first down. */
} Opener;

char *bn_dup_installed_packs_directory(void)
{
    return g_build_filename(g_get_user_data_dir(), "ballonet", "packs", NULL);
}

bool bn_is_zip(const char *path)
{
    const char *suffix = strrchr(path, '.');
    return suffix && g_ascii_strcasecmp(suffix, ".zip") == 0 &&
           g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

static bool has_manifest(const char *directory)
{
    g_autofree char *manifest = g_build_filename(directory, "pack.xml", NULL);
    return g_file_test(manifest, G_FILE_TEST_EXISTS);
}

static const BnNode *get_manifest_root(BnWorkspace *workspace, const char *directory)
{
    g_autofree char *path = g_build_filename(directory, "pack.xml", NULL);
    BnDocument *manifest = bn_workspace_get_document(workspace, path, NULL);
    return manifest ? bn_document_get_root(manifest) : NULL;
}

/* Returns `location` if it is a pack, and otherwise the packs directly in it, in byte order. */
static GList *list_pack_locations(const char *location)
{
    g_autofree char *absolute = g_canonicalize_filename(location, NULL);
    if (bn_is_zip(absolute) || has_manifest(absolute))
        return g_list_append(NULL, g_steal_pointer(&absolute));
    g_autoptr(GDir) entries = g_dir_open(absolute, 0, NULL);
    GList *locations = NULL;
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(absolute, name, NULL);
        if (name[0] != '.' && (bn_is_zip(path) || has_manifest(path)))
            locations =
                g_list_insert_sorted(locations, g_steal_pointer(&path), (GCompareFunc)strcmp);
    }
    return locations;
}

/* The best pack so far for a <depends>. */
typedef struct {
    char *location;
    char *version; /* NULL while the pack has the id but a version out of range. */
} Candidate;

static void compare_candidate(const char *location, const BnNode *depends, Candidate *best)
{
    /* A temporary workspace keeps unrelated packs out of the real one. */
    g_autoptr(BnWorkspace) probe = bn_workspace_new(bn_store_new());
    g_autofree char *directory = bn_is_zip(location)
                                     ? bn_zip_mount(bn_workspace_get_store(probe), location, NULL)
                                     : g_strdup(location);
    const BnNode *manifest = directory ? get_manifest_root(probe, directory) : NULL;
    g_autofree char *id = bn_record_dup_word(manifest, "id");
    g_autofree char *expected_id = bn_record_dup_word(depends, "pack");
    if (g_strcmp0(id, expected_id) != 0)
        return;
    const char *version =
        bn_dependency_accepts(depends, manifest) ? bn_node_get(manifest, "version") : NULL;
    if (best->location &&
        (!version || (best->version && !bn_version_is_older(best->version, version))))
        return;
    g_free(best->location);
    g_free(best->version);
    *best = (Candidate){g_strdup(location), g_strdup(version)};
}

/* Returns the location of the newest version in range, from the first search location that has
 * one. Falls back to any pack with the id, and then to NULL. */
static char *find_dependency(const Opener *opener, const BnNode *depends, const char *dependant)
{
    g_autofree char *parent_directory = g_path_get_dirname(dependant);
    g_autofree char *installed = bn_dup_installed_packs_directory();
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    if (opener->pack_path)
        g_strv_builder_addv(builder, (const char **)opener->pack_path);
    g_strv_builder_add_many(builder, parent_directory, installed, bn_get_bundled_pack_path(), NULL);
    g_auto(GStrv) search_locations = g_strv_builder_end(builder);

    Candidate best = {NULL, NULL};
    for (char **location = search_locations; *location && !best.version; location++) {
        GList *packs = list_pack_locations(*location);
        for (const GList *pack = packs; pack; pack = pack->next)
            compare_candidate(pack->data, depends, &best);
        g_list_free_full(packs, g_free);
    }
    g_free(best.version);
    return best.location;
}

static bool add_pack(const Opener *opener, const char *location);

static void add_dependency(const Opener *opener, const BnNode *depends, const char *dependant)
{
    g_autofree char *id = bn_record_dup_word(depends, "pack");
    if (!id)
        return;
    if (g_ptr_array_find_with_equal_func(opener->chain, id, g_str_equal, NULL)) {
        g_autofree char *chain = g_strjoinv(" -> ", (char **)opener->chain->pdata);
        bn_problems_add(opener->problems, BN_ERROR, depends, "pack",
                        _("the packs depend on each other in a cycle, %s -> %s; remove one link"),
                        chain, id);
        return;
    }
    if (!bn_dependency_find_pack(opener->workspace, depends)) {
        g_autofree char *location = find_dependency(opener, depends, dependant);
        if (location)
            add_pack(opener, location);
    }
    bn_dependency_check(depends, bn_dependency_find_pack(opener->workspace, depends),
                        opener->problems);
}

/* Adds the pack at `location` after its dependencies. */
static bool add_pack(const Opener *opener, const char *location)
{
    g_autofree char *directory =
        bn_is_zip(location)
            ? bn_zip_mount(bn_workspace_get_store(opener->workspace), location, opener->problems)
            : g_strdup(location);
    if (!directory)
        return false;
    const BnNode *manifest = get_manifest_root(opener->workspace, directory);
    g_autofree char *id = bn_record_dup_word(manifest, "id");
    g_ptr_array_add(opener->chain, id ? id : "");
    BN_FOR_EACH_CHILD (depends, manifest, "depends")
        add_dependency(opener, depends, location);
    g_ptr_array_remove_index(opener->chain, opener->chain->len - 1);
    bn_workspace_add_pack(opener->workspace, directory, opener->problems);
    return true;
}

/* Returns the location of the pack that is or contains `path`, or NULL. */
static char *find_enclosing_pack(const char *path)
{
    char *location = g_strdup(path);
    while (!bn_is_zip(location) && !has_manifest(location)) {
        g_autofree char *child = location;
        if (g_str_equal(child, "/"))
            return NULL;
        location = g_path_get_dirname(child);
    }
    return location;
}

char *bn_pack_dup_location(const BnPack *pack)
{
    char *location = find_enclosing_pack(pack->directory);
    return location ? location : g_strdup(pack->directory);
}

BnWorkspace *bn_open_workspace(const char *path, const char *const *pack_path, char **file,
                               BnProblems *problems)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    g_autofree char *location = find_enclosing_pack(absolute);
    const bool is_directory = g_file_test(absolute, G_FILE_TEST_IS_DIR);
    if (is_directory && !location) {
        bn_problems_add_at(
            problems, BN_ERROR, absolute, 0,
            _("the directory has no pack.xml; start a pack with 'ballonet-cli new'"));
        return NULL;
    }
    g_autoptr(BnWorkspace) workspace = bn_workspace_new(bn_store_new());
    if (!is_directory && !bn_is_zip(absolute) &&
        bn_saved_scene_mount(workspace, absolute, problems)) {
        if (file)
            *file = g_steal_pointer(&absolute);
        return g_steal_pointer(&workspace);
    }
    g_autoptr(GPtrArray) chain = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    const Opener opener = {workspace, pack_path, problems, chain};
    if (!add_pack(&opener, location ? location : bn_get_bundled_pack_path()))
        return NULL;

    const bool is_file = !is_directory && g_strcmp0(location, absolute) != 0;
    if (is_file && !bn_workspace_exists(workspace, absolute)) {
        bn_problems_add_at(problems, BN_ERROR, absolute, 0, _("there is no such file"));
        return NULL;
    }
    if (file)
        *file = is_file ? g_steal_pointer(&absolute) : NULL;
    return g_steal_pointer(&workspace);
}

static bool is_path_within_location(const char *real, const char *location)
{
    g_autofree char *resolved = realpath(location, NULL);
    const size_t length = resolved ? strlen(resolved) : 0;
    return resolved && g_str_has_prefix(real, resolved) &&
           (length == 1 || real[length] == '/' || !real[length]);
}

char *bn_resolve_external_path(BnWorkspace *workspace, const char *path, const char *const *allowed)
{
    /* With no real path, it is unsaved or inside a container. */
    g_autofree char *real = realpath(path, NULL);
    bool is_inside = !real;
    for (int i = 0; !is_inside && i < bn_workspace_get_pack_count(workspace); i++)
        is_inside = is_path_within_location(real, bn_workspace_get_pack(workspace, i)->directory);
    for (; !is_inside && allowed && *allowed; allowed++)
        is_inside = is_path_within_location(real, *allowed);
    return is_inside ? NULL : g_steal_pointer(&real);
}
