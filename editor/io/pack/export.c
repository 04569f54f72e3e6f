#include "io/formats/format.h"
#include "io/image/decoder.h"
#include "io/pack/open.h"
#include "io/pack/pack.h"
#include "io/pack/zip.h"
#include "io/storage/files.h"
#include "model/document/file-path.h"
#include "model/pack/contents.h"
#include "model/pack/references.h"
#include "model/project/check.h"
#include "model/stats/catalogue.h"

#include <glib/gi18n.h>

typedef struct {
    BnWorkspace *workspace;
    const char *directory;
    const char *const *allowed;
    BnProblems *problems;
    BnExport *export;
    GHashTable *names;  /* An added file's path to its name in the archive. */
    GHashTable *folded; /* Those names as Windows and macOS compare them. */
    GQueue pending;     /* Paths. */
} Exporter;

static char *fold_name(const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *composed = g_utf8_normalize(valid, -1, G_NORMALIZE_DEFAULT);
    return g_utf8_casefold(composed, -1);
}

static void check_name(Exporter *exporter, const char *path, const char *name)
{
    static const char *const invalid_name_pattern =
        "[<>:\"\\\\|?*\\x01-\\x1f]|[. ](/|$)|(^|/)(con|prn|aux|nul|com[1-9]|lpt[1-9])(\\.|/|$)";
    if (!g_utf8_validate(name, -1, NULL) ||
        g_regex_match_simple(invalid_name_pattern, name, G_REGEX_CASELESS, 0))
        bn_problems_add_at(exporter->problems, BN_ERROR, path, 0,
                           _("Windows cannot hold a file of this name; rename it"));
    g_autofree char *folded = fold_name(name);
    const char *other = g_hash_table_lookup(exporter->folded, folded);
    if (other)
        bn_problems_add_at(exporter->problems, BN_ERROR, path, 0,
                           _("on Windows this name is the same as '%s'; rename one of them"),
                           other);
    g_hash_table_insert(exporter->folded, g_steal_pointer(&folded), (char *)name);
}

static char *choose_archive_name(const Exporter *exporter, const char *path)
{
    if (bn_workspace_find_pack(exporter->workspace, path) ==
        bn_workspace_get_own_pack(exporter->workspace))
        return g_strdup(bn_path_get_suffix_below(path, exporter->directory));
    g_autofree char *base = g_path_get_basename(path);
    for (int number = 1;; number++) {
        g_autofree char *name = number == 1 ? g_strconcat("included/", base, NULL)
                                            : g_strdup_printf("included/%d/%s", number, base);
        g_autofree char *folded = fold_name(name);
        g_autofree char *own_path = g_build_filename(exporter->directory, name, NULL);
        if (!g_hash_table_contains(exporter->folded, folded) &&
            !bn_workspace_exists(exporter->workspace, own_path))
            return g_steal_pointer(&name);
    }
}

/* A file in a zip has one listed path, in NFC, but exists under every equivalent spelling. */
static char *get_listed_path(const Exporter *exporter, const char *path)
{
    const char *name = bn_path_get_suffix_below(path, exporter->directory);
    if (!name || g_file_test(path, G_FILE_TEST_EXISTS) || !g_utf8_validate(name, -1, NULL))
        return g_strdup(path);
    g_autofree char *composed = g_utf8_normalize(name, -1, G_NORMALIZE_NFC);
    return g_build_filename(exporter->directory, composed, NULL);
}

/* Queues the file at `spelling` unless it is known, and returns its name in the archive. */
static const char *add_file(Exporter *exporter, const char *spelling)
{
    g_autofree char *path = get_listed_path(exporter, spelling);
    if (!g_hash_table_contains(exporter->names, path)) {
        char *key = g_strdup(path);
        char *name = choose_archive_name(exporter, path);
        g_hash_table_insert(exporter->names, key, name);
        g_queue_push_tail(&exporter->pending, key);
        check_name(exporter, path, name);
    }
    return g_hash_table_lookup(exporter->names, path);
}

/* Adds the target of a path in the file at `referrer_path`, which is `referrer_name` in the
 * archive, and points `reference` there. Returns whether that changed its value. */
static bool add_path_target(Exporter *exporter, const BnReference *reference,
                            const char *referrer_path, const char *referrer_name)
{
    const char *value = bn_node_get(reference->node, reference->attribute);
    g_autofree char *target = bn_reference_get_path(reference, referrer_path);
    if (!target || reference->usage == BN_USAGE_WEAK)
        return false;
    if (!bn_workspace_exists(exporter->workspace, target)) {
        bn_problems_add_at(exporter->problems, BN_ERROR, referrer_path, 0,
                           _("it refers to '%s', which is missing; fix or remove the reference"),
                           value);
        return false;
    }
    g_autofree char *relative = bn_path_make_relative(referrer_name, add_file(exporter, target));
    const bool is_changed = !g_str_equal(relative, value);
    bn_node_set(reference->node, reference->attribute, relative);
    return is_changed;
}

/* A dependency's file is found by the same pack path wherever the pack is installed. */
static void add_pack_path_target(Exporter *exporter, const BnReference *reference)
{
    g_autofree char *path = bn_reference_resolve(exporter->workspace, reference);
    if (path && bn_workspace_find_pack(exporter->workspace, path) ==
                    bn_workspace_get_own_pack(exporter->workspace))
        add_file(exporter, path);
}

/* Returns `document` serialised with its references pointing into the archive, or NULL if its
 * file can be copied unchanged. */
static GBytes *rewrite_references(Exporter *exporter, BnDocument *document, const char *name)
{
    bool is_changed = bn_document_is_modified(document);
    g_autoptr(BnNode) top = bn_node_copy(bn_document_get_top(document));
    g_autoptr(GArray) references = bn_references_collect(top, BN_SYNTAX_PATH | BN_SYNTAX_PACK_PATH);
    BN_FOR_EACH_REFERENCE (reference, references) {
        if (reference->syntax == BN_SYNTAX_PATH)
            is_changed |=
                add_path_target(exporter, reference, bn_document_get_path(document), name);
        else
            add_pack_path_target(exporter, reference);
    }
    return is_changed ? bn_serialise_document_for_path(top, name) : NULL;
}

static GBytes *read_file_content(Exporter *exporter, const char *path, const char *name)
{
    g_autofree char *outside =
        bn_resolve_external_path(exporter->workspace, path, exporter->allowed);
    if (outside) {
        bn_problems_add_at(exporter->problems, BN_ERROR, path, 0,
                           _("the pack uses '%s', which is outside it; move it in, or allow its "
                             "directory with --include"),
                           outside);
        g_ptr_array_add(exporter->export->outside, g_steal_pointer(&outside));
        return NULL;
    }
    const bool is_document =
        bn_filename_is_tiled(path) || g_str_equal(name, "pack.xml") ||
        bn_content_classify_path(exporter->workspace, path) != BN_DOCUMENT_UNKNOWN;
    BnDocument *document =
        is_document ? bn_workspace_get_document(exporter->workspace, path, exporter->problems)
                    : NULL;
    GBytes *bytes = document ? rewrite_references(exporter, document, name) : NULL;
    g_autoptr(GError) error = NULL;
    if (!bytes && !(bytes = bn_workspace_read(exporter->workspace, path, &error)))
        bn_problems_add_at(exporter->problems, BN_ERROR, path, 0, _("cannot read the file: %s"),
                           error->message);
    return bytes;
}

/* Adds the own pack's documents, its readme and licence files, and all its art, because variants
 * and overrides are found by name. */
static void add_own_files(Exporter *exporter)
{
    const BnPack *pack = bn_workspace_get_own_pack(exporter->workspace);
    g_autoptr(GPtrArray) paths = bn_content_list_files(exporter->workspace, pack);
    g_autoptr(GPtrArray) all = bn_workspace_list(exporter->workspace, pack, ".", "");
    for (guint i = 0; i < all->len; i++) {
        g_autofree char *name =
            g_utf8_make_valid(bn_pack_get_relative_path(pack, all->pdata[i]), -1);
        if (g_regex_match_simple(
                "^(art/.*\\.(svg|png)|(readme|licen[cs]e|copying|changelog)[^/]*)$", name,
                G_REGEX_CASELESS, 0))
            g_ptr_array_add(paths, g_strdup(all->pdata[i]));
    }
    for (guint i = 0; i < paths->len; i++)
        add_file(exporter, paths->pdata[i]);
}

static bool has_files_below(const Exporter *exporter, const char *directory)
{
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, exporter->names);
    for (gpointer path; g_hash_table_iter_next(&iter, &path, NULL);) {
        if (bn_path_get_suffix_below(path, directory))
            return true;
    }
    return false;
}

/* Adds the paths that the store does not list, since they have a component that starts with a dot.
 * An unused hidden directory, such as .git, is one entry that ends with a slash. */
static void list_hidden_files(const Exporter *exporter, const char *directory, bool is_hidden,
                              GPtrArray *paths)
{
    g_autoptr(GDir) entries = g_dir_open(directory, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autofree char *path = g_build_filename(directory, name, NULL);
        const bool is_entry_hidden = is_hidden || name[0] == '.';
        const bool is_directory =
            g_file_test(path, G_FILE_TEST_IS_DIR) && !g_file_test(path, G_FILE_TEST_IS_SYMLINK);
        if (is_directory && (!is_entry_hidden || has_files_below(exporter, path)))
            list_hidden_files(exporter, path, is_entry_hidden, paths);
        else if (is_entry_hidden)
            g_ptr_array_add(paths, g_strconcat(path, is_directory ? "/" : "", NULL));
    }
}

static void list_omitted_files(const Exporter *exporter, GPtrArray *omitted)
{
    const BnPack *pack = bn_workspace_get_own_pack(exporter->workspace);
    g_autoptr(GPtrArray) paths = bn_workspace_list(exporter->workspace, pack, ".", "");
    list_hidden_files(exporter, pack->directory, false, paths);
    g_ptr_array_sort(paths, bn_filename_compare);
    for (guint i = 0; i < paths->len; i++) {
        if (!g_hash_table_contains(exporter->names, paths->pdata[i]))
            g_ptr_array_add(
                omitted, g_filename_display_name(bn_pack_get_relative_path(pack, paths->pdata[i])));
    }
}

static void list_record_changes(const BnNode *stats, GPtrArray *changes)
{
    BN_FOR_EACH_CHILD (node, stats, NULL) {
        const char *id = bn_node_get(node, "id");
        if (id && bn_record_get_flag(node, "remove"))
            g_ptr_array_add(changes, g_strdup_printf(_("removes the %s '%s'"), node->name, id));
        for (int i = 0; id && bn_record_get_flag(node, "override") && i < node->attribute_count;
             i++) {
            const BnAttribute *attribute = &node->attributes[i];
            if (!g_str_equal(attribute->name, "id") && !g_str_equal(attribute->name, "override"))
                g_ptr_array_add(changes,
                                g_strdup_printf(_("sets %s of the %s '%s' to %s"), attribute->name,
                                                node->name, id, attribute->value));
        }
    }
}

static void list_changes(BnWorkspace *workspace, GPtrArray *changes)
{
    const BnPack *pack = bn_workspace_get_own_pack(workspace);
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(workspace);
    const GPtrArray *documents = bn_catalogue_get_documents(catalogue);
    for (guint i = 0; i < documents->len; i++) {
        if (bn_workspace_find_pack(workspace, bn_document_get_path(documents->pdata[i])) == pack)
            list_record_changes(bn_document_get_root(documents->pdata[i]), changes);
    }
    BN_FOR_EACH_CHILD (node, bn_pack_get_root(pack), "override")
        g_ptr_array_add(changes, g_strdup_printf(_("replaces %s"), bn_node_get(node, "file")));
}

BnExport bn_pack_export(BnWorkspace *workspace, const char *const *allowed, BnProblems *problems)
{
    BnExport export = {NULL, g_ptr_array_new_null_terminated(0, g_free, TRUE),
                       g_ptr_array_new_null_terminated(0, g_free, TRUE),
                       g_ptr_array_new_null_terminated(0, g_free, TRUE)};
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) folded = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Exporter exporter = {workspace, bn_workspace_get_own_pack(workspace)->directory,
                         allowed,   problems,
                         &export,   names,
                         folded,    G_QUEUE_INIT};
    /* An image that is still being validated in the background would pass. */
    const bool was_blocking = bn_image_decoder_set_blocking(true);
    bn_check_pack(workspace, problems);
    bn_image_decoder_set_blocking(was_blocking);
    add_own_files(&exporter);
    g_autoptr(GTree) files = g_tree_new_full((GCompareDataFunc)(GCallback)strcmp, NULL, NULL,
                                             (GDestroyNotify)g_bytes_unref);
    for (const char *path; (path = g_queue_pop_head(&exporter.pending));) {
        char *name = g_hash_table_lookup(names, path);
        GBytes *bytes = read_file_content(&exporter, path, name);
        if (bytes)
            g_tree_insert(files, name, bytes);
    }
    if (bn_problems_get_error_count(problems) == 0) {
        export.zip = bn_zip_write(files);
        list_changes(workspace, export.changes);
        list_omitted_files(&exporter, export.omitted);
    }
    return export;
}

void bn_export_clear(BnExport *export)
{
    g_clear_pointer(&export->zip, g_bytes_unref);
    g_ptr_array_unref(export->outside);
    g_ptr_array_unref(export->changes);
    g_ptr_array_unref(export->omitted);
}
