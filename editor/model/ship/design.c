#include "model/ship/design.h"

#include "model/pack/contents.h"
#include "model/schema/record-list.h"
#include "model/ship/ids.h"

#include <glib/gi18n.h>
#include <stdlib.h>

static void design_clear(gpointer data)
{
    BnDesign *design = data;
    if (bn_document_get_caches(design->document)->design == design)
        bn_document_get_caches(design->document)->design = NULL;
    g_clear_pointer(&design->hull, bn_hull_free);
    bn_record_free_lists(&bn_blueprint_table, &design->blueprint);
    g_ptr_array_unref(design->modules);
    g_ptr_array_unref(design->plates);
    bn_problems_free(design->problems);
    bn_catalogue_unref(design->catalogue);
    g_object_unref(design->document);
    g_free(design->id);
    g_free(design->name);
}

BnDesign *bn_design_ref(BnDesign *design)
{
    return g_atomic_rc_box_acquire(design);
}

void bn_design_unref(BnDesign *design)
{
    g_atomic_rc_box_release_full(design, design_clear);
}

BnDesign *bn_design_get(BnWorkspace *workspace, BnDocument *document)
{
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(workspace);
    BnDesign *design = bn_document_get_caches(document)->design;
    if (design && design->catalogue == catalogue &&
        design->revision == bn_document_get_revision(document))
        return bn_design_ref(design);

    const BnNode *root = bn_document_get_root(document);
    const char *name = bn_record_get_text(root, "name");
    design = g_atomic_rc_box_new0(BnDesign);
    design->id = bn_content_dup_id(workspace, BN_DOCUMENT_SHIP, bn_document_get_path(document));
    design->name = g_utf8_make_valid(name && *name ? name : design->id, -1);
    design->catalogue = bn_catalogue_ref(catalogue);
    design->workspace = workspace;
    design->document = g_object_ref(document);
    design->revision = bn_document_get_revision(document);
    design->problems = bn_problems_new();

    const BnResolver resolver = bn_catalogue_get_resolver(catalogue);
    bn_element_read(bn_element_get(BN_ELEMENT_SHIP), root, &resolver, &design->blueprint,
                    design->problems);
    if (g_strlcpy(design->blueprint.id.text, design->id, BN_NAME_SIZE) >= BN_NAME_SIZE)
        bn_problems_add(design->problems, BN_ERROR, root, NULL,
                        _("file name length %zu exceeds the maximum of %d bytes"),
                        strlen(design->id), BN_NAME_SIZE - 1);
    g_autoptr(GHashTable) nodes = bn_element_read_lists(
        bn_element_get(BN_ELEMENT_SHIP), root, &resolver, &design->blueprint, design->problems);
    design->modules = g_ptr_array_ref(g_hash_table_lookup(nodes, &bn_placement_table));
    design->plates = g_ptr_array_ref(g_hash_table_lookup(nodes, &bn_plate_table));
    bn_ids_check_duplicates(root, design->problems);
    bn_document_get_caches(document)->design = design;
    return design;
}

BnDesign *bn_design_find(BnWorkspace *workspace, const char *id, BnProblems *problems)
{
    BnDocument *document = bn_content_find_document(workspace, BN_DOCUMENT_SHIP, id, problems);
    if (!document || !bn_document_check_kind(document, BN_DOCUMENT_SHIP, problems))
        return NULL;
    return bn_design_get(workspace, document);
}

GStrv bn_list_ships_for_view(BnWorkspace *workspace, BnView view)
{
    g_auto(GStrv) ids = bn_content_list_ids(workspace, BN_DOCUMENT_SHIP);
    g_autoptr(GStrvBuilder) matching_ids = g_strv_builder_new();
    const BnField *field = bn_table_find_field(&bn_blueprint_table, "view");
    for (char **id = ids; *id; id++) {
        BnDocument *document = bn_content_find_document(workspace, BN_DOCUMENT_SHIP, *id, NULL);
        BnBlueprint blueprint = {.view = (BnView)field->default_value};
        const char *text =
            document ? bn_node_get(bn_document_get_root(document), field->name) : NULL;
        g_free(text ? bn_field_parse(field, text, NULL, &blueprint) : NULL);
        if (document && blueprint.view == view)
            g_strv_builder_add(matching_ids, *id);
    }
    return g_strv_builder_end(matching_ids);
}

const BnHull *bn_design_get_hull(BnDesign *design)
{
    if (!design->hull)
        design->hull = bn_hull_new(bn_catalogue_get_stats(design->catalogue), &design->blueprint);
    return design->hull;
}

void bn_design_check(BnDesign *design, BnProblems *problems)
{
    bn_problems_add_all(problems, design->problems);
    const BnNode *root = bn_document_get_root(design->document);
    const BnHull *hull = bn_design_get_hull(design);
    if (!hull) {
        bn_problems_add(
            problems, BN_ERROR, root, NULL,
            _("the ship exceeds the maximum of %d modules, or of %d cells in width or height"),
            BN_MAX_SHIP_MODULES, BN_MAX_SHIP_SIZE);
        return;
    }
    /* An omitted module would cause spurious diagnostics for its neighbours. */
    if (bn_problems_get_error_count(design->problems) > 0)
        return;
    int32_t count;
    BnHullDiagnostic *diagnostics = bn_hull_find_diagnostics(hull, &count);
    for (const BnHullDiagnostic *diagnostic = diagnostics; diagnostic < diagnostics + count;
         diagnostic++) {
        const bool fatal = diagnostic->kind == BN_HULL_EMPTY || diagnostic->kind == BN_HULL_OVERLAP;
        const BnHullModule *module =
            diagnostic->module == BN_NONE ? NULL : &hull->modules[diagnostic->module];
        bn_problems_add(problems, fatal ? BN_ERROR : BN_WARNING,
                        module ? design->modules->pdata[module->placement_index] : root, NULL,
                        "%s: %s", module ? module->stats->id.text : design->id,
                        _(diagnostic->text));
    }
    free(diagnostics);
}
