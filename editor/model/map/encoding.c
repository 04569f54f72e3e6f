#include "model/map/encoding.h"

#include "model/map/attributes.h"
#include "model/map/map.h"

const char *const bn_encoding_names[] = {"csv", "base64", "zlib", "gzip", "zstd", "xml", NULL};

static const struct {
    const char *encoding;
    const char *compression;
} attribute_values[] = {
    [BN_ENCODING_CSV] = {"csv", NULL},       [BN_ENCODING_BASE64] = {"base64", NULL},
    [BN_ENCODING_ZLIB] = {"base64", "zlib"}, [BN_ENCODING_GZIP] = {"base64", "gzip"},
    [BN_ENCODING_ZSTD] = {"base64", "zstd"}, [BN_ENCODING_XML] = {NULL, NULL},
};

static bool has_attribute_value(const BnNode *data, const char *name, const char *expected)
{
    const char *value = bn_node_get(data, name);
    return g_str_equal(value ? value : "", expected ? expected : "");
}

BnEncoding bn_encoding_read(const BnNode *data)
{
    /* Tiled reads `compression` only where `encoding` is base64. */
    const bool is_base64 = has_attribute_value(data, "encoding", "base64");
    BnEncoding encoding = 0;
    while (encoding < BN_ENCODING_UNKNOWN &&
           !(has_attribute_value(data, "encoding", attribute_values[encoding].encoding) &&
             (!is_base64 ||
              has_attribute_value(data, "compression", attribute_values[encoding].compression))))
        encoding++;
    return encoding;
}

bool bn_encoding_is_compressed(BnEncoding encoding)
{
    return encoding < BN_ENCODING_UNKNOWN && attribute_values[encoding].compression;
}

void bn_encoding_apply(BnHistory *history, BnNode *node, BnEncoding encoding)
{
    g_return_if_fail(encoding < BN_ENCODING_UNKNOWN);
    if (node->cells) {
        bn_edit_set(history, node, "encoding", attribute_values[encoding].encoding);
        bn_edit_set(history, node, "compression", attribute_values[encoding].compression);
        return;
    }
    BN_FOR_EACH_CHILD (child, node, NULL)
        bn_encoding_apply(history, child, encoding);
}

const BnNode *bn_tmx_find_map(const BnNode *layer)
{
    const BnNode *owner = layer->parent;
    while (bn_node_is(owner, "group"))
        owner = owner->parent;
    return bn_node_is(owner, "map") ? owner : NULL;
}

BnRect bn_tmx_read_area(const BnNode *node, BnProblems *problems)
{
    const int max_side = BN_MAP_MAX_SIDE;
    const BnNode *width_source = bn_node_get(node, "width") ? node : bn_tmx_find_map(node);
    const BnNode *height_source = bn_node_get(node, "height") ? node : bn_tmx_find_map(node);
    const int x = bn_tmx_read_integer(node, "x", 0, -max_side, max_side, problems);
    const int y = bn_tmx_read_integer(node, "y", 0, -max_side, max_side, problems);
    return (BnRect){
        x, y, bn_tmx_read_integer(width_source, "width", 0, 0, max_side - MAX(x, 0), problems),
        bn_tmx_read_integer(height_source, "height", 0, 0, max_side - MAX(y, 0), problems)};
}

bool bn_tmx_is_chunked(const BnNode *data)
{
    return bn_node_get_child(data, "chunk") ||
           bn_tmx_read_flag(bn_tmx_find_map(data->parent), "infinite", false, NULL);
}

int64_t bn_tmx_count_declared_cells(BnRect area)
{
    area = bn_rect_align(area, BN_CHUNK_SIZE, BN_CHUNK_SIZE);
    return (int64_t)area.width * area.height;
}
