/* Checks a scene, its bonuses and expectations, and the embedded files of a saved scene. */
#include "model/project/check.h"

#include "model/analysis/expect.h"
#include "model/pack/contents.h"
#include "model/scene/compile.h"
#include "model/schema/elements.h"
#include "model/ship/ids.h"

#include <glib/gi18n.h>

static void check_bonuses(const BnCompiled *compiled, const BnNode *side, const BnNode *ship_node,
                          BnProblems *problems)
{
    const char *bonus_list = bn_node_get(side, "bonuses");
    g_auto(GStrv) bonuses = g_strsplit_set(bonus_list ? bonus_list : "", " \t\n,", -1);
    g_autofree char *id = bn_record_dup_word(ship_node, "blueprint");
    const BnField *field = bn_table_find_field(bn_element_get_stats_table(BN_KIND_MODULE), "bonus");
    for (guint i = 0; i < compiled->designs->len; i++) {
        const BnDesign *design = compiled->designs->pdata[i];
        for (int k = 0; g_strcmp0(design->id, id) == 0 && k < design->blueprint.placement_count;
             k++) {
            const BnRecord *module = bn_catalogue_get_record(compiled->catalogue, BN_KIND_MODULE,
                                                             design->blueprint.placements[k].type);
            g_autofree char *bonus = bn_record_dup_value(module, field);
            if (*bonus && !g_strv_contains((const char *const *)bonuses, bonus))
                bn_problems_add(
                    problems, BN_ERROR, ship_node, "blueprint",
                    _("the side could not build '%s', whose module '%s' needs the bonus "
                      "'%s'; add that to the side's bonuses, or set unlock-all"),
                    id, module->id, bonus);
        }
    }
}

/* Returns the problems of the saved scene `scene` against its embedded files. They hold no nodes,
 * because the workspace that they are found in is temporary. */
static BnProblems *find_embedded_problems(BnStore *store, BnDocument *scene)
{
    g_autoptr(BnProblems) found = bn_problems_new();
    g_autoptr(BnWorkspace) embedded = store->open_saved_scene(scene, found);
    if (bn_workspace_get_document(embedded, bn_document_get_path(scene), found))
        bn_check_file(embedded, bn_document_get_path(scene), found);
    BnProblems *problems = bn_problems_new();
    for (int i = 0; i < bn_problems_get_count(found); i++) {
        const BnProblem *problem = bn_problems_get(found, i);
        bn_problems_add_at(problems, problem->severity, problem->path, problem->line, "%s",
                           problem->message);
    }
    return problems;
}

/* A saved scene is self-contained, so only an edit to `scene` itself changes the result. */
static void check_saved_scene(BnWorkspace *workspace, BnDocument *scene, BnProblems *problems)
{
    BnDocumentCaches *caches = bn_document_get_caches(scene);
    if (caches->embedded_revision != bn_document_get_revision(scene)) {
        g_clear_pointer(&caches->embedded_problems, bn_problems_free);
        caches->embedded_problems =
            find_embedded_problems(bn_workspace_get_store(workspace), scene);
        caches->embedded_revision = bn_document_get_revision(scene);
    }
    bn_problems_add_all(problems, caches->embedded_problems);
}

void bn_check_scene_document(BnWorkspace *workspace, BnDocument *document, BnProblems *problems)
{
    const BnNode *root = bn_document_get_root(document);
    if (bn_scene_get_saved_element(root) && !bn_scene_uses_embedded_data(workspace, document)) {
        check_saved_scene(workspace, document, problems);
        return;
    }
    g_autoptr(BnCompiled) compiled = bn_compile_scene(workspace, document, problems);
    bn_scene_check_extras(root, problems);
    bn_ids_check_references(workspace, root, problems);
    if (!compiled || bn_record_get_flag(root, "unlock-all"))
        return;
    BN_FOR_EACH_CHILD (side, root, "side") {
        BN_FOR_EACH_CHILD (ship, side, "ship")
            check_bonuses(compiled, side, ship, problems);
    }
}
