#include "model/map/cell-source.h"

#include "model/map/attributes.h"

#include <string.h>

const BnNode *bn_cell_element_get_data(const BnNode *element)
{
    return bn_node_is(element, "chunk") ? element->parent : element;
}

BnCellFormat bn_cell_format_get(const BnNode *element)
{
    const BnNode *data = bn_cell_element_get_data(element);
    return (BnCellFormat){
        .encoding = bn_encoding_read(data),
        .compression_level = bn_tmx_read_integer(bn_tmx_find_map(data->parent), "compressionlevel",
                                                 -1, -1, G_MAXINT, NULL),
        .area = bn_tmx_read_area(element == data ? data->parent : element, NULL),
        .is_chunked = bn_tmx_is_chunked(data),
    };
}

static void free_source(gpointer data)
{
    BnCellSource *source = data;
    g_bytes_unref(source->compressed);
    g_bytes_unref(source->content);
    g_clear_pointer(&source->cells, bn_grid_free);
    g_free(source);
}

BnCellSource *bn_cell_source_attach(BnNode *element)
{
    g_assert(!element->cell_source);
    BnCellSource *source = g_new0(BnCellSource, 1);
    source->format = bn_cell_format_get(element);
    element->cell_source = g_bytes_new_with_free_func(source, sizeof *source, free_source, source);
    return source;
}

/* The source of `element` where its encoding and chunking are still as read, else NULL. */
static const BnCellSource *get_source_if_same_encoding(const BnNode *element)
{
    const BnNode *data = bn_cell_element_get_data(element);
    const BnCellSource *source =
        element->cell_source ? g_bytes_get_data(element->cell_source, NULL) : NULL;
    return source && source->format.encoding == bn_encoding_read(data) &&
                   source->format.is_chunked == bn_tmx_is_chunked(data)
               ? source
               : NULL;
}

const BnCellLayout *bn_cell_source_get_layout(const BnNode *element)
{
    const BnCellSource *source = get_source_if_same_encoding(element);
    return source && source->layout.suffix ? &source->layout : NULL;
}

/* `area` lies within one chunk of the grids. */
static bool is_chunk_area_equal(const BnGrid *a, const BnGrid *b, BnRect area)
{
    if (bn_grid_get_chunk(a, area.x, area.y) == bn_grid_get_chunk(b, area.x, area.y))
        return true;
    for (int y = area.y; y < area.y + area.height; y++) {
        uint32_t rows[2][BN_CHUNK_SIZE];
        bn_grid_read(a, area.x, y, area.width, rows[0]);
        bn_grid_read(b, area.x, y, area.width, rows[1]);
        if (memcmp(rows[0], rows[1], area.width * sizeof(uint32_t)) != 0)
            return false;
    }
    return true;
}

static bool is_area_equal(const BnGrid *a, const BnGrid *b, BnRect area)
{
    const BnRect aligned = bn_rect_align(area, BN_CHUNK_SIZE, BN_CHUNK_SIZE);
    for (int y = aligned.y; y < aligned.y + aligned.height; y += BN_CHUNK_SIZE) {
        for (int x = aligned.x; x < aligned.x + aligned.width; x += BN_CHUNK_SIZE) {
            const BnRect chunk = {x, y, BN_CHUNK_SIZE, BN_CHUNK_SIZE};
            if (!is_chunk_area_equal(a, b, bn_rect_intersect(area, chunk)))
                return false;
        }
    }
    return true;
}

const BnCellSource *bn_cell_source_get_if_unchanged(const BnNode *element)
{
    const BnCellSource *source = get_source_if_same_encoding(element);
    if (!source || !source->cells)
        return NULL;
    const BnCellFormat format = bn_cell_format_get(element);
    if (!bn_rect_equal(source->format.area, format.area) ||
        (bn_encoding_is_compressed(format.encoding) &&
         source->format.compression_level != format.compression_level))
        return NULL;
    if (bn_node_is(element, "chunk"))
        return is_area_equal(source->cells, element->parent->cells, format.area) ? source : NULL;
    /* On an infinite map the cells of a <data> may have been painted outside its area. */
    g_autoptr(BnGrid) difference = bn_grid_create_patch(source->cells, element->cells);
    return difference ? NULL : source;
}
