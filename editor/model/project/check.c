#include "model/project/check.h"

#include "model/map/files.h"
#include "model/map/image.h"
#include "model/pack/contents.h"
#include "model/pack/references.h"
#include "model/schema/replay-elements.h"
#include "model/ship/design.h"

#include <glib/gi18n.h>

/* Reports the dangling references that no reader has to resolve. Field readers report unknown ids,
 * and bn_map_check() the files that a map requires. */
static void check_references(BnWorkspace *workspace, BnDocument *document, BnProblems *problems)
{
    g_autoptr(GArray) references =
        bn_references_collect(bn_document_get_top(document), BN_SYNTAX_PATH | BN_SYNTAX_PACK_PATH);
    BN_FOR_EACH_REFERENCE (reference, references) {
        const char *value = bn_node_get(reference->node, reference->attribute);
        g_autofree char *path = bn_reference_resolve(workspace, reference);
        const bool is_image =
            reference->syntax == BN_SYNTAX_PACK_PATH && reference->usage == BN_USAGE_REQUIRED;
        if (is_image && path)
            bn_art_check(workspace, value, problems);
        else if (is_image)
            bn_problems_add(problems, BN_ERROR, reference->node, reference->attribute,
                            _("%s: no pack has '%s'; give a path inside the pack's directory, such "
                              "as art/modules/cannon.svg"),
                            reference->attribute, value);
        else if (reference->usage == BN_USAGE_OPTIONAL && path &&
                 !bn_workspace_exists(workspace, path))
            bn_problems_add(problems, BN_WARNING, reference->node, reference->attribute,
                            _("cannot find '%s'; restore the file, or correct the path"), value);
    }
}

void bn_check_ship_document(BnWorkspace *workspace, BnDocument *document, BnProblems *problems)
{
    g_autoptr(BnDesign) design = bn_design_get(workspace, document);
    bn_design_check(design, problems);
}

void bn_check_map_document(BnWorkspace *workspace, BnDocument *document, BnProblems *problems)
{
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(workspace);
    bn_map_check(workspace, document, bn_catalogue_get_ids(catalogue, BN_KIND_EFFECT), problems);
}

void bn_check_tileset_document(BnWorkspace *workspace, BnDocument *document, BnProblems *problems)
{
    bn_check_map_document(workspace, document, problems);
}

void bn_check_template_document(BnWorkspace *workspace, BnDocument *document, BnProblems *problems)
{
    bn_check_map_document(workspace, document, problems);
}

static void report_unknown_root(const BnNode *root, BnProblems *problems)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (BnDocumentKind kind = BN_FIRST_DOCUMENT_KIND; kind < BN_DOCUMENT_KIND_COUNT; kind++)
        g_string_append_printf(names, "%s<%s>", names->len > 0 ? ", " : "",
                               bn_document_kind_get_descriptor(kind)->root_name);
    bn_problems_add(problems, BN_ERROR, root, NULL,
                    _("unknown root element <%s>; expected one of %s"), root->name, names->str);
}

#define CHECK_FUNCTION(kind, name, ...) [kind] = bn_check_##name##_document,

void bn_check_document(BnWorkspace *workspace, BnDocument *document, BnProblems *problems)
{
    static BnCheckFunction *const checks[] = {BN_DOCUMENT_KINDS(CHECK_FUNCTION)};
    const BnDocumentKind kind = bn_document_get_kind(document);
    if (kind == BN_DOCUMENT_UNKNOWN) {
        report_unknown_root(bn_document_get_root(document), problems);
        return;
    }
    checks[kind](workspace, document, problems);
    check_references(workspace, document, problems);
}

void bn_check_file(BnWorkspace *workspace, const char *path, BnProblems *problems)
{
    BnDocument *document = bn_workspace_get_document(workspace, path, problems);
    bn_workspace_report_stored_problems(workspace, path, problems);
    const BnDocumentKind kind = bn_content_classify_path(workspace, path);
    if (document &&
        (kind == BN_DOCUMENT_UNKNOWN || bn_document_check_kind(document, kind, problems)))
        bn_check_document(workspace, document, problems);
}

void bn_check_pack(BnWorkspace *workspace, BnProblems *problems)
{
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(workspace);
    bn_problems_add_all(problems, bn_catalogue_get_problems(catalogue));
    g_autoptr(GPtrArray) paths =
        bn_content_list_files(workspace, bn_workspace_get_own_pack(workspace));
    for (guint i = 0; i < paths->len; i++)
        bn_check_file(workspace, paths->pdata[i], problems);
}
