/* Checks a stats file, whether or not a pack loads it. */
#include "model/project/check.h"

#include "model/schema/elements.h"
#include "model/stats/catalogue.h"

#include <glib/gi18n.h>

void bn_check_stats_document(BnWorkspace *workspace, BnDocument *document, BnProblems *problems)
{
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(workspace);
    const BnNode *root = bn_document_get_root(document);
    bn_problems_add_all(problems, bn_catalogue_get_problems(catalogue));
    const bool is_unloaded =
        !g_ptr_array_find((GPtrArray *)bn_catalogue_get_documents(catalogue), document, NULL);
    if (is_unloaded) {
        bn_problems_add(problems, BN_WARNING, root, NULL,
                        _("no pack loads this stats file; move it into a pack's stats directory"));
        bn_element_read(bn_element_get(BN_ELEMENT_STATS), root, NULL, NULL, problems);
    }
    for (BnKind kind = 0; is_unloaded && kind < BN_STAT_KIND_COUNT; kind++) {
        BN_FOR_EACH_CHILD (node, root, bn_kind_get_name(kind))
            bn_record_read(bn_element_get_stats_table(kind), node, NULL, NULL, problems);
    }
}
