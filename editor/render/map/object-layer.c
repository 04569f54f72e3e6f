#include "render/map/layers.h"

#include "model/map/attributes.h"
#include "model/map/objects.h"
#include "render/common/paint.h"

#include <math.h>
#include <pango/pangocairo.h>

/* The radius, in the target's pixels, of the marker for an object with no size. */
#define POINT_RADIUS 5.0
#define MAX_FONT_PIXELS 4096

/* Transforms user space to the local coordinates of `object`. */
static void apply_object_transform(cairo_t *cr, const BnGeometry *geometry,
                                   const BnMapObject *object)
{
    const BnPosition origin = bn_map_object_to_image(geometry, object, (BnPosition){0, 0});
    const BnPosition unit_x = bn_map_object_to_image(geometry, object, (BnPosition){1, 0});
    const BnPosition unit_y = bn_map_object_to_image(geometry, object, (BnPosition){0, 1});
    const cairo_matrix_t matrix = {unit_x.x - origin.x,
                                   unit_x.y - origin.y,
                                   unit_y.x - origin.x,
                                   unit_y.y - origin.y,
                                   origin.x,
                                   origin.y};
    /* A singular matrix would put `cr` permanently in an error state. */
    if (fabs(matrix.xx * matrix.yy - matrix.xy * matrix.yx) > 1e-9)
        cairo_transform(cr, &matrix);
}

void bn_map_trace_object(cairo_t *cr, const BnGeometry *geometry, const BnMapObject *object)
{
    const BnBounds box = bn_map_object_get_box(geometry, object);
    const double width = box.right - box.left;
    const double height = box.bottom - box.top;
    cairo_save(cr);
    cairo_new_sub_path(cr);
    if (width == 0 && height == 0) {
        const BnPosition position =
            bn_map_object_to_image(geometry, object, (BnPosition){box.left, box.top});
        BnPosition radius = {POINT_RADIUS, 0};
        cairo_device_to_user_distance(cr, &radius.x, &radius.y);
        cairo_arc(cr, position.x, position.y, radius.x, 0, 2 * G_PI);
        cairo_restore(cr);
        return;
    }
    apply_object_transform(cr, geometry, object);
    if (object->points) {
        for (guint i = 0; i < object->points->len; i++) {
            const BnPosition point = g_array_index(object->points, BnPosition, i);
            cairo_line_to(cr, point.x, point.y);
        }
    } else if (object->shape == BN_SHAPE_ELLIPSE && MIN(width, height) > 1e-3) {
        cairo_translate(cr, box.left + width / 2, box.top + height / 2);
        cairo_scale(cr, width / 2, height / 2);
        cairo_arc(cr, 0, 0, 1, 0, 2 * G_PI);
    } else if (object->shape == BN_SHAPE_CAPSULE) {
        bn_paint_add_rounded_rect(cr, (BnArea){box.left, box.top, width, height},
                                  MIN(width, height) / 2);
    } else {
        cairo_rectangle(cr, box.left, box.top, width, height);
    }
    if (object->shape != BN_SHAPE_POLYLINE)
        cairo_close_path(cr);
    cairo_restore(cr);
}

static void apply_text_style(PangoLayout *layout, const BnNode *text)
{
    const char *family = bn_node_get(text, "fontfamily");
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family(font, family ? family : "sans-serif");
    pango_font_description_set_absolute_size(
        font, bn_tmx_read_number(text, "pixelsize", 16, 1, MAX_FONT_PIXELS, NULL) * PANGO_SCALE);
    if (bn_tmx_read_flag(text, "bold", false, NULL))
        pango_font_description_set_weight(font, PANGO_WEIGHT_BOLD);
    if (bn_tmx_read_flag(text, "italic", false, NULL))
        pango_font_description_set_style(font, PANGO_STYLE_ITALIC);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);

    PangoAttrList *attributes = pango_attr_list_new();
    if (bn_tmx_read_flag(text, "underline", false, NULL))
        pango_attr_list_insert(attributes, pango_attr_underline_new(PANGO_UNDERLINE_SINGLE));
    if (bn_tmx_read_flag(text, "strikeout", false, NULL))
        pango_attr_list_insert(attributes, pango_attr_strikethrough_new(TRUE));
    if (!bn_tmx_read_flag(text, "kerning", true, NULL))
        pango_attr_list_insert(attributes, pango_attr_font_features_new("kern=0"));
    pango_layout_set_attributes(layout, attributes);
    pango_attr_list_unref(attributes);
}

static void draw_text(cairo_t *cr, const BnMapObject *object, double opacity)
{
    const BnNode *text = object->text;
    const int align_x = bn_tmx_read_choice(text, "halign", bn_horizontal_alignments, NULL);
    const int align_y = bn_tmx_read_choice(text, "valign", bn_vertical_alignments, NULL);
    const bool justified = align_x > PANGO_ALIGN_RIGHT;
    g_autofree char *content = bn_node_dup_text(text);
    g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cr);
    apply_text_style(layout, text);
    pango_layout_set_text(layout, content, -1);
    pango_layout_set_justify(layout, justified);
    pango_layout_set_alignment(layout, justified ? PANGO_ALIGN_LEFT : (PangoAlignment)align_x);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    if (bn_tmx_read_flag(text, "wrap", false, NULL))
        pango_layout_set_width(layout, (int)(CLAMP(object->width, 1, 1e6) * PANGO_SCALE));

    PangoRectangle size;
    pango_layout_get_pixel_extents(layout, NULL, &size);
    cairo_rectangle(cr, 0, 0, object->width, object->height);
    cairo_clip(cr);
    cairo_move_to(cr, (justified ? 0 : align_x) * (object->width - size.width) / 2 - size.x,
                  align_y * (object->height - size.height) / 2);
    bn_paint_set_colour(
        cr, bn_colour_fade(bn_tmx_read_colour(text, "color", 0xFF000000U, NULL), opacity));
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
}

static void draw_tile(BnMapPass *pass, cairo_t *cr, const BnMapObject *object, uint32_t tint)
{
    const uint32_t id = bn_tileset_get_animation_frame(object->tileset, object->tile & BN_GID_MASK,
                                                       pass->time_ms, &pass->next_change_ms);
    const BnImageRegion region = bn_sprites_get_tile(pass->sprites, object->tileset, id);
    BnBounds box = bn_map_object_get_box(&pass->map->geometry, object);
    if (region.missing && box.left == box.right)
        box = (BnBounds){0, -pass->map->geometry.tile_height, pass->map->geometry.tile_width, 0};
    else if (object->tileset->keeps_aspect)
        box = bn_image_region_fit(&region, box);
    bn_sprites_draw(pass->sprites, cr, &region, object->tile & ~BN_ROTATE_120, tint, box);
}

static void draw_shape(cairo_t *cr, const BnGeometry *geometry, const BnMapObject *object,
                       uint32_t colour, double opacity)
{
    bn_map_trace_object(cr, geometry, object);
    cairo_identity_matrix(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    if (object->shape != BN_SHAPE_POLYLINE) {
        bn_paint_set_colour(cr, bn_colour_fade(colour, 0.2 * opacity));
        cairo_fill_preserve(cr);
    }
    cairo_set_line_width(cr, 3);
    cairo_set_source_rgba(cr, 0, 0, 0, 0.5 * opacity);
    cairo_stroke_preserve(cr);
    cairo_set_line_width(cr, 1.5);
    bn_paint_set_colour(cr, bn_colour_fade(colour, opacity));
    cairo_stroke(cr);
}

void bn_draw_object_layer(BnMapPass *pass, const BnLayerTarget *target, const BnLayer *layer)
{
    const BnGeometry *geometry = &pass->map->geometry;
    const BnMapStyle *style = pass->style;
    const double margin =
        (POINT_RADIUS + 2) / target->scale.x + geometry->tile_width + geometry->tile_height;
    BnBounds view = bn_layer_target_get_view(target);
    view = (BnBounds){view.left - margin, view.top - margin, view.right + margin,
                      view.bottom + margin};
    cairo_t *cr = bn_layer_target_create_context(target);
    for (guint i = 0; i < layer->objects->len; i++) {
        const BnMapObject *object = &g_array_index(layer->objects, BnMapObject, i);
        if (!object->visible ||
            !bn_bounds_overlap(view, bn_map_object_get_extent(geometry, object)) ||
            (style->hides && style->hides(object, style->hides_data)))
            continue;
        const double opacity = layer->opacity * object->opacity;
        cairo_save(cr);
        if (object->tileset || object->text)
            apply_object_transform(cr, geometry, object);
        if (object->tileset)
            draw_tile(pass, cr, object, bn_colour_fade(layer->tint, opacity));
        else if (object->text)
            draw_text(cr, object, opacity);
        else if (style->shapes)
            draw_shape(cr, geometry, object, layer->colour, opacity);
        cairo_restore(cr);
    }
    cairo_destroy(cr);
}
