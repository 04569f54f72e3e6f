#include "model/pack/workspace.h"

#include "model/document/file-path.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
    BnDocument *document; /* NULL if loading failed. */
    BnProblems *problems;
    BnRevision loaded_revision;  /* The revision that `problems` describes. */
    BnProblems *stored_problems; /* Why the file has become unreadable since it was loaded. */
} File;

struct _BnWorkspace {
    GObject parent_instance;
    BnStore *store;
    BnHistory *history;
    GPtrArray *packs;
    GHashTable *files; /* Path to File. */
    guint epoch;
    BnWorkspaceCaches caches;
};

G_DEFINE_FINAL_TYPE(BnWorkspace, bn_workspace, G_TYPE_OBJECT)

static guint changed_signal;

static void file_free(gpointer data)
{
    File *file = data;
    g_clear_pointer(&file->problems, bn_problems_free);
    g_clear_pointer(&file->stored_problems, bn_problems_free);
    g_clear_object(&file->document);
    g_free(file);
}

static void pack_free(gpointer data)
{
    BnPack *pack = data;
    g_free(pack->directory);
    g_free(pack);
}

static void clear_caches(BnWorkspaceCaches *caches)
{
    BN_CACHE_SLOT_CLEAR(caches->catalogue);
    BN_CACHE_SLOT_CLEAR(caches->art);
    BN_CACHE_SLOT_CLEAR(caches->images);
    BN_CACHE_SLOT_CLEAR(caches->pack_directory);
    g_clear_pointer(&caches->terrain_builders, g_hash_table_unref);
    g_clear_pointer(&caches->placeholder_tilesets, g_hash_table_unref);
    g_clear_pointer(&caches->draft_origin, g_key_file_unref);
}

static void bn_workspace_finalize(GObject *object)
{
    BnWorkspace *self = BN_WORKSPACE(object);
    g_object_unref(self->history);
    g_ptr_array_unref(self->packs);
    g_hash_table_unref(self->files);
    self->store->free(self->store);
    clear_caches(&self->caches);
    G_OBJECT_CLASS(bn_workspace_parent_class)->finalize(object);
}

static void bn_workspace_class_init(BnWorkspaceClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = bn_workspace_finalize;
    changed_signal = g_signal_new("changed", BN_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void bn_workspace_init(BnWorkspace *self)
{
    self->history = bn_history_new();
    self->packs = g_ptr_array_new_with_free_func(pack_free);
    self->files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, file_free);
    g_signal_connect_object(self->history, "changed", G_CALLBACK(bn_workspace_emit_changed), self,
                            G_CONNECT_SWAPPED);
}

BnWorkspace *bn_workspace_new(BnStore *store)
{
    BnWorkspace *self = g_object_new(BN_TYPE_WORKSPACE, NULL);
    self->store = store;
    return self;
}

BnStore *bn_workspace_get_store(BnWorkspace *self)
{
    return self->store;
}

BnHistory *bn_workspace_get_history(BnWorkspace *self)
{
    return self->history;
}

BnWorkspaceCaches *bn_workspace_get_caches(BnWorkspace *self)
{
    return &self->caches;
}

void bn_workspace_emit_changed(BnWorkspace *self, const BnChangeSet *changes)
{
    self->epoch++;
    g_autoptr(BnHistory) history = g_object_ref(self->history);
    bn_history_lock(history);
    g_signal_emit(self, changed_signal, 0, changes);
    bn_history_unlock(history);
}

guint bn_workspace_get_epoch(BnWorkspace *self)
{
    return self->epoch;
}

void bn_workspace_add_pack(BnWorkspace *self, const char *directory, BnProblems *problems)
{
    g_autofree char *path = g_build_filename(directory, "pack.xml", NULL);
    BnPack *pack = g_new(BnPack, 1);
    pack->directory = g_strdup(directory);
    pack->manifest = bn_workspace_get_document(self, path, problems);
    g_ptr_array_add(self->packs, pack);
    self->epoch++;
}

int bn_workspace_get_pack_count(BnWorkspace *self)
{
    return (int)self->packs->len;
}

const BnPack *bn_workspace_get_pack(BnWorkspace *self, int index)
{
    g_assert(index >= 0 && (guint)index < self->packs->len);
    return self->packs->pdata[index];
}

const BnPack *bn_workspace_find_pack(BnWorkspace *self, const char *path)
{
    const BnPack *nearest = NULL;
    for (guint i = 0; i < self->packs->len; i++) {
        const BnPack *pack = self->packs->pdata[i];
        if (bn_path_get_suffix_below(path, pack->directory) &&
            (!nearest || bn_path_get_suffix_below(pack->directory, nearest->directory)))
            nearest = pack;
    }
    return nearest;
}

const BnPack *bn_workspace_find_node_pack(BnWorkspace *self, const BnNode *node)
{
    BnDocument *document = bn_node_get_document(node);
    return document ? bn_workspace_find_pack(self, bn_document_get_path(document)) : NULL;
}

const char *bn_pack_get_relative_path(const BnPack *pack, const char *path)
{
    return path + strlen(pack->directory) + 1;
}

BnNode *bn_pack_get_root(const BnPack *pack)
{
    return pack->manifest ? bn_document_get_root(pack->manifest) : NULL;
}

BnDocument *bn_workspace_get_document(BnWorkspace *self, const char *path, BnProblems *problems)
{
    g_autofree char *canonical = g_canonicalize_filename(path, NULL);
    File *file = g_hash_table_lookup(self->files, canonical);
    if (!file) {
        file = g_new0(File, 1);
        file->problems = bn_problems_new();
        file->document = self->store->load(self->store, canonical, file->problems);
        file->loaded_revision = file->document ? bn_document_get_revision(file->document) : 0;
        g_hash_table_insert(self->files, g_strdup(canonical), file);
    }
    if (!file->document || bn_document_get_revision(file->document) == file->loaded_revision)
        bn_problems_add_all(problems, file->problems);
    if (file->document && !bn_document_get_root(file->document)) {
        bn_problems_add_at(problems, BN_ERROR, canonical, 0, _("the file has been deleted"));
        return NULL;
    }
    return file->document;
}

BnDocument *bn_workspace_create(BnWorkspace *self, const char *path, BnNode *root)
{
    g_autofree char *canonical = g_canonicalize_filename(path, NULL);
    bn_workspace_get_document(self, canonical, NULL);
    File *file = g_hash_table_lookup(self->files, canonical);
    /* The document starts empty, so that undo deletes the file again. */
    if (!file->document)
        file->document = bn_document_new(canonical, bn_node_new(BN_NODE_TOP, NULL));
    self->epoch++;
    bn_edit_replace_document(self->history, file->document, bn_node_wrap_in_top(root));
    return file->document;
}

/* Loads the file of `document` into `*stored`, which is NULL if the file does not exist. Returns
 * false if the file cannot be parsed. */
static bool load_stored_document(BnWorkspace *self, BnDocument *document, BnDocument **stored,
                                 BnProblems *problems)
{
    const char *path = bn_document_get_path(document);
    const bool exists = self->store->exists(self->store, path);
    g_autoptr(BnProblems) found = bn_problems_new();
    *stored = exists ? self->store->load(self->store, path, found) : NULL;
    bn_problems_add_all(problems, found);
    const bool is_broken = exists && !*stored;
    File *file = g_hash_table_lookup(self->files, path);
    if (file) {
        g_clear_pointer(&file->stored_problems, bn_problems_free);
        file->stored_problems = is_broken ? g_steal_pointer(&found) : NULL;
    }
    return !is_broken;
}

void bn_workspace_validate_stored_file(BnWorkspace *self, BnDocument *document)
{
    g_autoptr(BnDocument) stored = NULL;
    load_stored_document(self, document, &stored, NULL);
}

void bn_workspace_report_stored_problems(BnWorkspace *self, const char *path, BnProblems *problems)
{
    const File *file = g_hash_table_lookup(self->files, path);
    bn_problems_add_all(problems, file ? file->stored_problems : NULL);
}

bool bn_workspace_revert(BnWorkspace *self, BnDocument *document, BnProblems *problems)
{
    g_autoptr(BnDocument) stored = NULL;
    if (!load_stored_document(self, document, &stored, problems))
        return false;
    bn_history_begin(self->history, _("Reload from Disk"));
    bn_edit_replace_document(self->history, document,
                             stored ? bn_node_ref(bn_document_get_top(stored)) : NULL);
    bn_document_mark_saved(document, stored ? bn_document_get_fingerprint(stored) : 0);
    bn_history_commit_reload(self->history);
    return true;
}

GPtrArray *bn_workspace_list_documents(BnWorkspace *self)
{
    GPtrArray *documents = g_ptr_array_new();
    GHashTableIter iter;
    File *file;
    g_hash_table_iter_init(&iter, self->files);
    while (g_hash_table_iter_next(&iter, NULL, (gpointer *)&file)) {
        if (file->document)
            g_ptr_array_add(documents, file->document);
    }
    return documents;
}

void bn_workspace_clear_load_error(BnWorkspace *self, const char *path)
{
    File *file = g_hash_table_lookup(self->files, path);
    if (file && !file->document)
        g_hash_table_remove(self->files, path);
    else if (file)
        g_clear_pointer(&file->stored_problems, bn_problems_free);
}

GBytes *bn_workspace_read(BnWorkspace *self, const char *path, GError **error)
{
    g_autofree char *canonical = g_canonicalize_filename(path, NULL);
    return self->store->read(self->store, canonical, error);
}

bool bn_workspace_exists(BnWorkspace *self, const char *path)
{
    g_autofree char *canonical = g_canonicalize_filename(path, NULL);
    const File *file = g_hash_table_lookup(self->files, canonical);
    if (file && file->document)
        return bn_document_get_root(file->document) != NULL;
    return self->store->exists(self->store, canonical);
}

char *bn_workspace_find(BnWorkspace *self, const char *relative)
{
    for (guint i = self->packs->len; i > 0; i--) {
        const BnPack *pack = self->packs->pdata[i - 1];
        g_autofree char *path = g_canonicalize_filename(relative, pack->directory);
        if (bn_path_get_suffix_below(path, pack->directory) && bn_workspace_exists(self, path))
            return g_steal_pointer(&path);
    }
    return NULL;
}

GPtrArray *bn_workspace_list(BnWorkspace *self, const BnPack *pack, const char *subdirectory,
                             const char *suffix)
{
    g_autofree char *directory = g_canonicalize_filename(subdirectory, pack->directory);
    g_autoptr(GPtrArray) stored = g_ptr_array_new_with_free_func(g_free);
    self->store->list(self->store, directory, stored);

    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < stored->len; i++) {
        const File *file = g_hash_table_lookup(self->files, stored->pdata[i]);
        if (g_str_has_suffix(stored->pdata[i], suffix) && !(file && file->document))
            g_ptr_array_add(paths, g_steal_pointer(&stored->pdata[i]));
    }
    g_autoptr(GPtrArray) documents = bn_workspace_list_documents(self);
    for (guint i = 0; i < documents->len; i++) {
        const char *path = bn_document_get_path(documents->pdata[i]);
        if (bn_path_get_suffix_below(path, directory) && g_str_has_suffix(path, suffix) &&
            bn_document_get_root(documents->pdata[i]))
            g_ptr_array_add(paths, g_strdup(path));
    }
    g_ptr_array_sort(paths, bn_filename_compare);
    return paths;
}
