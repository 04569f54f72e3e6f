#include "io/editing/draft-recovery.h"

#include "io/pack/pack-location.h"
#include "io/pack/store.h"
#include "io/storage/files.h"
#include "model/document/file-path.h"
#include "model/pack/contents.h"
#include "model/pack/manifest.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

/* The groups of the origin file. The second maps an escaped relative path to a fingerprint. */
#define PACK_GROUP "pack"
#define FILES_GROUP "files"

typedef struct {
    char *directory;
    int lock;
} Session;

static void free_session(gpointer data)
{
    Session *session = data;
    bn_draft_remove_empty_session(session->directory);
    close(session->lock);
    g_free(session->directory);
    g_free(session);
}

/* Returns a string that survives a rename of `path` and differs for a copy. Inode numbers are
 * reused, so it needs the creation time, and is NULL on a file system that has none. */
static char *get_file_identity(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, "unix::inode,time::*", G_FILE_QUERY_INFO_NONE, NULL, NULL);
    if (!info || !g_file_info_has_attribute(info, G_FILE_ATTRIBUTE_TIME_CREATED))
        return NULL;
    return g_strdup_printf(
        "%" G_GUINT64_FORMAT " %" G_GUINT64_FORMAT ".%06u",
        g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_UNIX_INODE),
        g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_TIME_CREATED),
        g_file_info_get_attribute_uint32(info, G_FILE_ATTRIBUTE_TIME_CREATED_USEC));
}

static void record_file(GKeyFile *origin, const char *pack_path, const char *path,
                        uint64_t fingerprint)
{
    const char *relative = bn_path_get_suffix_below(path, pack_path);
    if (!fingerprint || !relative)
        return;
    g_autofree char *key = g_uri_escape_string(relative, "/", FALSE);
    g_key_file_set_uint64(origin, FILES_GROUP, key, fingerprint);
}

GBytes *bn_recovery_describe_pack(BnWorkspace *workspace)
{
    const BnPack *pack = bn_workspace_get_own_pack(workspace);
    /* The identity and the id are those of the pack as it was opened or last saved, and so stay
     * when its directory is gone or its manifest has unsaved edits. */
    BnWorkspaceCaches *caches = bn_workspace_get_caches(workspace);
    if (!caches->draft_origin)
        caches->draft_origin = g_key_file_new();
    GKeyFile *origin = caches->draft_origin;
    g_autofree char *identity = get_file_identity(pack->directory);
    g_autofree char *uri = g_filename_to_uri(pack->directory, NULL, NULL);
    g_key_file_set_string(origin, PACK_GROUP, "uri", uri);
    if (identity)
        g_key_file_set_string(origin, PACK_GROUP, "identity", identity);
    if (*bn_pack_get_id(pack) && !bn_document_is_modified(pack->manifest))
        g_key_file_set_string(origin, PACK_GROUP, "id", bn_pack_get_id(pack));
    g_key_file_remove_group(origin, FILES_GROUP, NULL);
    g_autoptr(GPtrArray) documents = bn_workspace_list_documents(workspace);
    for (guint i = 0; i < documents->len; i++)
        record_file(origin, pack->directory, bn_document_get_path(documents->pdata[i]),
                    bn_document_get_fingerprint(documents->pdata[i]));
    size_t size;
    char *text = g_key_file_to_data(origin, &size, NULL);
    return g_bytes_new_take(text, size);
}

/* Whether more than half of the files that `origin` records are unchanged in the own pack. */
static bool has_same_files(BnWorkspace *workspace, GKeyFile *origin)
{
    size_t file_count = 0;
    size_t match_count = 0;
    g_auto(GStrv) keys = g_key_file_get_keys(origin, FILES_GROUP, &file_count, NULL);
    for (size_t i = 0; i < file_count && 2 * match_count <= file_count; i++) {
        g_autofree char *relative = g_uri_unescape_string(keys[i], NULL);
        g_autofree char *path =
            g_build_filename(bn_workspace_get_own_pack(workspace)->directory, relative, NULL);
        g_autoptr(GBytes) bytes = bn_workspace_read(workspace, path, NULL);
        match_count += bn_compute_fingerprint(bytes) ==
                       g_key_file_get_uint64(origin, FILES_GROUP, keys[i], NULL);
    }
    return 2 * match_count > file_count;
}

/* Whether `pack_path` holds no pack, or one whose id is not `id`, which may be NULL. */
static bool is_pack_missing(const char *pack_path, const char *id)
{
    g_autofree char *manifest_path = g_build_filename(pack_path, "pack.xml", NULL);
    /* An existing zip or saved scene gives ENOTDIR. */
    if (g_access(manifest_path, F_OK) != 0)
        return errno == ENOENT;
    g_autoptr(BnWorkspace) probe = bn_workspace_new(bn_store_new());
    bn_workspace_add_pack(probe, pack_path, NULL);
    const char *current_id = bn_pack_get_id(bn_workspace_get_own_pack(probe));
    return id && *current_id && !g_str_equal(id, current_id);
}

/* Whether the own pack is the one that was at `origin_path` when `origin` was recorded. */
static bool is_same_pack(BnWorkspace *workspace, const char *origin_path, GKeyFile *origin)
{
    const BnPack *pack = bn_workspace_get_own_pack(workspace);
    g_autofree char *identity = get_file_identity(pack->directory);
    g_autofree char *origin_identity = g_key_file_get_string(origin, PACK_GROUP, "identity", NULL);
    if (identity && g_strcmp0(identity, origin_identity) == 0)
        return true;
    g_autofree char *id = g_key_file_get_string(origin, PACK_GROUP, "id", NULL);
    const bool id_matches = !id || !*bn_pack_get_id(pack) || g_str_equal(id, bn_pack_get_id(pack));
    if (g_str_equal(origin_path, pack->directory))
        return id_matches || has_same_files(workspace, origin);
    /* A move to another file system changes the identity. Ids such as "my-pack" are common. */
    return id_matches && is_pack_missing(origin_path, id) && has_same_files(workspace, origin);
}

/* Returns `path` or the ancestor of it whose drafts are in `pack_directory`, or NULL. */
static char *find_origin_path(const char *path, const char *pack_directory)
{
    g_autofree char *candidate = g_strdup(path);
    for (char *end = strchr(candidate, '\0'); end; end = strrchr(candidate, '/')) {
        *end = '\0';
        g_autofree char *directory = bn_draft_get_pack_directory(candidate);
        if (g_str_equal(directory, pack_directory))
            return g_steal_pointer(&candidate);
    }
    return NULL;
}

/* Gives `draft` the path that its file has now that the pack has moved from `origin_path`. */
static void relocate_draft(BnDraft *draft, const char *origin_path, const char *pack_path)
{
    g_autofree char *moved = bn_pack_relocate_path(draft->path, origin_path, pack_path);
    /* A file outside the pack has moved only if a common ancestor has. */
    if (bn_path_get_suffix_below(draft->path, origin_path) ||
        g_str_equal(draft->path, origin_path) ||
        (!g_file_test(draft->path, G_FILE_TEST_EXISTS) && g_file_test(moved, G_FILE_TEST_EXISTS))) {
        g_free(draft->path);
        draft->path = g_steal_pointer(&moved);
    }
}

static BnRecovery *create_recovery(void)
{
    BnRecovery *recovery = g_new(BnRecovery, 1);
    *recovery = (BnRecovery){g_ptr_array_new_with_free_func((GDestroyNotify)bn_draft_free),
                             g_ptr_array_new_with_free_func(g_free),
                             g_ptr_array_new_with_free_func(free_session)};
    return recovery;
}

static void read_drafts(const char *session_directory, BnRecovery *recovery)
{
    g_autoptr(GDir) entries = g_dir_open(session_directory, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *file = g_build_filename(session_directory, name, NULL);
        BnDraft *draft = name[0] == '.' ? NULL : bn_draft_read(file);
        if (!draft)
            continue;
        g_ptr_array_add(recovery->drafts, draft);
        g_ptr_array_add(recovery->files, g_steal_pointer(&file));
    }
}

/* For a session with no origin file: fills `origin` from its drafts, and returns the pack's path.
 */
static char *infer_origin(BnWorkspace *workspace, const char *session_directory, GKeyFile *origin)
{
    g_autofree char *pack_directory = g_path_get_dirname(session_directory);
    BnRecovery *session = create_recovery();
    read_drafts(session_directory, session);
    char *origin_path =
        find_origin_path(bn_workspace_get_own_pack(workspace)->directory, pack_directory);
    for (guint i = 0; i < session->drafts->len; i++) {
        const BnDraft *draft = session->drafts->pdata[i];
        if (origin_path || (origin_path = find_origin_path(draft->path, pack_directory)))
            record_file(origin, origin_path, draft->path, draft->fingerprint);
    }
    bn_recovery_free(session);
    return origin_path;
}

/* Returns the path that the own pack had in the session, or NULL if that was another pack's. */
static char *match_session(BnWorkspace *workspace, const char *session_directory)
{
    g_autofree char *origin_file = g_build_filename(session_directory, BN_DRAFT_ORIGIN_FILE, NULL);
    g_autoptr(GKeyFile) origin = g_key_file_new();
    g_key_file_load_from_file(origin, origin_file, G_KEY_FILE_NONE, NULL);
    g_autofree char *uri = g_key_file_get_string(origin, PACK_GROUP, "uri", NULL);
    g_autofree char *origin_path = uri ? g_filename_from_uri(uri, NULL, NULL)
                                       : infer_origin(workspace, session_directory, origin);
    return origin_path && is_same_pack(workspace, origin_path, origin)
               ? g_steal_pointer(&origin_path)
               : NULL;
}

/* `owners` maps the path of each draft found so far to its Session. */
static void add_session(BnRecovery *recovery, BnWorkspace *workspace, const char *directory,
                        GHashTable *owners)
{
    const int lock = bn_draft_lock_session(directory);
    if (lock < 0)
        return;
    Session *session = g_new(Session, 1);
    *session = (Session){g_strdup(directory), lock};
    g_autofree char *origin_path = match_session(workspace, directory);
    if (!origin_path) {
        free_session(session);
        return;
    }
    g_ptr_array_add(recovery->sessions, session);
    const guint first_index = recovery->drafts->len;
    read_drafts(directory, recovery);
    for (guint i = recovery->drafts->len; i-- > first_index;) {
        BnDraft *draft = recovery->drafts->pdata[i];
        relocate_draft(draft, origin_path, bn_workspace_get_own_pack(workspace)->directory);
        const Session *owner = g_hash_table_lookup(owners, draft->path);
        if (!owner) {
            g_hash_table_insert(owners, draft->path, session);
        } else if (owner != session) {
            /* A second editor's draft of the same file waits for the next start. */
            g_ptr_array_remove_index_fast(recovery->drafts, i);
            g_ptr_array_remove_index_fast(recovery->files, i);
        }
    }
}

BnRecovery *bn_recovery_find(BnWorkspace *workspace)
{
    BnRecovery *recovery = create_recovery();
    g_autoptr(GHashTable) owners = g_hash_table_new(g_str_hash, g_str_equal);
    g_autofree char *root = bn_draft_get_root_directory();
    g_autoptr(GDir) packs = g_dir_open(root, 0, NULL);
    for (const char *pack_name; packs && (pack_name = g_dir_read_name(packs));) {
        g_autofree char *pack_directory = g_build_filename(root, pack_name, NULL);
        g_autoptr(GDir) sessions = g_dir_open(pack_directory, 0, NULL);
        for (const char *name; sessions && (name = g_dir_read_name(sessions));) {
            g_autofree char *directory = g_build_filename(pack_directory, name, NULL);
            add_session(recovery, workspace, directory, owners);
        }
    }
    return recovery;
}

void bn_recovery_free(BnRecovery *recovery)
{
    g_ptr_array_unref(recovery->drafts);
    g_ptr_array_unref(recovery->files);
    g_ptr_array_unref(recovery->sessions);
    g_free(recovery);
}
