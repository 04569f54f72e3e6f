#include "model/scene/duel-preview.h"

#include "model/document/number.h"
#include "model/pack/contents.h"
#include "model/schema/elements.h"

#include <glib/gi18n.h>

/* Scores the position of the scene's `ship` as a start for `design`; 0 is unsuitable. */
static int score_start_position(BnWorkspace *workspace, const BnNode *ship, const BnDesign *design)
{
    g_autofree char *id = bn_record_dup_word(ship, "blueprint");
    g_autoptr(BnDesign) other = id ? bn_design_find(workspace, id, NULL) : NULL;
    if (!other || other->blueprint.view != design->blueprint.view)
        return 0;
    return other->blueprint.kind == design->blueprint.kind ? 2 : 1;
}

static int find_best_start(BnWorkspace *workspace, const BnNode *side, const BnDesign *design,
                           const BnNode **start)
{
    int best_score = 0;
    BN_FOR_EACH_CHILD (ship, side, "ship") {
        const int score = score_start_position(workspace, ship, design);
        if (score > best_score) {
            best_score = score;
            *start = ship;
        }
    }
    return best_score;
}

static BnNode *create_side(const char *id, const BnDesign *design, int unit_id, const BnNode *start)
{
    BnNode *side = bn_node_new_element("side", "id", id, "name", design->name, NULL);
    bn_node_insert(side, NULL,
                   bn_node_new_element("ship", "id", bn_number_format(unit_id).text, "blueprint",
                                       design->id, "x", bn_node_get(start, "x"), "y",
                                       bn_node_get(start, "y"), "facing",
                                       bn_node_get(start, "facing"), "heading",
                                       bn_node_get(start, "heading"), NULL));
    return side;
}

BnDocument *bn_scene_create_duel_preview(BnWorkspace *workspace, const BnDesign *ship,
                                         const BnDesign *opponent)
{
    const BnNode *starts[2] = {NULL, NULL};
    int best_score = 0;
    g_auto(GStrv) ids = bn_content_list_ids(workspace, BN_DOCUMENT_SCENE);
    for (char **id = ids; *id; id++) {
        BnDocument *document = bn_content_find_document(workspace, BN_DOCUMENT_SCENE, *id, NULL);
        const BnNode *first_side =
            document ? bn_node_get_child(bn_document_get_root(document), "side") : NULL;
        const BnNode *found[2] = {NULL, NULL};
        /* A tie goes to the reference scene, whose open sky favours neither side. */
        const int score =
            first_side
                ? 2 * find_best_start(workspace, first_side, ship, &found[0]) *
                      find_best_start(workspace, bn_node_get_next_sibling(first_side, "side"),
                                      opponent, &found[1])
                : 0;
        if (score > best_score ||
            (score == best_score && score > 0 && g_str_equal(*id, BN_REFERENCE_SCENE))) {
            best_score = score;
            memcpy(starts, found, sizeof starts);
        }
    }
    if (best_score == 0)
        return NULL;
    g_autofree char *name = g_strdup_printf(_("%s against %s"), ship->name, opponent->name);
    BnNode *scene = bn_root_new("scene");
    bn_node_set(scene, "name", name);
    bn_node_set(scene, "map", bn_node_get(starts[0]->parent->parent, "map"));
    bn_node_insert(scene, NULL, create_side("red", ship, 1, starts[0]));
    bn_node_insert(scene, NULL, create_side("blue", opponent, 2, starts[1]));
    g_autofree char *path = bn_content_build_path(workspace, BN_DOCUMENT_SCENE, "preview");
    return bn_document_new(path, scene);
}
