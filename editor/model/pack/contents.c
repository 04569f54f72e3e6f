#include "model/pack/contents.h"

#include "model/document/file-path.h"
#include "model/document/spelling.h"
#include "model/pack/manifest.h"
#include "model/schema/record.h"
#include "model/schema/replay-elements.h"

#include <glib/gi18n.h>
#include <string.h>

/* The part of `path` below the content's directory in its pack, or NULL. */
static const char *get_content_relative_path(BnWorkspace *workspace, BnDocumentKind kind,
                                             const char *path)
{
    const BnPack *pack = bn_workspace_find_pack(workspace, path);
    const char *directory = bn_document_kind_get_descriptor(kind)->directory;
    return pack && directory
               ? bn_path_get_suffix_below(bn_pack_get_relative_path(pack, path), directory)
               : NULL;
}

BnDocumentKind bn_content_classify_path(BnWorkspace *workspace, const char *path)
{
    for (BnDocumentKind kind = BN_FIRST_DOCUMENT_KIND; kind < BN_DOCUMENT_KIND_COUNT; kind++) {
        if (bn_filename_match_suffix(path, kind) &&
            get_content_relative_path(workspace, kind, path))
            return kind;
    }
    return BN_DOCUMENT_UNKNOWN;
}

const BnPack *bn_workspace_get_own_pack(BnWorkspace *workspace)
{
    return bn_workspace_get_pack(workspace, bn_workspace_get_pack_count(workspace) - 1);
}

GPtrArray *bn_content_list_paths(BnWorkspace *workspace, const BnPack *pack, BnDocumentKind kind)
{
    const char *directory = bn_document_kind_get_descriptor(kind)->directory;
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) files =
        directory ? bn_workspace_list(workspace, pack, directory, "") : NULL;
    for (guint i = 0; files && i < files->len; i++) {
        if (bn_filename_match_suffix(files->pdata[i], kind))
            g_ptr_array_add(paths, g_steal_pointer(&files->pdata[i]));
    }
    return paths;
}

GPtrArray *bn_content_list_files(BnWorkspace *workspace, const BnPack *pack)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(paths, g_build_filename(pack->directory, "pack.xml", NULL));
    for (BnDocumentKind kind = BN_FIRST_DOCUMENT_KIND; kind < BN_DOCUMENT_KIND_COUNT; kind++)
        g_ptr_array_extend_and_steal(paths, bn_content_list_paths(workspace, pack, kind));
    return paths;
}

GStrv bn_content_list_ids(BnWorkspace *workspace, BnDocumentKind kind)
{
    g_autoptr(GTree) ids = g_tree_new_full((GCompareDataFunc)(GCallback)strcmp, NULL, g_free, NULL);
    for (int i = 0; i < bn_workspace_get_pack_count(workspace); i++) {
        g_autoptr(GPtrArray) paths =
            bn_content_list_paths(workspace, bn_workspace_get_pack(workspace, i), kind);
        for (guint k = 0; k < paths->len; k++)
            g_tree_insert(ids, bn_content_dup_id(workspace, kind, paths->pdata[k]), NULL);
    }
    g_autoptr(GStrvBuilder) list = g_strv_builder_new();
    for (GTreeNode *node = g_tree_node_first(ids); node; node = g_tree_node_next(node))
        g_strv_builder_add(list, g_tree_node_key(node));
    return g_strv_builder_end(list);
}

char *bn_content_build_relative_path(BnDocumentKind kind, const char *id, BnFileFormat format)
{
    const char *directory = bn_document_kind_get_descriptor(kind)->directory;
    const char *suffix = bn_format_get_suffix(format, kind);
    g_assert(directory && suffix);
    return g_strconcat(directory, "/", id, suffix, NULL);
}

/* Returns the index of the pack that contains `path`, or -1. */
static int find_pack_index(BnWorkspace *workspace, const char *path)
{
    const BnPack *pack = bn_workspace_find_pack(workspace, path);
    int index = bn_workspace_get_pack_count(workspace) - 1;
    while (index >= 0 && bn_workspace_get_pack(workspace, index) != pack)
        index--;
    return index;
}

char *bn_content_find(BnWorkspace *workspace, BnDocumentKind kind, const char *id)
{
    char *result = NULL;
    for (BnFileFormat format = 0; format < BN_FORMAT_COUNT; format++) {
        if (!bn_format_get_suffix(format, kind))
            continue;
        g_autofree char *relative = bn_content_build_relative_path(kind, id, format);
        g_autofree char *path = bn_workspace_find(workspace, relative);
        if (path &&
            (!result || find_pack_index(workspace, path) > find_pack_index(workspace, result))) {
            g_free(result);
            result = g_steal_pointer(&path);
        }
    }
    return result;
}

BnDocument *bn_content_find_document(BnWorkspace *workspace, BnDocumentKind kind, const char *id,
                                     BnProblems *problems)
{
    g_autofree char *path = bn_content_find(workspace, kind, id);
    return path ? bn_workspace_get_document(workspace, path, problems) : NULL;
}

char *bn_content_build_path_in_format(BnWorkspace *workspace, BnDocumentKind kind, const char *id,
                                      BnFileFormat format)
{
    g_autofree char *relative = bn_content_build_relative_path(kind, id, format);
    return g_canonicalize_filename(relative, bn_workspace_get_own_pack(workspace)->directory);
}

char *bn_content_build_path(BnWorkspace *workspace, BnDocumentKind kind, const char *id)
{
    return bn_content_build_path_in_format(workspace, kind, id, BN_DEFAULT_FORMAT);
}

char *bn_content_dup_id(BnWorkspace *workspace, BnDocumentKind kind, const char *path)
{
    const char *inner = get_content_relative_path(workspace, kind, path);
    char *id = inner ? g_strdup(inner) : g_path_get_basename(path);
    const char *suffix = bn_filename_match_suffix(id, kind);
    if (suffix)
        id[strlen(id) - strlen(suffix)] = '\0';
    return id;
}

char *bn_content_get_display_path(BnWorkspace *workspace, const char *path)
{
    const BnPack *pack = bn_workspace_find_pack(workspace, path);
    g_autofree char *name =
        g_filename_display_name(pack ? bn_pack_get_relative_path(pack, path) : path);
    return pack && pack != bn_workspace_get_own_pack(workspace)
               ? g_strconcat(bn_pack_get_id(pack), "/", name, NULL)
               : g_steal_pointer(&name);
}

char *bn_file_dup_title(BnWorkspace *workspace, const char *path)
{
    const BnDocumentKind kind = bn_content_classify_path(workspace, path);
    const bool is_titled = bn_document_kind_has_flag(kind, BN_DOCUMENT_FLAG_TITLED);
    BnDocument *document = is_titled ? bn_workspace_get_document(workspace, path, NULL) : NULL;
    const char *name = document ? bn_record_get_text(bn_document_get_root(document), "name") : NULL;
    if (name && *name)
        return g_strdup(name);
    g_autofree char *id = kind == BN_DOCUMENT_UNKNOWN ? g_path_get_basename(path)
                                                      : bn_content_dup_id(workspace, kind, path);
    return g_utf8_make_valid(id, -1);
}

const char *bn_file_get_icon_name(BnWorkspace *workspace, const char *path)
{
    BnDocumentKind kind = bn_content_classify_path(workspace, path);
    if (kind == BN_DOCUMENT_UNKNOWN)
        kind = bn_filename_match_suffix(path, BN_DOCUMENT_MAP) ? BN_DOCUMENT_MAP : BN_DOCUMENT_PACK;
    return bn_document_kind_get_descriptor(kind)->icon_name;
}

bool bn_scene_uses_embedded_data(BnWorkspace *workspace, BnDocument *scene)
{
    return g_str_equal(bn_workspace_get_own_pack(workspace)->directory,
                       bn_document_get_path(scene));
}

bool bn_scene_map_is_path(const BnNode *scene, const char *name)
{
    /* A saved scene may be untrusted, and names nothing outside itself. */
    return name && bn_filename_match_suffix(name, BN_DOCUMENT_MAP) &&
           !bn_scene_get_saved_element(scene);
}

char *bn_scene_resolve_map_path(BnWorkspace *workspace, const BnNode *scene, BnProblems *problems)
{
    /* Reading the <scene> reports a missing attribute. */
    g_autofree char *name = bn_record_dup_word(scene, "map");
    if (!name || !*name)
        return NULL;
    if (bn_scene_map_is_path(scene, name)) {
        g_autofree char *path =
            bn_path_resolve(bn_document_get_path(bn_node_get_document(scene)), name);
        if (bn_workspace_exists(workspace, path))
            return g_steal_pointer(&path);
        bn_problems_add(problems, BN_ERROR, scene, "map",
                        _("map: there is no file '%s'; a map of the pack goes by its id, without "
                          "'.tmx'"),
                        path);
        return NULL;
    }
    char *path = bn_content_find(workspace, BN_DOCUMENT_MAP, name);
    if (!path) {
        g_auto(GStrv) ids = bn_content_list_ids(workspace, BN_DOCUMENT_MAP);
        g_autofree char *suggestion = bn_suggest_spelling(name, (const char *const *)ids);
        bn_problems_add(problems, BN_ERROR, scene, "map", _("map: unknown map '%s'%s"), name,
                        suggestion);
    }
    return path;
}
