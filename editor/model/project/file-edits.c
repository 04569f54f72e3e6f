#include "model/project/file-edits.h"

#include "model/pack/manifest.h"
#include "model/pack/reference-graph.h"
#include "model/scene/edits.h"
#include "model/schema/elements.h"
#include "model/stats/catalogue.h"

#include <glib/gi18n.h>

static char *find_unused_path(BnWorkspace *workspace, BnDocumentKind kind, const char *name,
                              BnFileFormat format)
{
    g_autofree char *derived_id = bn_derive_id_from_name(name);
    const char *stem = *derived_id ? derived_id : "new";
    for (int number = 1;; number++) {
        g_autofree char *id = number == 1 ? g_strdup(stem) : g_strdup_printf("%s-%d", stem, number);
        g_autofree char *existing_path = bn_content_find(workspace, kind, id);
        if (!existing_path)
            return bn_content_build_path_in_format(workspace, kind, id, format);
    }
}

char *bn_file_find_unused_path(BnWorkspace *workspace, BnDocumentKind kind, const char *name)
{
    return find_unused_path(workspace, kind, name, BN_DEFAULT_FORMAT);
}

BnDocument *bn_file_create(BnWorkspace *workspace, BnDocumentKind kind, const char *name,
                           BnNode *root, const char *label)
{
    g_autofree char *path = bn_file_find_unused_path(workspace, kind, name);
    bn_history_begin(bn_workspace_get_history(workspace), label);
    BnDocument *document = bn_workspace_create(workspace, path, root);
    bn_history_commit(bn_workspace_get_history(workspace));
    return document;
}

BnDocument *bn_file_new_ship(BnWorkspace *workspace, const char *name, BnView view)
{
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(workspace);
    BnNode *root = bn_root_new("ship");
    bn_node_set(root, "name", name);
    bn_node_set(root, "kind", view == BN_VIEW_TOP ? "vessel" : "airship");
    bn_node_set(root, "view", view == BN_VIEW_TOP ? "top" : "side");
    bn_node_set(root, "armour", bn_catalogue_get_ids(catalogue, BN_KIND_ARMOUR)[0]);
    return bn_file_create(workspace, BN_DOCUMENT_SHIP, name, root, _("New Ship"));
}

BnDocument *bn_file_new_scene(BnWorkspace *workspace, const char *name)
{
    BnDocument *reference =
        bn_content_find_document(workspace, BN_DOCUMENT_SCENE, BN_REFERENCE_SCENE, NULL);
    g_auto(GStrv) maps = bn_content_list_ids(workspace, BN_DOCUMENT_MAP);
    BnNode *root = bn_root_new("scene");
    bn_node_set(root, "name", name);
    bn_node_set(root, "map",
                reference ? bn_node_get(bn_document_get_root(reference), "map") : maps[0]);
    BnHistory *history = bn_workspace_get_history(workspace);
    bn_history_begin(history, _("New Scene"));
    BnDocument *document = bn_file_create(workspace, BN_DOCUMENT_SCENE, name, root, NULL);
    bn_scene_add_side(history, root);
    bn_scene_add_side(history, root);
    bn_history_commit(history);
    return document;
}

/* Creates a copy of `document` at `path`, in the open step. */
static BnDocument *copy_document(BnWorkspace *workspace, BnDocument *document, const char *path)
{
    BnNode *top = bn_node_copy(bn_document_get_top(document));
    bn_references_rebase(top, bn_document_get_path(document), path);
    return bn_workspace_create(workspace, path, top);
}

BnDocument *bn_file_duplicate(BnWorkspace *workspace, BnDocument *document, const char *name)
{
    BnHistory *history = bn_workspace_get_history(workspace);
    const char *source_path = bn_document_get_path(document);
    g_autofree char *path =
        find_unused_path(workspace, bn_content_classify_path(workspace, source_path), name,
                         bn_filename_get_format(source_path));
    bn_history_begin(history, _("Duplicate File"));
    BnDocument *copy = copy_document(workspace, document, path);
    if (bn_document_kind_has_flag(bn_document_get_kind(copy), BN_DOCUMENT_FLAG_NAMED))
        bn_edit_set(history, bn_document_get_root(copy), "name", name);
    bn_history_commit(history);
    return copy;
}

static const char *get_pack_relative_path(BnWorkspace *workspace, BnDocument *document)
{
    const char *path = bn_document_get_path(document);
    return bn_pack_get_relative_path(bn_workspace_find_pack(workspace, path), path);
}

static BnNode *get_own_manifest(BnWorkspace *workspace)
{
    return bn_pack_get_root(bn_workspace_get_own_pack(workspace));
}

static BnNode *find_override(BnWorkspace *workspace, const char *relative)
{
    BN_FOR_EACH_CHILD (node, get_own_manifest(workspace), "override") {
        if (g_strcmp0(bn_node_get(node, "file"), relative) == 0)
            return node;
    }
    return NULL;
}

void bn_file_declare_override(BnWorkspace *workspace, const char *path)
{
    const char *relative = bn_pack_get_relative_path(bn_workspace_get_own_pack(workspace), path);
    BnStore *store = bn_workspace_get_store(workspace);
    bool is_in_dependency = false;
    for (int i = 0; !is_in_dependency && i < bn_workspace_get_pack_count(workspace) - 1; i++) {
        g_autofree char *other =
            g_build_filename(bn_workspace_get_pack(workspace, i)->directory, relative, NULL);
        is_in_dependency = store->exists(store, other);
    }
    if (is_in_dependency && get_own_manifest(workspace) && !find_override(workspace, relative))
        bn_edit_insert(bn_workspace_get_history(workspace), get_own_manifest(workspace), NULL,
                       bn_node_new_element("override", "file", relative, NULL));
}

BnDocument *bn_file_override(BnWorkspace *workspace, BnDocument *document)
{
    BnHistory *history = bn_workspace_get_history(workspace);
    const char *relative = get_pack_relative_path(workspace, document);
    g_autofree char *path =
        g_build_filename(bn_workspace_get_own_pack(workspace)->directory, relative, NULL);
    bn_history_begin(history, _("Override File"));
    BnDocument *copy = copy_document(workspace, document, path);
    bn_file_declare_override(workspace, path);
    if (bn_document_is_modified(document))
        bn_workspace_revert(workspace, document, NULL);
    bn_history_commit(history);
    return copy;
}

/* Slashes name subdirectories, which a ship's id cannot have. */
static bool is_valid_file_id(BnDocumentKind kind, const char *id)
{
    g_auto(GStrv) components =
        g_strsplit(id, "/", bn_document_kind_has_flag(kind, BN_DOCUMENT_FLAG_FLAT_ID) ? 1 : -1);
    for (char **component = components; *component; component++) {
        if (!bn_is_id(*component) || **component == '.')
            return false;
    }
    return *id != '\0';
}

char *bn_file_rename(BnWorkspace *workspace, BnDocument *document, const char *id,
                     BnDocument **renamed)
{
    const char *previous_path = bn_document_get_path(document);
    const BnDocumentKind kind = bn_content_classify_path(workspace, previous_path);
    g_autofree char *existing_path = bn_content_find(workspace, kind, id);
    if (!is_valid_file_id(kind, id))
        return g_strdup_printf(_("'%s' is not an id; use letters, digits and hyphens"), id);
    if (existing_path)
        return g_strdup_printf(_("The id '%s' is already in use"), id);

    BnHistory *history = bn_workspace_get_history(workspace);
    g_autofree char *path =
        bn_content_build_path_in_format(workspace, kind, id, bn_filename_get_format(previous_path));
    bn_history_begin(history, _("Rename File"));
    /* Undo returns the new document to this empty revision, which is the reverse rename. */
    bn_document_mark_renamed(bn_workspace_create(workspace, path, bn_node_new(BN_NODE_TOP, NULL)),
                             document);
    *renamed = copy_document(workspace, document, path);
    char *error_message = bn_references_retarget(workspace, previous_path, path);
    bn_file_delete(workspace, document);
    bn_document_mark_renamed(document, *renamed);
    bn_history_end(history, !error_message);
    return error_message;
}

GArray *bn_file_find_dependents(BnWorkspace *workspace, BnDocument *document)
{
    g_autoptr(BnReferenceGraph) graph = bn_reference_graph_new(workspace, BN_GRAPH_ALL_FORMATS);
    g_autoptr(GArray) references =
        bn_reference_graph_find_file(graph, bn_document_get_path(document));
    const bool is_override =
        bn_pack_find_overridden_dependency(workspace, bn_workspace_get_own_pack(workspace),
                                           get_pack_relative_path(workspace, document));
    GArray *dependents = g_array_new(FALSE, FALSE, sizeof(BnReference));
    BN_FOR_EACH_REFERENCE (reference, references) {
        const bool falls_back = is_override && reference->syntax != BN_SYNTAX_PATH;
        if (!falls_back && bn_node_get_document(reference->node) != document)
            g_array_append_vals(dependents, reference, 1);
    }
    return dependents;
}

void bn_file_delete(BnWorkspace *workspace, BnDocument *document)
{
    BnHistory *history = bn_workspace_get_history(workspace);
    BnNode *override = find_override(workspace, get_pack_relative_path(workspace, document));
    bn_history_begin(history, _("Delete File"));
    bn_edit_replace_document(history, document, NULL);
    if (override)
        bn_edit_remove(history, override);
    bn_history_commit(history);
}
