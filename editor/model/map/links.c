#include "model/map/links.h"

#include "model/document/file-path.h"
#include "model/pack/references.h"

#include <glib/gi18n.h>

char *bn_map_resolve_reference(const BnNode *node, const char *attribute)
{
    const char *reference = bn_node_get(node, attribute);
    if (bn_node_is_builtin_tileset(node))
        return g_strdup(reference);
    return reference && *reference
               ? bn_path_resolve(bn_document_get_path(bn_node_get_document(node)), reference)
               : NULL;
}

static bool is_json_path(const char *path)
{
    return g_str_has_suffix(path, ".json") || g_str_has_suffix(path, ".tsj") ||
           g_str_has_suffix(path, ".tj");
}

BnNode *bn_map_open_root(BnWorkspace *workspace, const char *path, BnDocumentKind kind)
{
    BnDocument *document = is_json_path(path) || bn_path_is_builtin_tileset(path)
                               ? NULL
                               : bn_workspace_get_document(workspace, path, NULL);
    return document && bn_document_get_kind(document) == kind ? bn_document_get_root(document)
                                                              : NULL;
}

void bn_map_report_unusable_file(BnWorkspace *workspace, const BnNode *node, const char *attribute,
                                 BnProblems *problems)
{
    if (!problems || bn_node_is_builtin_tileset(node))
        return;
    g_autofree char *path = bn_map_resolve_reference(node, attribute);
    const char *reference = bn_node_get(node, attribute);
    if (!bn_workspace_exists(workspace, path))
        bn_problems_add(problems, BN_ERROR, node, attribute,
                        _("cannot find '%s'; restore the file, or correct the path"), reference);
    else if (is_json_path(path))
        bn_problems_add(problems, BN_ERROR, node, attribute,
                        _("'%s' is in JSON, which Ballonet does not read; save it as XML in Tiled"),
                        reference);
    else if (bn_workspace_get_document(workspace, path, problems))
        bn_problems_add(problems, BN_ERROR, node, attribute,
                        bn_node_is(node, "tileset") ? _("'%s' is not a tileset; name a TSX file")
                                                    : _("'%s' is not a template; name a TX file"),
                        reference);
}
