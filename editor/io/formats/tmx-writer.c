#include "io/formats/tmx.h"

#include "io/formats/xml.h"
#include "model/map/attributes.h"
#include "model/map/cell-source.h"

#include <libdeflate.h>
#include <string.h>
#include <zstd.h>

#define DEFAULT_CHUNK_SIDE 16
#define MAX_CHUNK_SIDE 1024
/* Within a few percent of the size that Tiled's zlib gives, in a fraction of the time. */
#define DEFAULT_DEFLATE_LEVEL 5
/* Including the comma. */
#define MAX_CSV_CELL_LENGTH 11
#define SHORT_NUMBER_COUNT 10000

/* A number of up to four digits and its comma, sized for one 8-byte copy. */
typedef struct {
    char text[7];
    uint8_t length;
} ShortNumber;

typedef struct {
    ShortNumber *numbers;
    struct libdeflate_compressor *deflater;
    ZSTD_CCtx *zstd;
    ZSTD_DCtx *content_decompressor;
} Writer;

/* The tiles of one <data> or <chunk>. */
typedef struct {
    const BnNode *data;
    BnRect area;
    const char *indent;         /* Of its element. */
    const BnCellLayout *layout; /* NULL is Tiled's. */
} Block;

static const BnCellLayout tiled_csv_layout = {"\n", "\n", "\n"};
/* Tiled indents base64 like this at any depth. */
static const BnCellLayout tiled_base64_layout = {"\n   ", "", "\n  "};

static void read_row(const Block *block, int row, uint32_t *cells)
{
    bn_grid_read(block->data->cells, block->area.x, block->area.y + row, block->area.width, cells);
}

/* Extends `output` by `size` bytes, and returns their start. truncate_text() sets the actual end.
 */
static char *reserve_text(GString *output, size_t size)
{
    const size_t length = output->len;
    return g_string_set_size(output, length + size)->str + length;
}

static void truncate_text(GString *output, const char *end)
{
    g_string_truncate(output, end - output->str);
}

static char *format_csv_cell(char *cursor, uint32_t cell)
{
    char digits[MAX_CSV_CELL_LENGTH];
    char *first = digits + sizeof digits;
    *--first = ',';
    do
        *--first = (char)('0' + cell % 10);
    while (cell /= 10);
    const size_t length = digits + sizeof digits - first;
    return (char *)memcpy(cursor, first, length) + length;
}

static void write_csv(Writer *writer, const Block *block, GString *output)
{
    if (!writer->numbers) {
        writer->numbers = g_new0(ShortNumber, SHORT_NUMBER_COUNT);
        for (ShortNumber *number = writer->numbers; number < writer->numbers + SHORT_NUMBER_COUNT;
             number++)
            number->length = format_csv_cell(number->text, number - writer->numbers) - number->text;
    }
    const ShortNumber *numbers = writer->numbers;
    const BnCellLayout *layout = block->layout ? block->layout : &tiled_csv_layout;
    const int width = block->area.width;
    g_autofree uint32_t *cells = g_new(uint32_t, width);
    for (int row = 0; width > 0 && row < block->area.height; row++) {
        read_row(block, row, cells);
        g_string_append(output, row == 0 ? layout->prefix : layout->row_gap);
        char *cursor = reserve_text(output, (size_t)width * MAX_CSV_CELL_LENGTH);
        for (int i = 0; i < width; i++) {
            const uint32_t cell = cells[i];
            if (cell < SHORT_NUMBER_COUNT) {
                memcpy(cursor, &numbers[cell], sizeof(ShortNumber));
                cursor += numbers[cell].length;
            } else {
                cursor = format_csv_cell(cursor, cell);
            }
        }
        truncate_text(output, cursor - (row == block->area.height - 1));
    }
    g_string_append(output, layout->suffix);
}

static void write_elements(const Block *block, GString *output)
{
    g_autofree uint32_t *cells = g_new(uint32_t, block->area.width);
    for (int row = 0; row < block->area.height; row++) {
        read_row(block, row, cells);
        for (int i = 0; i < block->area.width; i++) {
            g_string_append(g_string_append_c(output, '\n'), block->indent);
            if (cells[i]) {
                g_string_append(output, " <tile gid=\"");
                truncate_text(output,
                              format_csv_cell(reserve_text(output, MAX_CSV_CELL_LENGTH), cells[i]) -
                                  1);
            }
            g_string_append(output, cells[i] ? "\"/>" : " <tile/>");
        }
    }
    g_string_append(g_string_append_c(output, '\n'), block->indent);
}

/* Returns a new buffer with the `*size` bytes compressed, and sets `*size` to its length. */
static void *compress_cells(Writer *writer, const BnNode *data, const void *uncompressed,
                            size_t *size)
{
    const BnCellFormat format = bn_cell_format_get(data);
    const BnEncoding encoding = format.encoding;
    /* Level 0 is the fastest in Tiled, but disables compression in libdeflate. */
    const int level = format.compression_level == 0 ? 1 : format.compression_level;
    if (encoding == BN_ENCODING_ZSTD) {
        const size_t bound = ZSTD_compressBound(*size);
        void *encoded = g_malloc(bound);
        writer->zstd = writer->zstd ? writer->zstd : ZSTD_createCCtx();
        *size = ZSTD_compressCCtx(writer->zstd, encoded, bound, uncompressed, *size,
                                  level < 0 ? ZSTD_CLEVEL_DEFAULT : MIN(level, ZSTD_maxCLevel()));
        g_assert(!ZSTD_isError(*size));
        return encoded;
    }
    if (!writer->deflater)
        writer->deflater =
            libdeflate_alloc_compressor(level < 0 ? DEFAULT_DEFLATE_LEVEL : MIN(level, 9));
    const size_t bound = libdeflate_gzip_compress_bound(writer->deflater, *size);
    void *encoded = g_malloc(bound);
    *size = (encoding == BN_ENCODING_GZIP ? libdeflate_gzip_compress : libdeflate_zlib_compress)(
        writer->deflater, uncompressed, *size, encoded, bound);
    return encoded;
}

static void append_base64(const BnCellLayout *layout, const guchar *bytes, size_t size,
                          GString *output)
{
    g_string_append(output, layout->prefix);
    int state = 0;
    int remainder = 0;
    char *cursor = reserve_text(output, (size / 3 + 1) * 4 + 4);
    cursor += g_base64_encode_step(bytes, size, FALSE, cursor, &state, &remainder);
    truncate_text(output, cursor + g_base64_encode_close(FALSE, cursor, &state, &remainder));
    g_string_append(output, layout->suffix);
}

static void write_base64(Writer *writer, const Block *block, GString *output)
{
    const size_t count = (size_t)block->area.width * block->area.height;
    g_autofree uint32_t *cells = g_new(uint32_t, count + 1);
    for (int row = 0; row < block->area.height; row++) {
        uint32_t *line = cells + (size_t)row * block->area.width;
        read_row(block, row, line);
        for (int i = 0; i < block->area.width; i++)
            line[i] = GUINT32_TO_LE(line[i]);
    }
    size_t size = count * sizeof *cells;
    g_autofree guchar *encoded = bn_encoding_read(block->data) == BN_ENCODING_BASE64
                                     ? (guchar *)g_steal_pointer(&cells)
                                     : compress_cells(writer, block->data, cells, &size);
    append_base64(block->layout ? block->layout : &tiled_base64_layout, encoded, size, output);
}

static void write_block(Writer *writer, const Block *block, GString *output)
{
    const BnEncoding encoding = bn_encoding_read(block->data);
    if (encoding == BN_ENCODING_CSV)
        write_csv(writer, block, output);
    else if (encoding == BN_ENCODING_XML)
        write_elements(block, output);
    else
        write_base64(writer, block, output);
}

static bool has_tiles(const BnGrid *grid, BnRect area)
{
    uint32_t cells[MAX_CHUNK_SIDE];
    uint32_t combined_bits = 0;
    for (int y = area.y; !combined_bits && y < area.y + area.height; y++) {
        bn_grid_read(grid, area.x, y, area.width, cells);
        for (int i = 0; i < area.width; i++)
            combined_bits |= cells[i];
    }
    return combined_bits;
}

/* Appends <chunk> elements for the tiles outside the layer's existing chunks. */
static void write_new_chunks(Writer *writer, const BnNode *data, const char *indent,
                             GString *output)
{
    const BnNode *size = bn_node_get_child(
        bn_node_get_child(bn_tmx_find_map(data->parent), "editorsettings"), "chunksize");
    const int width =
        bn_tmx_read_integer(size, "width", DEFAULT_CHUNK_SIDE, 1, MAX_CHUNK_SIDE, NULL);
    const int height =
        bn_tmx_read_integer(size, "height", DEFAULT_CHUNK_SIDE, 1, MAX_CHUNK_SIDE, NULL);
    g_autoptr(BnGrid) remaining_cells = bn_grid_copy(data->cells);
    BN_FOR_EACH_CHILD (chunk, data, "chunk")
        bn_grid_fill(remaining_cells, bn_tmx_read_area(chunk, NULL), 0);

    const size_t start = output->len;
    g_autofree char *chunk_indent = g_strconcat(indent, " ", NULL);
    g_autoptr(GArray) chunk_areas = bn_grid_list_chunks(remaining_cells);
    for (guint i = 0; i < chunk_areas->len; i++) {
        const BnRect aligned_area =
            bn_rect_align(g_array_index(chunk_areas, BnRect, i), width, height);
        for (int y = aligned_area.y; y < aligned_area.y + aligned_area.height; y += height) {
            for (int x = aligned_area.x; x < aligned_area.x + aligned_area.width; x += width) {
                const Block block = {data, {x, y, width, height}, chunk_indent, NULL};
                if (!has_tiles(remaining_cells, block.area))
                    continue;
                g_string_append_printf(output,
                                       "\n%s<chunk x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\">",
                                       chunk_indent, x, y, width, height);
                write_block(writer, &block, output);
                g_string_append(output, "</chunk>");
                bn_grid_fill(remaining_cells, block.area, 0);
            }
        }
    }
    const BnCellLayout *layout = bn_cell_source_get_layout(data);
    if (layout)
        g_string_append(output, layout->suffix);
    else if (data->first || data->tail || output->len > start)
        g_string_append(g_string_append_c(output, '\n'), indent);
}

static void append_content(Writer *writer, GBytes *content, GString *output)
{
    gsize frame_size;
    const void *frame = g_bytes_get_data(content, &frame_size);
    const size_t size = ZSTD_getFrameContentSize(frame, frame_size);
    if (!writer->content_decompressor)
        writer->content_decompressor = ZSTD_createDCtx();
    const size_t written = ZSTD_decompressDCtx(writer->content_decompressor,
                                               reserve_text(output, size), size, frame, frame_size);
    g_assert(written == size);
}

static void write_cells(const BnNode *element, const char *indent, GString *output,
                        size_t content_offset, void *writer)
{
    const BnCellSource *source = bn_cell_source_get_if_unchanged(element);
    const BnNode *data = bn_cell_element_get_data(element);
    if (source && source->content) {
        /* The content includes the children, in their positions among the cells. */
        append_content(writer, source->content, g_string_truncate(output, content_offset));
    } else if (source) {
        append_base64(&source->layout, g_bytes_get_data(source->compressed, NULL),
                      g_bytes_get_size(source->compressed), output);
    } else if (element == data && bn_tmx_is_chunked(data)) {
        write_new_chunks(writer, data, indent, output);
    } else {
        const Block block = {data, bn_cell_format_get(element).area, indent,
                             bn_cell_source_get_layout(element)};
        write_block(writer, &block, output);
    }
}

GBytes *bn_tmx_write(const BnNode *node)
{
    Writer writer = {0};
    GBytes *bytes = bn_xml_write(node, &(BnXmlWriteHook){write_cells, &writer});
    g_free(writer.numbers);
    libdeflate_free_compressor(writer.deflater);
    ZSTD_freeCCtx(writer.zstd);
    ZSTD_freeDCtx(writer.content_decompressor);
    return bytes;
}
