#include "model/map/object-edits.h"

#include "model/document/number.h"
#include "model/map/attributes.h"
#include "model/map/ids.h"
#include "model/map/links.h"

#include <glib/gi18n.h>
#include <math.h>

/* Formats `value` to three decimals, so that files do not accumulate rounding errors. */
static BnNumberText format_rounded(double value)
{
    return bn_number_format(
        round(CLAMP(value, -BN_TMX_MAX_LENGTH, BN_TMX_MAX_LENGTH) * 1000) / 1000 + 0.0);
}

static void set_if_changed(BnHistory *history, BnNode *node, const char *name, double previous,
                           double value)
{
    if (!g_str_equal(format_rounded(previous).text, format_rounded(value).text))
        bn_edit_set(history, node, name, format_rounded(value).text);
}

BnNode *bn_object_new(BnObjectShape shape, BnPosition position)
{
    BnNode *node = bn_node_new_element("object", "id", "", "x", format_rounded(position.x).text,
                                       "y", format_rounded(position.y).text, NULL);
    if (!bn_shape_get_element_name(shape))
        return node;
    BnNode *element =
        bn_node_insert(node, NULL, bn_node_new(BN_NODE_ELEMENT, bn_shape_get_element_name(shape)));
    if (shape == BN_SHAPE_TEXT) {
        bn_node_set(element, "wrap", "1");
        bn_node_insert(element, NULL, bn_node_new(BN_NODE_TEXT, _("Text")));
    }
    return node;
}

BnNode *bn_object_add(BnHistory *history, const BnMap *map, BnNode *layer, BnNode *node)
{
    bn_map_assign_ids(history, map->root, &node, 1, BN_ID_ORIGIN_SAME_MAP);
    return bn_edit_insert(history, layer, NULL, node);
}

void bn_object_move(BnHistory *history, const BnMapObject *object, BnPosition position)
{
    set_if_changed(history, object->node, "x", object->position.x, position.x);
    set_if_changed(history, object->node, "y", object->position.y, position.y);
}

void bn_object_set_size(BnHistory *history, const BnMapObject *object, double width, double height)
{
    /* In Tiled an instance overrides its template's size only with both attributes. */
    if (width != object->width || height != object->height) {
        bn_edit_set(history, object->node, "width", format_rounded(width).text);
        bn_edit_set(history, object->node, "height", format_rounded(height).text);
    }
}

/* The width or height that an instance takes from its template, or from that one's tile. */
static double get_template_dimension(BnWorkspace *workspace, const BnNode *node, const char *name)
{
    g_autofree char *path = bn_map_resolve_reference(node, "template");
    const BnNode *root = path ? bn_map_open_root(workspace, path, BN_DOCUMENT_TEMPLATE) : NULL;
    const double declared = bn_tmx_read_length(bn_node_get_child(root, "object"), name, 0, NULL);
    if (declared != 0 || bn_document_get_kind(bn_node_get_document(node)) != BN_DOCUMENT_MAP)
        return declared;
    g_autoptr(BnMap) map = bn_map_get(workspace, bn_node_get_document(node));
    const BnMapObject *object = bn_layer_find_object(bn_map_find_layer(map, node->parent), node);
    return !object ? 0 : g_str_equal(name, "width") ? object->width : object->height;
}

void bn_object_set_dimension(BnWorkspace *workspace, BnNode *node, const char *name,
                             const char *value)
{
    BnHistory *history = bn_workspace_get_history(workspace);
    const char *other = g_str_equal(name, "width") ? "height" : "width";
    bn_edit_set(history, node, name, value);
    if (!bn_node_get(node, "template"))
        return;
    if (!value)
        bn_edit_set(history, node, other, NULL);
    else if (bn_tmx_read_length(node, other, 0, NULL) <= 0)
        bn_edit_set_number(history, node, other, get_template_dimension(workspace, node, other));
}

void bn_object_set_points(BnHistory *history, BnNode *node, BnObjectShape shape,
                          const GArray *points)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < points->len; i++) {
        const BnPosition point = g_array_index(points, BnPosition, i);
        g_string_append_printf(text, "%s%s,%s", i ? " " : "", format_rounded(point.x).text,
                               format_rounded(point.y).text);
    }
    BnNode *element = bn_node_get_child(node, bn_shape_get_element_name(shape));
    if (!element)
        element = bn_edit_insert(history, node, NULL,
                                 bn_node_new(BN_NODE_ELEMENT, bn_shape_get_element_name(shape)));
    bn_edit_set(history, element, "points", text->str);
}

static void scale_points(BnHistory *history, const BnMapObject *object, BnPosition scale)
{
    g_autoptr(GArray) points = g_array_copy(object->points);
    for (guint i = 0; i < points->len; i++) {
        g_array_index(points, BnPosition, i).x *= scale.x;
        g_array_index(points, BnPosition, i).y *= scale.y;
    }
    bn_object_set_points(history, object->node, object->shape, points);
}

/* Sets the position of `object` to the image position `point`. */
static void move_to_image_point(BnHistory *history, const BnGeometry *geometry,
                                const BnMapObject *object, BnPosition point)
{
    bn_object_move(history, object, bn_geometry_unproject(geometry, point));
}

void bn_object_resize(BnHistory *history, const BnGeometry *geometry, const BnMapObject *object,
                      BnBounds box)
{
    const BnBounds previous = bn_map_object_get_box(geometry, object);
    const BnPosition size = {box.right - box.left, box.bottom - box.top};
    const BnPosition scale = {
        previous.right > previous.left ? size.x / (previous.right - previous.left) : 1,
        previous.bottom > previous.top ? size.y / (previous.bottom - previous.top) : 1};
    const BnPosition origin = {box.left - previous.left * scale.x,
                               box.top - previous.top * scale.y};
    move_to_image_point(history, geometry, object,
                        bn_map_object_to_image(geometry, object, origin));
    if (object->points)
        scale_points(history, object, scale);
    else
        bn_object_set_size(history, object, size.x, size.y);
}

static void set_rotation(BnHistory *history, const BnMapObject *object, double degrees)
{
    set_if_changed(history, object->node, "rotation", object->rotation, remainder(degrees, 360));
}

void bn_object_rotate(BnHistory *history, const BnGeometry *geometry, const BnMapObject *object,
                      BnPosition pivot, double degrees)
{
    const BnPosition origin = bn_geometry_project(geometry, object->position);
    const BnPosition offset =
        bn_map_point_rotate((BnPosition){origin.x - pivot.x, origin.y - pivot.y}, degrees);
    move_to_image_point(history, geometry, object,
                        (BnPosition){pivot.x + offset.x, pivot.y + offset.y});
    if (object->shape != BN_SHAPE_POINT)
        set_rotation(history, object, object->rotation + degrees);
}

void bn_object_mirror(BnHistory *history, const BnGeometry *geometry, const BnMapObject *object,
                      BnPosition pivot, BnMapTransform transform, uint32_t gid)
{
    const BnPosition sign = transform == BN_MIRROR_X ? (BnPosition){-1, 1} : (BnPosition){1, -1};
    const BnBounds box = bn_map_object_get_box(geometry, object);
    BnPosition centre = bn_bounds_get_centre(box);
    const BnPosition previous = bn_map_object_to_image(geometry, object, centre);
    if (object->points) {
        scale_points(history, object, sign);
        centre = (BnPosition){centre.x * sign.x, centre.y * sign.y};
    } else if (gid) {
        bn_edit_set_number(history, object->node, "gid", bn_cell_transform(gid, transform));
    }
    /* The new centre is the reflection of the previous centre about `pivot`. */
    BnMapObject mirrored = *object;
    mirrored.rotation = -object->rotation;
    const BnPosition mirrored_centre = bn_map_object_to_image(geometry, &mirrored, centre);
    const BnPosition origin = bn_geometry_project(geometry, object->position);
    set_rotation(history, object, mirrored.rotation);
    move_to_image_point(
        history, geometry, object,
        (BnPosition){origin.x + pivot.x + (previous.x - pivot.x) * sign.x - mirrored_centre.x,
                     origin.y + pivot.y + (previous.y - pivot.y) * sign.y - mirrored_centre.y});
}

BnBounds bn_objects_get_extent(const BnMap *map, const BnLayer *layer, const GPtrArray *nodes)
{
    g_autoptr(GPtrArray) objects = bn_layer_list_objects(layer, nodes);
    BnBounds extent = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (guint i = 0; i < objects->len; i++) {
        const BnBounds box = bn_map_object_get_extent(&map->geometry, objects->pdata[i]);
        extent = (BnBounds){MIN(extent.left, box.left), MIN(extent.top, box.top),
                            MAX(extent.right, box.right), MAX(extent.bottom, box.bottom)};
    }
    return extent;
}
