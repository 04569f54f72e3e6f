#include "model/scene/map-preview.h"

#include "model/map/terrain.h"
#include "model/pack/contents.h"
#include "model/scene/edits.h"
#include "model/schema/elements.h"

#include <glib/gi18n.h>

/* In cells. */
#define MAX_CENTRE_OFFSET 50
#define SHIP_CLEARANCE 16

#define MAX_SAMPLES_PER_AXIS 64

bool bn_scene_is_on_map(BnWorkspace *workspace, BnDocument *scene, BnDocument *map)
{
    const BnNode *root = scene ? bn_document_get_root(scene) : NULL;
    g_autofree char *path = root ? bn_scene_resolve_map_path(workspace, root, NULL) : NULL;
    return g_strcmp0(path, bn_document_get_path(map)) == 0;
}

/* Returns the packs' scenes, with the reference scene first. The caller frees the array. */
static GPtrArray *list_scenes(BnWorkspace *workspace)
{
    GPtrArray *scenes = g_ptr_array_new();
    g_auto(GStrv) ids = bn_content_list_ids(workspace, BN_DOCUMENT_SCENE);
    for (char **id = ids; *id; id++) {
        BnDocument *scene = bn_content_find_document(workspace, BN_DOCUMENT_SCENE, *id, NULL);
        if (scene)
            g_ptr_array_insert(scenes, g_str_equal(*id, BN_REFERENCE_SCENE) ? 0 : -1, scene);
    }
    return scenes;
}

/* Returns the row of the highest solid cell within SHIP_CLEARANCE columns of `x`. */
static int find_ground_row(const BnMap *map, int x)
{
    const BnRect area = map->area;
    for (int y = area.y; y < area.y + MIN(area.height, BN_MAX_COORDINATE); y++) {
        for (int column = x - SHIP_CLEARANCE; column <= x + SHIP_CLEARANCE; column++) {
            if (bn_map_get_cell_rules(map, column, y).solid)
                return y;
        }
    }
    return area.y + area.height;
}

/* Adds the first ship of each of the first two sides of `source_scene`, above the ground. */
static void add_ships(BnNode *scene, const BnMap *map, const BnNode *source_scene)
{
    const int offset = MIN(map->area.width / 4, MAX_CENTRE_OFFSET);
    const BnNode *side = bn_node_get_child(source_scene, "side");
    for (int i = 0; side && i < 2; i++, side = bn_node_get_next_sibling(side, "side")) {
        const char *blueprint = bn_node_get(bn_node_get_child(side, "ship"), "blueprint");
        const int x = map->area.x + map->area.width / 2 + (i ? offset : -offset);
        BnNode *new_side =
            bn_node_insert(scene, NULL,
                           bn_node_new_element("side", "id", i ? "blue" : "red", "name",
                                               i ? _("Blue") : _("Red"), NULL));
        const BnPoint position = {x, find_ground_row(map, x) - SHIP_CLEARANCE};
        if (blueprint)
            bn_node_set(
                bn_node_insert(new_side, NULL,
                               bn_scene_unit_new(BN_KIND_BLUEPRINT, blueprint, position, i)),
                "id", i ? "2" : "1");
    }
}

/* Returns the dry, passable cell nearest to the centre, from a sample that spans the map. */
static BnPoint find_open_ground(const BnMap *map)
{
    const BnRect area = map->area;
    const BnCell step = {1 + area.width / MAX_SAMPLES_PER_AXIS,
                         1 + area.height / MAX_SAMPLES_PER_AXIS};
    BnCell best = {area.width / 2, area.height / 2};
    int min_distance = G_MAXINT;
    for (int y = 0; y < area.height; y += step.y) {
        for (int x = 0; x < area.width; x += step.x) {
            const BnTileRules rules = bn_map_get_cell_rules(map, area.x + x, area.y + y);
            const int distance = abs(x - area.width / 2) + abs(y - area.height / 2);
            if (distance < min_distance && !rules.solid && !rules.water && !rules.effect) {
                min_distance = distance;
                best = (BnCell){x, y};
            }
        }
    }
    return (BnPoint){area.x + best.x + 0.5F, area.y + best.y + 0.5F};
}

/* Adds a troop of the first type that a side in `scenes` has. */
static void add_troop(BnNode *scene, const BnMap *map, const GPtrArray *scenes)
{
    const char *type = NULL;
    for (guint i = 0; !type && i < scenes->len; i++)
        type = bn_node_get(
            bn_node_get_child(bn_node_get_child(bn_document_get_root(scenes->pdata[i]), "side"),
                              "troop"),
            "type");
    BnNode *side = bn_node_insert(scene, NULL,
                                  bn_node_new_element("side", "id", "red", "name", _("Red"), NULL));
    bn_node_set(scene, "victory", "false");
    if (type)
        bn_node_set(
            bn_node_insert(side, NULL,
                           bn_scene_unit_new(BN_KIND_TROOP, type, find_open_ground(map), 0)),
            "id", "1");
}

BnDocument *bn_map_find_preview_scene(BnWorkspace *workspace, BnDocument *document)
{
    g_autoptr(GPtrArray) scenes = list_scenes(workspace);
    for (guint i = 0; i < scenes->len; i++) {
        if (bn_scene_is_on_map(workspace, scenes->pdata[i], document))
            return g_object_ref(scenes->pdata[i]);
    }
    g_autoptr(BnMap) map = bn_map_get(workspace, document);
    g_autofree char *id = bn_content_dup_id(workspace, BN_DOCUMENT_MAP, map->path);
    g_autofree char *name = g_strdup_printf(_("Preview of %s"), id);
    BnNode *scene = bn_root_new("scene");
    bn_node_set(scene, "name", name);
    bn_node_set(scene, "map", map->path);
    if (map->view == BN_VIEW_TOP)
        add_troop(scene, map, scenes);
    else if (scenes->len > 0)
        add_ships(scene, map, bn_document_get_root(scenes->pdata[0]));
    g_autofree char *path = bn_content_build_path(workspace, BN_DOCUMENT_SCENE, "preview");
    return bn_document_new(path, scene);
}
