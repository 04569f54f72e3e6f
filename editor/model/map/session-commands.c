/* The session's commands on the selected tiles or objects. */
#include "model/document/file-path.h"
#include "model/map/gid-ranges.h"
#include "model/map/ids.h"
#include "model/map/layer-edits.h"
#include "model/map/links.h"
#include "model/map/object-edits.h"
#include "model/map/regions.h"
#include "model/map/session-private.h"
#include "model/pack/references.h"

#include <glib/gi18n.h>
#include <math.h>

struct BnMapClip {
    BnStamp *tiles;
    BnMap *map;         /* The source map of `objects`. */
    GPtrArray *objects; /* BnMapObject, in `map`. */
    GPtrArray *nodes;   /* A copy of the element of each. */
    BnPosition centre;
};

static bool is_idle_on_layer_kind(BnMapSession *session, BnLayerKind kind)
{
    bn_map_session_sync(session);
    return !session->gesture && session->layer && bn_map_session_get_layer(session)->kind == kind;
}

void bn_map_session_select_none(BnMapSession *session)
{
    if (session->gesture)
        return;
    g_ptr_array_set_size(session->objects, 0);
    g_clear_pointer(&session->selection, bn_grid_free);
}

void bn_map_session_invert_selection(BnMapSession *session)
{
    if (is_idle_on_layer_kind(session, BN_LAYER_TILES)) {
        g_autoptr(BnGrid) previous = session->selection ? session->selection : bn_grid_new();
        session->selection =
            bn_region_combine(bn_region_new_rectangle(bn_map_session_get_fill_bounds(session)),
                              previous, BN_REGION_SUBTRACT);
    } else if (is_idle_on_layer_kind(session, BN_LAYER_OBJECTS)) {
        BN_FOR_EACH_CHILD (node, session->layer, "object") {
            if (!g_ptr_array_remove(session->objects, node))
                g_ptr_array_add(session->objects, bn_node_ref(node));
        }
    }
}

void bn_map_session_select_all(BnMapSession *session)
{
    bn_map_session_select_none(session);
    bn_map_session_invert_selection(session);
}

/* Clears the region `cleared` of the current layer, then overlays `tiles`. Either may be NULL. */
static void replace_tiles(BnMapSession *session, const BnGrid *cleared, const BnGrid *tiles)
{
    bn_map_session_sync(session);
    const BnLayer *layer = bn_map_session_get_layer(session);
    g_autoptr(BnGrid) cells = bn_grid_copy(layer->cells);
    if (cleared)
        bn_region_paint(cells, cleared, 0);
    if (tiles)
        bn_region_overlay(cells, tiles);
    bn_layer_set_cells(bn_map_session_get_history(session), session->map, layer, cells);
}

void bn_map_session_delete(BnMapSession *session)
{
    if (!bn_map_session_begin(session, _("Delete")))
        return;
    if (is_idle_on_layer_kind(session, BN_LAYER_TILES))
        replace_tiles(session, session->selection, NULL);
    if (session->objects->len > 0)
        bn_map_reserve_ids(bn_map_session_get_history(session), session->map->root);
    for (guint i = 0; i < session->objects->len; i++)
        bn_edit_remove(bn_map_session_get_history(session), session->objects->pdata[i]);
    bn_map_session_commit(session);
}

static BnStamp *copy_selected_tiles(const BnMapSession *session)
{
    return session->selection
               ? bn_stamp_new(session->map,
                              bn_region_extract(bn_map_session_get_layer(session)->cells,
                                                session->selection))
               : NULL;
}

static uint32_t get_region_value(uint32_t cell, gpointer data)
{
    return 1;
}

static void transform_tiles(BnMapSession *session, BnMapTransform transform)
{
    g_autoptr(BnStamp) tiles = copy_selected_tiles(session);
    if (!tiles)
        return;
    g_autoptr(BnStamp) selection_stamp =
        bn_stamp_new(session->map, bn_grid_copy(session->selection));
    tiles->handle = selection_stamp->handle;
    bn_stamp_transform(tiles, transform);
    bn_stamp_transform(selection_stamp, transform);
    /* A selection of even size has no centre cell, so re-centre the result on the previous bounds.
     */
    const BnRect previous_bounds = bn_grid_get_bounds(session->selection);
    const BnRect new_bounds = bn_grid_get_bounds(selection_stamp->cells);
    const BnCell handle_cell = {tiles->handle.x + previous_bounds.x - new_bounds.x +
                                    (previous_bounds.width - new_bounds.width) / 2,
                                tiles->handle.y + previous_bounds.y - new_bounds.y +
                                    (previous_bounds.height - new_bounds.height) / 2};
    g_autoptr(BnGrid) placed = bn_stamp_place(tiles, &tiles->geometry, handle_cell);
    g_autoptr(BnGrid) cleared = session->selection;
    session->selection = bn_stamp_place(selection_stamp, &tiles->geometry, handle_cell);
    bn_region_map_cells(session->selection, get_region_value, NULL);
    replace_tiles(session, cleared, placed);
}

/* Returns the gid of the tile of `object` on the session's map, adding its tileset if needed. */
static uint32_t ensure_object_gid(BnMapSession *session, const BnMapObject *object)
{
    if (!object->tileset)
        return 0;
    const uint32_t first_gid = bn_map_use_tileset(
        session->workspace, session->document, object->tileset, (object->tile & BN_GID_MASK) + 1);
    return first_gid ? first_gid + object->tile : 0;
}

static BnPosition get_selection_centre(const BnMapSession *session)
{
    const BnBounds extent =
        bn_objects_get_extent(session->map, bn_map_session_get_layer(session), session->objects);
    return bn_bounds_get_centre(extent);
}

static void transform_objects(BnMapSession *session, BnMapTransform transform)
{
    BnHistory *history = bn_map_session_get_history(session);
    const BnGeometry *geometry = &session->map->geometry;
    g_autoptr(GPtrArray) objects =
        bn_layer_list_objects(bn_map_session_get_layer(session), session->objects);
    const BnPosition pivot = get_selection_centre(session);
    for (guint i = 0; i < objects->len; i++) {
        const BnMapObject *object = objects->pdata[i];
        if (transform == BN_ROTATE_RIGHT || transform == BN_ROTATE_LEFT)
            bn_object_rotate(history, geometry, object, pivot,
                             transform == BN_ROTATE_RIGHT ? 90 : -90);
        else
            bn_object_mirror(history, geometry, object, pivot, transform,
                             ensure_object_gid(session, object));
    }
}

void bn_map_session_transform(BnMapSession *session, BnMapTransform transform)
{
    if (!bn_map_session_begin(session, transform <= BN_MIRROR_Y ? _("Mirror") : _("Rotate")))
        return;
    if (is_idle_on_layer_kind(session, BN_LAYER_TILES))
        transform_tiles(session, transform);
    else if (session->objects->len > 0)
        transform_objects(session, transform);
    bn_map_session_commit(session);
}

/* Returns the next <object> sibling above or below `node`, or NULL. */
static BnNode *find_adjacent_object(const BnNode *node, bool above)
{
    BnNode *other = above ? node->next : node->previous;
    while (other && !bn_node_is(other, "object"))
        other = above ? other->next : other->previous;
    return other;
}

/* Moves `node` by up to `steps` siblings. Selected objects retain their relative order. */
static void restack_object(BnMapSession *session, BnNode *node, int steps)
{
    BnNode *last_passed = node;
    for (int remaining = abs(steps); remaining > 0; remaining--) {
        BnNode *next = find_adjacent_object(last_passed, steps > 0);
        if (!next || g_ptr_array_find(session->objects, next, NULL))
            break;
        last_passed = next;
    }
    if (last_passed != node)
        bn_edit_move(bn_map_session_get_history(session), node, session->layer,
                     steps > 0 ? last_passed->next : last_passed);
}

void bn_map_session_restack(BnMapSession *session, int steps)
{
    if (!bn_map_session_begin(session, steps > 0 ? _("Raise Objects") : _("Lower Objects")))
        return;
    g_autoptr(GPtrArray) nodes = g_ptr_array_new();
    BN_FOR_EACH_CHILD (node, session->layer, "object") {
        if (g_ptr_array_find(session->objects, node, NULL))
            g_ptr_array_add(nodes, node);
    }
    for (guint i = 0; i < nodes->len; i++)
        restack_object(session, nodes->pdata[steps > 0 ? nodes->len - 1 - i : i], steps);
    /* The default draw order sorts by y, and would ignore the new element order. */
    if (nodes->len > 0)
        bn_edit_set(bn_map_session_get_history(session), session->layer, "draworder", "index");
    bn_map_session_commit(session);
}

void bn_map_session_nudge(BnMapSession *session, BnPosition shift)
{
    if (!bn_map_session_begin(session, _("Move Objects")))
        return;
    g_autoptr(GPtrArray) objects =
        bn_layer_list_objects(bn_map_session_get_layer(session), session->objects);
    for (guint i = 0; i < objects->len; i++) {
        const BnMapObject *object = objects->pdata[i];
        bn_object_move(bn_map_session_get_history(session), object,
                       (BnPosition){object->position.x + shift.x, object->position.y + shift.y});
    }
    bn_map_session_commit(session);
}

BnMapClip *bn_map_session_copy(BnMapSession *session)
{
    BnMapClip clip = {.tiles = is_idle_on_layer_kind(session, BN_LAYER_TILES)
                                   ? copy_selected_tiles(session)
                                   : NULL};
    if (session->objects->len > 0) {
        clip.map = bn_map_ref(session->map);
        clip.objects = bn_layer_list_objects(bn_map_session_get_layer(session), session->objects);
        clip.nodes = g_ptr_array_new_with_free_func((GDestroyNotify)bn_node_unref);
        clip.centre = get_selection_centre(session);
        for (guint i = 0; i < clip.objects->len; i++)
            g_ptr_array_add(clip.nodes,
                            bn_node_copy(((BnMapObject *)clip.objects->pdata[i])->node));
    }
    return clip.tiles || clip.map ? g_memdup2(&clip, sizeof clip) : NULL;
}

void bn_map_clip_free(BnMapClip *clip)
{
    g_clear_pointer(&clip->tiles, bn_stamp_free);
    g_clear_pointer(&clip->objects, g_ptr_array_unref);
    g_clear_pointer(&clip->nodes, g_ptr_array_unref);
    g_clear_pointer(&clip->map, bn_map_unref);
    g_free(clip);
}

/* `shift` is in object coordinates. */
static void paste_objects(BnMapSession *session, const BnMapClip *clip, BnPosition shift)
{
    BnHistory *history = bn_map_session_get_history(session);
    g_autoptr(GPtrArray) copies = g_ptr_array_new();
    for (guint i = 0; i < clip->nodes->len; i++)
        g_ptr_array_add(copies, bn_node_copy(clip->nodes->pdata[i]));
    const bool is_same_map = g_str_equal(clip->map->path, session->map->path);
    bn_map_assign_ids(history, session->map->root, (BnNode **)copies->pdata, copies->len,
                      is_same_map ? BN_ID_ORIGIN_CLIPBOARD : BN_ID_ORIGIN_OTHER_MAP);
    g_ptr_array_set_size(session->objects, 0);
    for (guint i = 0; i < copies->len; i++) {
        BnMapObject object = *(BnMapObject *)clip->objects->pdata[i];
        object.node = copies->pdata[i];
        bn_references_rebase(object.node, clip->map->path, session->map->path);
        if (bn_node_get(object.node, "gid"))
            bn_node_set_number(object.node, "gid", ensure_object_gid(session, &object));
        bn_map_session_select_object(session,
                                     bn_edit_insert(history, session->layer, NULL, object.node));
        bn_object_move(history, &object,
                       (BnPosition){object.position.x + shift.x, object.position.y + shift.y});
    }
}

void bn_map_session_duplicate(BnMapSession *session)
{
    if (!is_idle_on_layer_kind(session, BN_LAYER_OBJECTS) ||
        !bn_map_session_begin(session, _("Duplicate Objects")))
        return;
    g_autoptr(BnMapClip) clip = bn_map_session_copy(session);
    if (clip)
        paste_objects(session, clip, bn_geometry_get_pitch(&session->map->geometry));
    bn_map_session_commit(session);
}

const char *bn_map_session_paste(BnMapSession *session, const BnMapClip *clip, BnPosition point,
                                 bool in_place)
{
    if (!is_idle_on_layer_kind(session, clip->tiles ? BN_LAYER_TILES : BN_LAYER_OBJECTS))
        return clip->tiles ? _("Choose a tile layer to paste tiles into")
                           : _("Choose an object layer to paste objects into");
    if (clip->tiles && !in_place) {
        bn_map_session_select_none(session);
        bn_map_session_set_stamp(session, bn_stamp_copy(clip->tiles));
        session->tile_tool = BN_MAP_TOOL_STAMP;
        session->random = false;
        return NULL;
    }
    if (!bn_map_session_begin(session, _("Paste")))
        return bn_map_session_check_editable(session);
    if (clip->tiles) {
        g_autoptr(BnStamp) renumbered =
            bn_stamp_renumber_for_map(clip->tiles, session->workspace, session->document);
        replace_tiles(session, NULL, renumbered->cells);
    } else {
        const BnPosition from = bn_geometry_unproject(&clip->map->geometry, clip->centre);
        const BnPosition to =
            in_place ? from : bn_geometry_unproject(&session->map->geometry, point);
        paste_objects(session, clip, (BnPosition){round(to.x - from.x), round(to.y - from.y)});
    }
    bn_map_session_commit(session);
    return NULL;
}

/* Moves the elements themselves, so that their ids and the references to them stay valid. */
static void move_objects_to_layer(BnMapSession *session, const BnMapClip *clip, BnNode *layer)
{
    for (guint i = 0; i < clip->objects->len; i++)
        bn_edit_move(bn_map_session_get_history(session),
                     ((BnMapObject *)clip->objects->pdata[i])->node, layer, NULL);
    bn_map_session_set_layer(session, layer);
}

const char *bn_map_session_split_layer(BnMapSession *session, bool cut)
{
    g_autoptr(BnMapClip) clip = bn_map_session_copy(session);
    if (!clip)
        return _("Select some tiles or objects first");
    if (!bn_map_session_begin(session, cut ? _("Move to a New Layer") : _("Copy to a New Layer")))
        return bn_map_session_check_editable(session);
    BnNode *layer = bn_layer_add(bn_map_session_get_history(session), session->map,
                                 bn_map_session_get_layer(session)->kind, session->layer);
    if (layer && cut && clip->objects) {
        move_objects_to_layer(session, clip, layer);
    } else if (layer) {
        if (cut)
            bn_map_session_delete(session);
        bn_map_session_set_layer(session, layer);
        bn_map_session_paste(session, clip, (BnPosition){0}, true);
    }
    bn_map_session_commit(session);
    return layer ? NULL : _("The map would be too large");
}

const char *bn_map_session_place_template(BnMapSession *session, const char *path, BnPosition point)
{
    if (!is_idle_on_layer_kind(session, BN_LAYER_OBJECTS))
        return _("Choose an object layer first");
    if (!bn_map_open_root(session->workspace, path, BN_DOCUMENT_TEMPLATE))
        return _("That file is not a template");
    if (!bn_map_session_begin(session, _("Add Object")))
        return bn_map_session_check_editable(session);
    point = bn_geometry_unproject(&session->map->geometry, point);
    BnNode *node = bn_object_new(BN_SHAPE_RECTANGLE, (BnPosition){round(point.x), round(point.y)});
    g_autofree char *reference = bn_path_make_relative(session->map->path, path);
    bn_node_set(node, "template", reference);
    g_ptr_array_set_size(session->objects, 0);
    bn_map_session_select_object(session, bn_object_add(bn_map_session_get_history(session),
                                                        session->map, session->layer, node));
    bn_map_session_commit(session);
    return NULL;
}
