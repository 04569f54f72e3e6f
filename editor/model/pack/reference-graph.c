#include "model/pack/reference-graph.h"

#include "model/document/file-path.h"
#include "model/pack/contents.h"
#include "model/pack/manifest.h"
#include "model/schema/record.h"
#include "model/schema/replay-elements.h"

#include <glib/gi18n.h>

struct BnReferenceGraph {
    BnWorkspace *workspace;
    BnGraphScope scope;
    GPtrArray *documents;
    GPtrArray *unreadable;
    GHashTable *visited; /* Paths. */
};

static bool is_in_dependency(BnWorkspace *workspace, const char *path)
{
    const BnPack *pack = bn_workspace_find_pack(workspace, path);
    return pack && pack != bn_workspace_get_own_pack(workspace);
}

static void add_file(BnReferenceGraph *graph, const char *path)
{
    if ((graph->scope == BN_GRAPH_OWN_FORMATS && bn_filename_is_tiled(path)) ||
        !g_hash_table_add(graph->visited, g_strdup(path)) ||
        !bn_workspace_exists(graph->workspace, path))
        return;
    BnDocument *document = bn_workspace_get_document(graph->workspace, path, NULL);
    if (document)
        g_ptr_array_add(graph->documents, document);
    else if (!is_in_dependency(graph->workspace, path))
        g_ptr_array_add(graph->unreadable, g_strdup(path));
}

static void add_content_files(BnReferenceGraph *graph, const BnPack *pack)
{
    g_autoptr(GPtrArray) paths = bn_content_list_files(graph->workspace, pack);
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        const BnDocumentKind kind = bn_content_classify_path(graph->workspace, path);
        /* Manifests and stats files of the same name do not override each other. */
        const bool is_overridable = bn_document_kind_has_flag(kind, BN_DOCUMENT_FLAG_OVERRIDABLE);
        g_autofree char *effective_path =
            is_overridable
                ? bn_workspace_find(graph->workspace, bn_pack_get_relative_path(pack, path))
                : NULL;
        add_file(graph, effective_path ? effective_path : path);
    }
}

/* Returns a pattern for the start tag of the root of a Tiled document, or of one of our own. */
static char *build_root_pattern(bool is_tiled)
{
    GString *pattern = g_string_new(NULL);
    for (BnDocumentKind kind = BN_FIRST_DOCUMENT_KIND; kind < BN_DOCUMENT_KIND_COUNT; kind++) {
        const BnDocumentDescriptor *descriptor = bn_document_kind_get_descriptor(kind);
        if (descriptor->directory && descriptor->is_tiled == is_tiled)
            g_string_append_printf(pattern, "%s%s", pattern->len > 0 ? "|" : "<(",
                                   descriptor->root_name);
    }
    g_string_append(pattern, is_tiled ? ")[\\s>]" : ")\\s[^>]*\\bformat\\s*=");
    return g_string_free(pattern, FALSE);
}

/* Outside the content directories, a suffix does not tell our files from those of other programs,
 * so an XML file must have the start tag of a root element that we read. */
static bool is_document_file(const BnReferenceGraph *graph, const char *path)
{
    const bool is_candidate = bn_filename_is_tiled(path) ? graph->scope == BN_GRAPH_ALL_FORMATS
                                                         : bn_filename_is_document(path);
    g_autoptr(GBytes) bytes = is_candidate ? bn_workspace_read(graph->workspace, path, NULL) : NULL;
    if (!bytes || g_bytes_get_size(bytes) == 0)
        return false;
    if (bn_filename_get_format(path) != BN_FORMAT_XML)
        return true;
    g_autofree char *source = build_root_pattern(bn_filename_is_tiled(path));
    g_autoptr(GRegex) pattern = g_regex_new(source, G_REGEX_RAW, 0, NULL);
    return g_regex_match_full(pattern, g_bytes_get_data(bytes, NULL),
                              (gssize)g_bytes_get_size(bytes), 0, 0, NULL, NULL);
}

/* Ids in a nested pack are resolved against that pack. */
static bool is_in_nested_pack(BnWorkspace *workspace, const char *path)
{
    g_autofree char *directory = g_path_get_dirname(path);
    if (!bn_path_get_suffix_below(directory, bn_workspace_get_own_pack(workspace)->directory))
        return false;
    g_autofree char *manifest = g_build_filename(directory, "pack.xml", NULL);
    return bn_workspace_exists(workspace, manifest) || is_in_nested_pack(workspace, directory);
}

static void add_other_files(BnReferenceGraph *graph)
{
    BnWorkspace *workspace = graph->workspace;
    g_autoptr(GPtrArray) paths =
        bn_workspace_list(workspace, bn_workspace_get_own_pack(workspace), ".", "");
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        if (!g_hash_table_contains(graph->visited, path) && is_document_file(graph, path) &&
            !is_in_nested_pack(workspace, path))
            add_file(graph, path);
    }
    g_autoptr(GPtrArray) loaded = bn_workspace_list_documents(workspace);
    for (guint i = 0; i < loaded->len; i++) {
        const char *path = bn_document_get_path(loaded->pdata[i]);
        if (!bn_workspace_find_pack(workspace, path))
            add_file(graph, path);
    }
}

static void add_required_files(BnReferenceGraph *graph, BnDocument *document)
{
    g_autoptr(GArray) references =
        bn_references_collect(bn_document_get_top(document), BN_SYNTAX_PATH);
    BN_FOR_EACH_REFERENCE (reference, references) {
        g_autofree char *path = bn_reference_resolve(graph->workspace, reference);
        if (path && reference->document_kind != BN_DOCUMENT_UNKNOWN && bn_filename_is_tiled(path))
            add_file(graph, path);
    }
}

BnReferenceGraph *bn_reference_graph_new(BnWorkspace *workspace, BnGraphScope scope)
{
    BnReferenceGraph *graph = g_new(BnReferenceGraph, 1);
    *graph = (BnReferenceGraph){workspace, scope, g_ptr_array_new(),
                                g_ptr_array_new_with_free_func(g_free),
                                g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    for (int i = 0; i < bn_workspace_get_pack_count(workspace); i++)
        add_content_files(graph, bn_workspace_get_pack(workspace, i));
    add_other_files(graph);
    /* The array grows during the loop, which makes the closure transitive. */
    for (guint i = 0; scope == BN_GRAPH_ALL_FORMATS && i < graph->documents->len; i++)
        add_required_files(graph, graph->documents->pdata[i]);
    return graph;
}

void bn_reference_graph_free(BnReferenceGraph *graph)
{
    g_ptr_array_unref(graph->documents);
    g_ptr_array_unref(graph->unreadable);
    g_hash_table_unref(graph->visited);
    g_free(graph);
}

const GPtrArray *bn_reference_graph_get_documents(const BnReferenceGraph *graph)
{
    return graph->documents;
}

const GPtrArray *bn_reference_graph_get_unreadable_files(const BnReferenceGraph *graph)
{
    return graph->unreadable;
}

/* `names` are the ids of stat records of `kind`, or absolute paths. The list ends with NULL. */
typedef struct {
    BnReferenceSyntax syntaxes;
    BnKind kind;
    const char *const *names;
} Target;

static bool uses_target(BnWorkspace *workspace, const BnReference *reference, const Target *target)
{
    const bool is_record = reference->syntax == BN_SYNTAX_RECORD_ID;
    if (reference->usage == BN_USAGE_WEAK || (is_record && reference->record_kind != target->kind))
        return false;
    g_autofree char *name = is_record ? bn_record_dup_word(reference->node, reference->attribute)
                                      : bn_reference_resolve(workspace, reference);
    return name && g_strv_contains(target->names, name);
}

static GArray *find_references(const BnReferenceGraph *graph, const Target *target)
{
    GArray *matches = g_array_new(FALSE, FALSE, sizeof(BnReference));
    for (guint i = 0; i < graph->documents->len; i++) {
        g_autoptr(GArray) references = bn_references_collect(
            bn_document_get_top(graph->documents->pdata[i]), target->syntaxes);
        BN_FOR_EACH_REFERENCE (reference, references) {
            if (uses_target(graph->workspace, reference, target))
                g_array_append_vals(matches, reference, 1);
        }
    }
    return matches;
}

GArray *bn_reference_graph_find_file(const BnReferenceGraph *graph, const char *path)
{
    return find_references(
        graph, &(Target){.syntaxes = BN_SYNTAX_ANY_FILE, .names = (const char *[]){path, NULL}});
}

char *bn_referrer_get_read_only_reason(BnWorkspace *workspace, BnDocument *document)
{
    const char *path = bn_document_get_path(document);
    if (is_in_dependency(workspace, path))
        return g_strdup_printf(_("the file belongs to the dependency '%s'"),
                               bn_pack_get_id(bn_workspace_find_pack(workspace, path)));
    if (bn_scene_get_saved_element(bn_document_get_root(document)) &&
        !bn_scene_uses_embedded_data(workspace, document))
        return g_strdup(_("the file is a saved scene, which embeds its own copy of the pack"));
    return NULL;
}

static BnGraphScope get_record_scope(BnKind kind)
{
    return bn_references_tiled_uses_kind(kind) ? BN_GRAPH_ALL_FORMATS : BN_GRAPH_OWN_FORMATS;
}

GArray *bn_references_find(BnWorkspace *workspace, BnKind kind, const char *const *ids)
{
    g_autoptr(BnReferenceGraph) graph = bn_reference_graph_new(workspace, get_record_scope(kind));
    return find_references(graph, &(Target){BN_SYNTAX_RECORD_ID, kind, ids});
}

static char *rename_target(BnWorkspace *workspace, BnGraphScope scope, const Target *target,
                           const char *new_name)
{
    g_autoptr(BnReferenceGraph) graph = bn_reference_graph_new(workspace, scope);
    if (graph->unreadable->len > 0)
        return g_strdup_printf(_("Cannot update references in '%s', which cannot be parsed; fix "
                                 "that file first"),
                               (const char *)graph->unreadable->pdata[0]);
    g_autoptr(GArray) references = find_references(graph, target);
    BN_FOR_EACH_REFERENCE (reference, references) {
        g_autofree char *read_only_reason =
            bn_referrer_get_read_only_reason(workspace, bn_node_get_document(reference->node));
        g_autofree char *value = reference->syntax == BN_SYNTAX_RECORD_ID
                                     ? g_strdup(new_name)
                                     : bn_reference_format(workspace, reference, new_name);
        if (!read_only_reason)
            bn_edit_set(bn_workspace_get_history(workspace), reference->node, reference->attribute,
                        value);
    }
    return NULL;
}

char *bn_references_rename(BnWorkspace *workspace, BnKind kind, const char *id, const char *new_id)
{
    return rename_target(workspace, get_record_scope(kind),
                         &(Target){BN_SYNTAX_RECORD_ID, kind, (const char *[]){id, NULL}}, new_id);
}

char *bn_references_retarget(BnWorkspace *workspace, const char *path, const char *new_path)
{
    return rename_target(
        workspace, BN_GRAPH_ALL_FORMATS,
        &(Target){.syntaxes = BN_SYNTAX_ANY_FILE, .names = (const char *[]){path, NULL}}, new_path);
}

GStrv bn_references_describe(BnWorkspace *workspace, const GArray *references)
{
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    BN_FOR_EACH_REFERENCE (reference, references) {
        const BnNode *node = reference->node;
        g_autofree char *name = bn_content_get_display_path(
            workspace, bn_document_get_path(bn_node_get_document(node)));
        g_autofree char *line = g_strdup_printf(
            "%s:%d: <%s %s=\"%s\">", name, MAX(bn_node_get_line(node, reference->attribute), 1),
            node->name, reference->attribute, bn_node_get(node, reference->attribute));
        g_strv_builder_add(lines, line);
    }
    return g_strv_builder_end(lines);
}
