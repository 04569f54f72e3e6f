#include "io/formats/tmx.h"

#include "io/formats/tmx-recorder.h"
#include "io/formats/xml.h"
#include "model/map/attributes.h"
#include "model/map/map.h"

#include <glib/gi18n.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>

#define SPACES " \t\r\n"
/* 128 MiB, the window of zstd's highest level without --ultra. */
#define ZSTD_WINDOW_BITS 27
/* Above this many cells, compressed data is first decompressed without being stored, so that
 * corruption or excess data near its end is detected before the memory is allocated. */
#define MAX_UNVALIDATED_CELLS (1 << 24)

/* The tiles of one <data> or <chunk>. */
typedef struct {
    const BnNode *element;
    BnGrid *cells; /* NULL validates the data without storing it. */
    BnRect area;
    BnEncoding encoding;
    GBytes *compressed;
    BnCellText text; /* The properties of its text, set by decoding. */
} Block;

typedef struct {
    const char *path;
    BnProblems *problems;
    int64_t declared_cell_count;
    int64_t reserved_cell_count; /* The declared cells, rounded up to whole grid chunks. */
    BnGrid *reserved_chunks;     /* 1 for each reserved chunk of the current layer. */
    GArray *tiles;               /* The gids of the <tile> elements since the last block. */
    /* Compressed blocks are deferred until every size is known, since a small one can expand to
     * gigabytes. */
    GArray *deferred_blocks;
    BnCellRecorder *recorder;
} Reader;

G_GNUC_PRINTF(3, 4)
static bool report_error(const Reader *reader, const BnNode *element, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    bn_problems_add_at(reader->problems, BN_ERROR, reader->path, element->line, "%s", message);
    return false;
}

static bool report_count_mismatch(const Reader *reader, const Block *block, bool too_many)
{
    return report_error(
        reader, block->element,
        too_many ? _("there are more tiles here than the %d by %d declared; correct the "
                     "width and height, or the data")
                 : _("there are fewer tiles here than the %d by %d declared; correct the "
                     "width and height, or the data"),
        block->area.width, block->area.height);
}

static void store_row(const Block *block, int row, const uint32_t *cells)
{
    const BnRect line = {block->area.x, block->area.y + row, block->area.width, 1};
    bn_grid_write(block->cells, line.x, line.y, line.width, cells);
    /* A uniform region then uses the memory of one chunk. */
    if (row % BN_CHUNK_SIZE == BN_CHUNK_SIZE - 1)
        bn_grid_deduplicate_chunks(block->cells, line);
}

static void store_little_endian_row(const Block *block, int row, uint32_t *cells)
{
    if (!block->cells)
        return;
    for (int i = 0; i < block->area.width; i++)
        cells[i] = GUINT32_FROM_LE(cells[i]);
    store_row(block, row, cells);
}

static bool is_space(char character)
{
    return character == '\n' || character == ' ' || character == '\t' || character == '\r';
}

/* Parses a number and the following comma into `*cell`. Returns the next position, or NULL for an
 * invalid number. Records padding and a missing comma in `text_info`. */
static const char *read_csv_cell(const char *cursor, uint32_t *cell, BnCellText *text_info)
{
    while (G_UNLIKELY((unsigned)(*cursor - '0') > 9)) {
        if (!is_space(*cursor++))
            return NULL;
        text_info->is_irregular = true;
    }
    uint64_t value = *cursor++ - '0';
    text_info->is_irregular |= (value == 0) & ((unsigned)(*cursor - '0') <= 9);
    while ((unsigned)(*cursor - '0') <= 9 && value <= G_MAXUINT32)
        value = value * 10 + (*cursor++ - '0');
    *cell = (uint32_t)value;
    if (G_UNLIKELY(value > G_MAXUINT32))
        return NULL;
    if (G_LIKELY(*cursor == ','))
        return cursor + 1;
    const char *next = cursor + strspn(cursor, SPACES);
    if (!*next)
        return cursor;
    text_info->is_irregular = true;
    if (*next == ',')
        return next + 1;
    text_info->syntax = BN_CELL_SYNTAX_MISSING_COMMA;
    return next > cursor ? next : NULL;
}

static bool report_invalid_csv_cell(const Reader *reader, const Block *block, const char *text,
                                    const char *cursor)
{
    cursor += strspn(cursor, SPACES);
    if (!*cursor)
        return report_count_mismatch(reader, block, false);
    BnNode location = {.line = block->element->line};
    for (; text < cursor; text++)
        location.line += *text == '\n';
    g_autofree char *word = g_utf8_make_valid(cursor, (gssize)MIN(strcspn(cursor, "," SPACES), 24));
    return report_error(reader, &location,
                        _("'%s' is not a tile; expected an integer from 0 to %u"), word,
                        G_MAXUINT32);
}

static bool read_csv(const Reader *reader, Block *block, const char *text)
{
    const int width = block->area.width;
    g_autofree uint32_t *cells = g_new(uint32_t, width);
    const char *cursor = text;
    BnCellText text_info = {.row_gap = text};
    for (int row = 0; row < block->area.height; row++) {
        const size_t gap_length = strspn(cursor, SPACES);
        if (row <= 1) {
            text_info.row_gap = cursor;
            text_info.row_gap_length = gap_length;
        }
        text_info.is_irregular |= gap_length != text_info.row_gap_length ||
                                  memcmp(cursor, text_info.row_gap, gap_length) != 0;
        cursor += gap_length;
        for (int i = 0; i < width; i++) {
            const char *next = read_csv_cell(cursor, &cells[i], &text_info);
            if (!next)
                return report_invalid_csv_cell(reader, block, text, cursor);
            cursor = next;
        }
        store_row(block, row, cells);
    }
    if (cursor > text && cursor[-1] == ',') {
        text_info.is_irregular = true;
        /* Tiled accepts a last comma only where no white space follows it. */
        text_info.syntax = *cursor ? BN_CELL_SYNTAX_TRAILING_COMMA : text_info.syntax;
    }
    block->text = text_info;
    return !cursor[strspn(cursor, SPACES)] || report_count_mismatch(reader, block, true);
}

/* Stores the `size` bytes of little-endian `cells`. */
static bool read_uncompressed_cells(const Reader *reader, const Block *block, uint32_t *cells,
                                    size_t size)
{
    const size_t expected_size = (size_t)block->area.width * block->area.height * sizeof *cells;
    if (size != expected_size)
        return report_count_mismatch(reader, block, size > expected_size);
    for (int row = 0; size > 0 && row < block->area.height; row++)
        store_little_endian_row(block, row, cells + (size_t)row * block->area.width);
    return true;
}

typedef struct {
    z_stream zlib;
    ZSTD_DCtx *zstd;
    ZSTD_inBuffer input;
    bool is_frame_complete;
} Inflater;

/* Decompresses up to `size` bytes into `buffer`. Returns their count, or -1 for corrupt data. */
static gssize inflate_bytes(Inflater *inflater, BnEncoding encoding, void *buffer, size_t size)
{
    if (encoding != BN_ENCODING_ZSTD) {
        inflater->zlib.next_out = buffer;
        inflater->zlib.avail_out = size;
        const int status = inflate(&inflater->zlib, Z_NO_FLUSH);
        const bool is_complete = status == Z_STREAM_END || inflater->zlib.avail_out == 0;
        return is_complete && status >= Z_OK ? (gssize)(size - inflater->zlib.avail_out) : -1;
    }
    ZSTD_outBuffer output = {buffer, size, 0};
    while (output.pos < size &&
           !(inflater->is_frame_complete && inflater->input.pos == inflater->input.size)) {
        const size_t status = ZSTD_decompressStream(inflater->zstd, &output, &inflater->input);
        inflater->is_frame_complete = status == 0;
        if (ZSTD_isError(status) ||
            (status > 0 && output.pos < size && inflater->input.pos == inflater->input.size))
            return -1;
    }
    return (gssize)output.pos;
}

static bool read_compressed_cells(const Reader *reader, const Block *block, Inflater *inflater)
{
    inflateReset(&inflater->zlib);
    gsize compressed_size;
    const guchar *compressed = g_bytes_get_data(block->compressed, &compressed_size);
    inflater->zlib.next_in = (Bytef *)compressed;
    inflater->zlib.avail_in = compressed_size;
    ZSTD_DCtx_reset(inflater->zstd, ZSTD_reset_session_only);
    inflater->input = (ZSTD_inBuffer){compressed, compressed_size, 0};
    inflater->is_frame_complete = false;

    const gssize row_size = MAX(block->area.width, 1) * (gssize)sizeof(uint32_t);
    g_autofree uint32_t *cells = g_malloc(row_size);
    for (int row = 0;; row++) {
        const gssize size = inflate_bytes(inflater, block->encoding, cells, row_size);
        if (size < 0)
            return report_error(reader, block->element,
                                _("the tiles are not valid %s data; restore the layer from a copy"),
                                bn_encoding_names[block->encoding]);
        if (row == block->area.height || block->area.width == 0)
            return size == 0 || report_count_mismatch(reader, block, true);
        if (size < row_size)
            return report_count_mismatch(reader, block, false);
        store_little_endian_row(block, row, cells);
    }
}

static bool read_deferred_blocks(const Reader *reader)
{
    if (reader->deferred_blocks->len == 0)
        return true;
    Inflater inflater = {.zstd = ZSTD_createDCtx()};
    ZSTD_DCtx_setParameter(inflater.zstd, ZSTD_d_windowLogMax, ZSTD_WINDOW_BITS);
    /* Adding 32 accepts a zlib header or a gzip one, as Tiled does. */
    inflateInit2(&inflater.zlib, MAX_WBITS + 32);
    bool succeeded = true;
    for (guint i = 0; succeeded && reader->declared_cell_count > MAX_UNVALIDATED_CELLS &&
                      i < reader->deferred_blocks->len;
         i++) {
        Block dry_run = g_array_index(reader->deferred_blocks, Block, i);
        dry_run.cells = NULL;
        succeeded = read_compressed_cells(reader, &dry_run, &inflater);
    }
    for (guint i = 0; succeeded && i < reader->deferred_blocks->len; i++)
        succeeded = read_compressed_cells(reader, &g_array_index(reader->deferred_blocks, Block, i),
                                          &inflater);
    inflateEnd(&inflater.zlib);
    ZSTD_freeDCtx(inflater.zstd);
    return succeeded;
}

static bool read_base64(const Reader *reader, Block *block, const GString *text)
{
    int state = 0;
    guint remainder = 0;
    g_autofree guchar *bytes = g_malloc(text->len / 4 * 3 + 3);
    const gsize size = g_base64_decode_step(text->str, text->len, bytes, &state, &remainder);
    block->text.base64_length = (size + 2) / 3 * 4;
    if (block->encoding == BN_ENCODING_BASE64)
        return read_uncompressed_cells(reader, block, (uint32_t *)bytes, size);
    block->compressed = g_bytes_new_take(g_steal_pointer(&bytes), size);
    g_array_append_val(reader->deferred_blocks, *block);
    return true;
}

/* Counts `area` towards BN_MAP_MAX_CELLS, and returns false if that is exceeded. The <chunk>
 * elements of a layer may share grid chunks. */
static bool reserve_area(Reader *reader, BnRect area)
{
    reader->declared_cell_count += (int64_t)area.width * area.height;
    if (MAX(reader->declared_cell_count, bn_tmx_count_declared_cells(area)) > BN_MAP_MAX_CELLS)
        return false;
    area = bn_rect_align(area, BN_CHUNK_SIZE, BN_CHUNK_SIZE);
    for (int y = area.y / BN_CHUNK_SIZE; y < (area.y + area.height) / BN_CHUNK_SIZE; y++) {
        for (int x = area.x / BN_CHUNK_SIZE; x < (area.x + area.width) / BN_CHUNK_SIZE; x++) {
            reader->reserved_cell_count +=
                bn_grid_get(reader->reserved_chunks, x, y) ? 0 : BN_CHUNK_SIZE * BN_CHUNK_SIZE;
            bn_grid_set(reader->reserved_chunks, x, y, 1);
        }
    }
    return reader->reserved_cell_count <= BN_MAP_MAX_CELLS;
}

static bool read_area(Reader *reader, Block *block)
{
    const BnNode *owner =
        bn_node_is(block->element, "chunk") ? block->element : block->element->parent;
    g_autoptr(BnProblems) area_problems = bn_problems_new();
    block->area = bn_tmx_read_area(owner, area_problems);
    const BnProblem *error = bn_problems_get_first_error(area_problems);
    if (error)
        return report_error(reader, &(BnNode){.line = error->line}, "%s", error->message);
    return reserve_area(reader, block->area) ||
           report_error(
               reader, owner,
               _("the layers declare over %d cells in all; use fewer layers or a smaller map"),
               BN_MAP_MAX_CELLS);
}

/* Moves the text nodes that comments have split off back into `text`. */
static void merge_text_children(BnNode *element, GString *text)
{
    for (BnNode *child = element->last, *previous; child; child = previous) {
        previous = child->previous;
        if (child->kind == BN_NODE_TEXT || child->kind == BN_NODE_CDATA) {
            g_string_prepend(text, child->text);
            bn_node_remove(child);
        }
    }
}

static bool decode_block(Reader *reader, Block *block, const BnNode *data, const GString *text)
{
    const bool has_text = text->str[strspn(text->str, SPACES)];
    const bool is_blank = !has_text && reader->tiles->len == 0;
    block->text.is_irregular = is_blank || block->encoding == BN_ENCODING_XML;
    /* Once painted, a blank layer of a finite map is written in full, so it counts towards the
     * limit. */
    if (is_blank && block->element == data && bn_tmx_is_chunked(data))
        return true;
    if (!read_area(reader, block))
        return false;
    if (is_blank)
        return true;
    if (block->encoding == BN_ENCODING_XML ? has_text : reader->tiles->len > 0)
        return report_error(
            reader, block->element,
            _("the tiles are not written as the encoding attribute says; correct it"));
    if (block->encoding == BN_ENCODING_XML)
        return read_uncompressed_cells(reader, block, (uint32_t *)reader->tiles->data,
                                       reader->tiles->len * sizeof(uint32_t));
    return block->encoding == BN_ENCODING_CSV ? read_csv(reader, block, text->str)
                                              : read_base64(reader, block, text);
}

static bool read_block(Reader *reader, BnNode *element, BnNode *data, GString *text)
{
    data->cells = data->cells ? data->cells : bn_grid_new();
    /* The writer calls its hook only for an element with cells. */
    element->cells = element->cells ? element->cells : bn_grid_new();
    Block block = {.element = element, .cells = data->cells, .encoding = bn_encoding_read(data)};
    if (block.encoding == BN_ENCODING_UNKNOWN)
        return report_error(
            reader, data,
            _("the tiles have an unknown encoding or compression; use csv, or base64 "
              "alone or with zlib, gzip or zstd"));
    bn_cell_recorder_add_children(reader->recorder, element, text);
    merge_text_children(element, text);
    if (!decode_block(reader, &block, data, text))
        return false;
    bn_cell_recorder_end_element(reader->recorder, element, text, &block.text, block.compressed);
    return true;
}

static bool read_tile(const Reader *reader, BnNode *tile, const GString *inner_text)
{
    const char *text = bn_node_get(tile, "gid");
    const int64_t gid = text ? bn_tmx_read_integer(tile, "gid", -1, 0, G_MAXUINT32, NULL) : 0;
    if (gid < 0)
        return report_error(reader, tile, _("'%s' is not a tile; expected an integer from 0 to %u"),
                            text, G_MAXUINT32);
    if (tile->first || tile->attribute_count > (text != NULL))
        return report_error(reader, tile,
                            _("a layer's <tile> holds only a gid, and a save would lose the rest; "
                              "move that to the tileset"));
    const uint32_t cell = GUINT32_TO_LE((uint32_t)gid);
    g_array_append_val(reader->tiles, cell);
    bn_cell_recorder_add_tile(reader->recorder, tile, inner_text);
    bn_node_remove(tile);
    return true;
}

/* Returns the <data> of a tile layer if `node` is that element or its <chunk>, or else NULL. */
static BnNode *find_data_element(BnNode *node)
{
    if (bn_node_is(node, "chunk"))
        node = node->parent;
    if (!bn_node_is(node, "data") || !bn_node_is(node->parent, "layer"))
        return NULL;
    return bn_tmx_find_map(node->parent) ? node : NULL;
}

static bool on_element_ended(BnNode *element, GString *text, void *user_data)
{
    Reader *reader = user_data;
    if (bn_node_is(element, "tile") && find_data_element(element->parent))
        return read_tile(reader, element, text);
    BnNode *data = find_data_element(element);
    if (!data)
        return true;
    const bool succeeded = read_block(reader, element, data, text);
    if (element == data) {
        bn_grid_free(reader->reserved_chunks);
        reader->reserved_chunks = bn_grid_new();
    }
    g_array_set_size(reader->tiles, 0);
    g_string_truncate(text, 0);
    return succeeded;
}

static void block_clear(gpointer data)
{
    g_bytes_unref(((Block *)data)->compressed);
}

BnNode *bn_tmx_read(GBytes *bytes, const char *path, BnProblems *problems)
{
    if (g_bytes_get_size(bytes) > 0 && *(const char *)g_bytes_get_data(bytes, NULL) == '{') {
        bn_problems_add_at(
            problems, BN_ERROR, path, 1,
            _("this is JSON, which Ballonet does not read; save it as XML in Tiled"));
        return NULL;
    }
    g_autoptr(GArray) tiles = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    g_autoptr(GArray) deferred_blocks = g_array_new(FALSE, FALSE, sizeof(Block));
    g_array_set_clear_func(deferred_blocks, block_clear);
    g_autoptr(BnCellRecorder) recorder = bn_cell_recorder_new();
    Reader reader = {.path = path,
                     .problems = problems,
                     .reserved_chunks = bn_grid_new(),
                     .tiles = tiles,
                     .deferred_blocks = deferred_blocks,
                     .recorder = recorder};
    const BnXmlReadHook hook = {on_element_ended, &reader};
    g_autoptr(BnNode) top = bn_xml_read(bytes, path, &hook, problems);
    bn_grid_free(reader.reserved_chunks);
    if (!top || !read_deferred_blocks(&reader))
        return NULL;
    bn_cell_recorder_snapshot_cells(recorder);
    return g_steal_pointer(&top);
}
