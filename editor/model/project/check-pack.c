/* Checks a manifest, its dependencies and overrides, and the file names of its pack. */
#include "model/project/check.h"

#include "model/map/image.h"
#include "model/pack/contents.h"
#include "model/pack/manifest.h"
#include "model/schema/elements.h"

#include <glib/gi18n.h>
#include <string.h>

/* Returns the paths of the files of `pack` that can replace those of another pack. */
static GPtrArray *list_overridable_files(BnWorkspace *workspace, const BnPack *pack)
{
    g_autoptr(GHashTable) directories = g_hash_table_new(g_str_hash, g_str_equal);
    GPtrArray *files = g_ptr_array_new_with_free_func(g_free);
    for (BnDocumentKind kind = BN_FIRST_DOCUMENT_KIND; kind < BN_DOCUMENT_KIND_COUNT; kind++) {
        const char *directory = bn_document_kind_get_descriptor(kind)->directory;
        if (bn_document_kind_has_flag(kind, BN_DOCUMENT_FLAG_OVERRIDABLE) &&
            g_hash_table_add(directories, (char *)directory))
            g_ptr_array_extend_and_steal(files, bn_workspace_list(workspace, pack, directory, ""));
    }
    g_ptr_array_extend_and_steal(files, bn_workspace_list(workspace, pack, "art", ""));
    return files;
}

static void check_overrides(BnWorkspace *workspace, const BnPack *pack, const BnNode *root,
                            BnProblems *problems)
{
    g_autoptr(GHashTable) declared = g_hash_table_new(g_str_hash, g_str_equal);
    BN_FOR_EACH_CHILD (node, root, "override") {
        const char *file = bn_node_get(node, "file");
        if (!bn_element_read(bn_element_get(BN_ELEMENT_OVERRIDE), node, NULL, NULL, problems))
            continue;
        g_hash_table_add(declared, (char *)file);
        if (!bn_pack_has_file(workspace, pack, file) ||
            !bn_pack_find_overridden_dependency(workspace, pack, file))
            bn_problems_add(problems, BN_ERROR, node, "file",
                            _("'%s' must be in this pack and in a dependency to be overridden; fix "
                              "the path, or remove this <override>"),
                            file);
    }
    g_autoptr(GPtrArray) files = list_overridable_files(workspace, pack);
    for (guint i = 0; i < files->len; i++) {
        const char *relative = bn_pack_get_relative_path(pack, files->pdata[i]);
        const BnPack *other = bn_pack_find_overridden_dependency(workspace, pack, relative);
        if (other && !g_hash_table_contains(declared, relative))
            bn_problems_add_at(problems, BN_ERROR, files->pdata[i], 0,
                               _("the pack '%s' has a file of this name; rename this one, or "
                                 "add <override file=\"%s\"/> to pack.xml"),
                               bn_pack_get_id(other), relative);
    }
}

/* A pack may replace the files of its dependencies. A conflict between unrelated packs is a
 * warning. */
static void check_file_conflicts(BnWorkspace *workspace, const BnPack *earlier, const BnPack *later,
                                 BnProblems *problems)
{
    if (bn_pack_depends_on(workspace, later, earlier))
        return;
    g_autoptr(GPtrArray) files = list_overridable_files(workspace, later);
    for (guint i = 0; i < files->len; i++) {
        const char *relative = bn_pack_get_relative_path(later, files->pdata[i]);
        if (bn_pack_has_file(workspace, earlier, relative))
            bn_problems_add_at(
                problems, BN_WARNING, files->pdata[i], 0,
                _("the packs '%s' and '%s' both have %s; the later pack takes precedence"),
                bn_pack_get_id(earlier), bn_pack_get_id(later), relative);
    }
}

static void report_misnamed_files(BnWorkspace *workspace, const BnPack *pack, const char *directory,
                                  BnDocumentKind kind, BnProblems *problems)
{
    g_autoptr(GPtrArray) paths = bn_workspace_list(workspace, pack, directory, "");
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        const char *rest = bn_pack_get_relative_path(pack, path) + strlen(directory);
        g_autofree char *lowercase = g_ascii_strdown(rest, -1);
        const char *suffix = bn_filename_match_suffix(lowercase, kind);
        if (!suffix || bn_content_classify_path(workspace, path) != BN_DOCUMENT_UNKNOWN)
            continue;
        g_autofree char *name =
            g_strdup_printf("%s%.*s%s", bn_document_kind_get_descriptor(kind)->directory,
                            (int)(strlen(rest) - strlen(suffix)), rest, suffix);
        if (!bn_pack_has_file(workspace, pack, name))
            bn_problems_add_at(problems, BN_WARNING, path, 0,
                               _("the pack does not load this file; name it %s"), name);
    }
}

/* Windows treats "Ships/a.XML" as "ships/a.xml", so a pack created there can have such names. */
static void check_letter_case(BnWorkspace *workspace, const BnPack *pack, BnProblems *problems)
{
    for (BnDocumentKind kind = BN_FIRST_DOCUMENT_KIND; kind < BN_DOCUMENT_KIND_COUNT; kind++) {
        const char *directory = bn_document_kind_get_descriptor(kind)->directory;
        if (!directory)
            continue;
        g_autofree char *capitalised = g_strdup(directory);
        capitalised[0] = g_ascii_toupper(capitalised[0]);
        report_misnamed_files(workspace, pack, directory, kind, problems);
        report_misnamed_files(workspace, pack, capitalised, kind, problems);
    }
}

void bn_check_pack_document(BnWorkspace *workspace, BnDocument *document, BnProblems *problems)
{
    const BnNode *root = bn_document_get_root(document);
    const bool is_valid = bn_manifest_check(root, problems);
    BN_FOR_EACH_CHILD (depends, is_valid ? root : NULL, "depends")
        bn_dependency_check(depends, bn_dependency_find_pack(workspace, depends), problems);
    const BnPack *pack = bn_workspace_find_pack(workspace, bn_document_get_path(document));
    if (!pack || pack->manifest != document)
        return;
    check_overrides(workspace, pack, root, problems);
    check_letter_case(workspace, pack, problems);
    bn_art_check_goods(workspace, pack, problems);
    for (int later = 1; later < bn_workspace_get_pack_count(workspace); later++) {
        for (int earlier = 0; earlier < later; earlier++)
            check_file_conflicts(workspace, bn_workspace_get_pack(workspace, earlier),
                                 bn_workspace_get_pack(workspace, later), problems);
    }
}
