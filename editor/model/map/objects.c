#include "model/map/objects.h"

#include "model/document/number.h"
#include "model/map/attributes.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

static void object_clear(gpointer data)
{
    BnMapObject *object = data;
    bn_node_unref(object->node);
    g_clear_pointer(&object->template_object, bn_node_unref);
    g_clear_pointer(&object->text, bn_node_unref);
    g_clear_pointer(&object->points, g_array_unref);
    g_clear_pointer(&object->tileset, bn_tileset_unref);
    g_free(object->name);
    g_free(object->class_name);
}

GArray *bn_map_objects_new(void)
{
    GArray *objects = g_array_new(FALSE, FALSE, sizeof(BnMapObject));
    g_array_set_clear_func(objects, object_clear);
    return objects;
}

static GArray *read_points(const BnNode *shape, BnProblems *problems)
{
    GArray *points = g_array_new(FALSE, FALSE, sizeof(BnPosition));
    const char *text = bn_node_get(shape, "points");
    g_auto(GStrv) pairs = g_strsplit_set(text ? text : "", " \t\n", -1);
    for (char **pair = pairs; *pair; pair++) {
        g_auto(GStrv) parts = g_strsplit(*pair, ",", 2);
        BnPosition point;
        if (!parts[0])
            continue;
        if (!bn_number_parse(parts[0], &point.x) || !bn_number_parse(parts[1], &point.y) ||
            MAX(fabs(point.x), fabs(point.y)) > BN_TMX_MAX_LENGTH) {
            bn_problems_add(problems, BN_ERROR, shape, "points",
                            _("'%s' is not a point; write two numbers, as in 12,-3.5"), *pair);
            break;
        }
        g_array_append_val(points, point);
    }
    return points;
}

const char *bn_shape_get_element_name(BnObjectShape shape)
{
    static const char *const elements[] = {NULL,      "ellipse",  "capsule", "point",
                                           "polygon", "polyline", "text",    NULL};
    return elements[shape];
}

/* Returns whether `owner` has a shape element. */
static bool read_shape(BnMapObject *object, const BnNode *owner, BnProblems *problems)
{
    for (BnObjectShape shape = BN_SHAPE_ELLIPSE; shape <= BN_SHAPE_TEXT; shape++) {
        const BnNode *element = bn_node_get_child(owner, bn_shape_get_element_name(shape));
        if (!element)
            continue;
        object->shape = shape;
        if (shape == BN_SHAPE_POLYGON || shape == BN_SHAPE_POLYLINE)
            object->points = read_points(element, problems);
        else if (shape == BN_SHAPE_TEXT)
            object->text = bn_node_copy(element);
        return true;
    }
    return false;
}

/* Returns the element from which `object` takes the attribute `name`: its own, or its template's.
 */
static const BnNode *get_attribute_source(const BnMapObject *object, const char *name)
{
    return bn_node_get(object->node, name) ? object->node : object->template_object;
}

BnNode *bn_map_object_get_tile_node(const BnMapObject *object)
{
    const BnTile *tile =
        object->tileset ? bn_tileset_find_tile(object->tileset, object->tile & BN_GID_MASK) : NULL;
    return tile ? tile->node : NULL;
}

BnMapObject bn_map_object_read(BnNode *node, BnNode *base, BnTileset *tileset, uint32_t tile,
                               BnProblems *problems)
{
    BnMapObject object = {.node = bn_node_ref(node),
                          .template_object = base ? bn_node_ref(base) : NULL,
                          .tileset = tileset,
                          .tile = tile};
    const char *name = bn_node_get(get_attribute_source(&object, "name"), "name");
    const char *class_name = bn_tmx_get_class(node);
    class_name = class_name ? class_name : bn_tmx_get_class(base);
    class_name = class_name ? class_name : bn_tmx_get_class(bn_map_object_get_tile_node(&object));
    object.name = g_strdup(name ? name : "");
    object.class_name = g_strdup(class_name ? class_name : "");
    object.position.x = bn_tmx_read_length(node, "x", 0, problems);
    object.position.y = bn_tmx_read_length(node, "y", 0, problems);
    object.width = bn_tmx_read_length(node, "width", 0, problems);
    object.height = bn_tmx_read_length(node, "height", 0, problems);
    /* As in Tiled, an instance overrides its template's size only as a whole. */
    if (base && (object.width <= 0 || object.height <= 0)) {
        object.width = bn_tmx_read_length(base, "width", 0, problems);
        object.height = bn_tmx_read_length(base, "height", 0, problems);
    }
    object.rotation =
        bn_tmx_read_length(get_attribute_source(&object, "rotation"), "rotation", 0, problems);
    object.opacity =
        bn_tmx_read_number(get_attribute_source(&object, "opacity"), "opacity", 1, 0, 1, problems);
    object.visible =
        bn_tmx_read_flag(get_attribute_source(&object, "visible"), "visible", true, problems);
    if (tileset) {
        const BnRect tile_rect = bn_tileset_get_tile_rect(tileset, tile & BN_GID_MASK);
        object.shape = BN_SHAPE_TILE;
        object.width = object.width != 0 ? object.width : tile_rect.width;
        object.height = object.height != 0 ? object.height : tile_rect.height;
    } else if (!read_shape(&object, node, problems)) {
        read_shape(&object, base, problems);
    }
    return object;
}

const BnMapObject *bn_layer_find_object(const BnLayer *layer, const BnNode *node)
{
    for (guint i = 0; layer && layer->objects && i < layer->objects->len; i++) {
        if (g_array_index(layer->objects, BnMapObject, i).node == node)
            return &g_array_index(layer->objects, BnMapObject, i);
    }
    return NULL;
}

GPtrArray *bn_layer_list_objects(const BnLayer *layer, const GPtrArray *nodes)
{
    g_autoptr(GHashTable) requested = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < nodes->len; i++)
        g_hash_table_add(requested, nodes->pdata[i]);
    GPtrArray *objects = g_ptr_array_new();
    for (guint i = 0; nodes->len > 0 && layer->objects && i < layer->objects->len; i++) {
        BnMapObject *object = &g_array_index(layer->objects, BnMapObject, i);
        if (g_hash_table_contains(requested, object->node))
            g_ptr_array_add(objects, object);
    }
    return objects;
}

BnBounds bn_map_object_get_box(const BnGeometry *geometry, const BnMapObject *object)
{
    if (object->points && object->points->len > 0)
        return bn_bounds_from_points((BnPosition *)object->points->data, (int)object->points->len);
    if (object->points || object->shape == BN_SHAPE_POINT)
        return (BnBounds){0};
    const char *alignment = "topleft";
    if (object->tileset && object->tileset->alignment)
        alignment = object->tileset->alignment;
    else if (object->tileset)
        alignment = geometry->orientation == BN_ISOMETRIC ? "bottom" : "bottomleft";
    const double fraction_x = strstr(alignment, "left") ? 0 : strstr(alignment, "right") ? 1 : 0.5;
    const double fraction_y = strstr(alignment, "top") ? 0 : strstr(alignment, "bottom") ? 1 : 0.5;
    BnPosition corner = {-fraction_x * object->width, -fraction_y * object->height};
    const BnRect tile_rect =
        object->tileset ? bn_tileset_get_tile_rect(object->tileset, object->tile & BN_GID_MASK)
                        : (BnRect){0};
    if (object->tileset && !bn_rect_is_empty(tile_rect)) {
        corner.x += object->tileset->offset_x * object->width / tile_rect.width;
        corner.y += object->tileset->offset_y * object->height / tile_rect.height;
    }
    const BnPosition corners[] = {corner, {corner.x + object->width, corner.y + object->height}};
    return bn_bounds_from_points(corners, 2);
}

BnPosition bn_map_point_rotate(BnPosition point, double degrees)
{
    if (degrees == 0)
        return point;
    const double cosine = cos(degrees * G_PI / 180);
    const double sine = sin(degrees * G_PI / 180);
    return (BnPosition){point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

/* Shapes are projected onto the map's plane; tiles and text are not. */
static bool is_billboard(const BnMapObject *object)
{
    return object->shape == BN_SHAPE_TILE || object->shape == BN_SHAPE_TEXT;
}

BnPosition bn_map_object_to_image(const BnGeometry *geometry, const BnMapObject *object,
                                  BnPosition point)
{
    const BnPosition origin = bn_geometry_project(geometry, object->position);
    if (!is_billboard(object)) {
        const BnPosition zero = bn_geometry_project(geometry, (BnPosition){0});
        point = bn_geometry_project(geometry, point);
        point = (BnPosition){point.x - zero.x, point.y - zero.y};
    }
    point = bn_map_point_rotate(point, object->rotation);
    return (BnPosition){origin.x + point.x, origin.y + point.y};
}

BnPosition bn_map_object_from_image(const BnGeometry *geometry, const BnMapObject *object,
                                    BnPosition point)
{
    const BnPosition origin = bn_geometry_project(geometry, object->position);
    const BnPosition zero = bn_geometry_project(geometry, (BnPosition){0});
    point = (BnPosition){point.x - origin.x, point.y - origin.y};
    point = bn_map_point_rotate(point, -object->rotation);
    return is_billboard(object)
               ? point
               : bn_geometry_unproject(geometry, (BnPosition){point.x + zero.x, point.y + zero.y});
}

BnBounds bn_map_object_get_extent(const BnGeometry *geometry, const BnMapObject *object)
{
    const BnBounds box = bn_map_object_get_box(geometry, object);
    BnPosition corners[4];
    for (int i = 0; i < 4; i++) {
        const BnPosition corner = {i % 2 ? box.right : box.left, i / 2 ? box.bottom : box.top};
        corners[i] = bn_map_object_to_image(geometry, object, corner);
    }
    return bn_bounds_from_points(corners, 4);
}

BnPosition bn_map_object_get_centre(const BnMap *map, const BnMapObject *object)
{
    const BnBounds extent = bn_map_object_get_extent(&map->geometry, object);
    const BnPosition pitch = bn_geometry_get_pitch(&map->geometry);
    const BnPosition centre = bn_geometry_unproject(&map->geometry, bn_bounds_get_centre(extent));
    return (BnPosition){centre.x / pitch.x, centre.y / pitch.y};
}

static double get_segment_distance(BnPosition point, BnPosition a, BnPosition b)
{
    const BnPosition direction = {b.x - a.x, b.y - a.y};
    const double length_squared = direction.x * direction.x + direction.y * direction.y;
    const double projection = (point.x - a.x) * direction.x + (point.y - a.y) * direction.y;
    const double fraction = length_squared > 0 ? CLAMP(projection / length_squared, 0, 1) : 0;
    return hypot(a.x + fraction * direction.x - point.x, a.y + fraction * direction.y - point.y);
}

int bn_map_object_find_edge(const BnMapObject *object, BnPosition point, double tolerance)
{
    g_return_val_if_fail(object->points, -1);
    const BnPosition *points = (BnPosition *)object->points->data;
    const int count = (int)object->points->len;
    for (int i = 0; i < count - (object->shape == BN_SHAPE_POLYLINE); i++) {
        if (get_segment_distance(point, points[i], points[(i + 1) % count]) <= tolerance)
            return i;
    }
    return -1;
}

static bool is_inside_polygon(const GArray *polygon, BnPosition point)
{
    bool inside = false;
    for (guint i = 0; i < polygon->len; i++) {
        const BnPosition a = g_array_index(polygon, BnPosition, i);
        const BnPosition b = g_array_index(polygon, BnPosition, (i + 1) % polygon->len);
        if ((a.y > point.y) != (b.y > point.y) &&
            point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y))
            inside = !inside;
    }
    return inside;
}

bool bn_map_object_contains_point(const BnGeometry *geometry, const BnMapObject *object,
                                  BnPosition point, double tolerance)
{
    point = bn_map_object_from_image(geometry, object, point);
    if (object->points && object->points->len > 1)
        return bn_map_object_find_edge(object, point, tolerance) >= 0 ||
               (object->shape == BN_SHAPE_POLYGON && is_inside_polygon(object->points, point));
    const BnBounds box = bn_map_object_get_box(geometry, object);
    const double x = (2 * point.x - box.left - box.right) / (box.right - box.left + 2 * tolerance);
    const double y = (2 * point.y - box.top - box.bottom) / (box.bottom - box.top + 2 * tolerance);
    return object->shape == BN_SHAPE_ELLIPSE ? hypot(x, y) <= 1 : fabs(x) <= 1 && fabs(y) <= 1;
}
