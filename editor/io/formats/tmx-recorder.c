#include "io/formats/tmx-recorder.h"

#include "io/formats/xml.h"

#include <string.h>
#include <zstd.h>

#define SPACES " \t\r\n"
/* The fastest zstd level that has entropy coding, which digits need. */
#define CONTENT_COMPRESSION_LEVEL 1

/* A source that needs a snapshot of its layer. */
typedef struct {
    BnCellSource *source;
    const BnNode *data;
} PendingSnapshot;

struct BnCellRecorder {
    /* The XML of the current element so far. Empty where it has only text, which is not copied. */
    GString *content;
    const BnNode *last_recorded; /* Its last child that is in `content` and still in the tree. */
    int text_run_count;          /* The number of non-blank text runs between its children. */
    ZSTD_CCtx *compressor;
    GArray *pending;
};

BnCellRecorder *bn_cell_recorder_new(void)
{
    BnCellRecorder *recorder = g_new0(BnCellRecorder, 1);
    recorder->content = g_string_new(NULL);
    recorder->pending = g_array_new(FALSE, FALSE, sizeof(PendingSnapshot));
    return recorder;
}

void bn_cell_recorder_free(BnCellRecorder *recorder)
{
    g_string_free(recorder->content, TRUE);
    g_array_unref(recorder->pending);
    ZSTD_freeCCtx(recorder->compressor);
    g_free(recorder);
}

static bool is_blank(const char *text)
{
    return !text[strspn(text, SPACES)];
}

/* Records the siblings up to and including `last` that follow the last recorded node or <chunk>. */
static void record_siblings(BnCellRecorder *recorder, const BnNode *last)
{
    const BnNode *first = NULL;
    for (const BnNode *node = last;
         node && node != recorder->last_recorded && !bn_node_is(node, "chunk");
         node = node->previous)
        first = node;
    for (const BnNode *node = first; first && node != last->next; node = node->next) {
        bn_xml_append_node(recorder->content, node);
        if (node->kind == BN_NODE_TEXT || node->kind == BN_NODE_CDATA)
            recorder->text_run_count += !is_blank(node->text);
    }
}

void bn_cell_recorder_add_tile(BnCellRecorder *recorder, BnNode *tile, const GString *inner_text)
{
    if (inner_text->len > 0)
        bn_node_insert(tile, NULL, bn_node_new(BN_NODE_TEXT, inner_text->str));
    record_siblings(recorder, tile);
    recorder->last_recorded = tile->previous;
}

void bn_cell_recorder_add_children(BnCellRecorder *recorder, const BnNode *element,
                                   const GString *trailing_text)
{
    record_siblings(recorder, element->last);
    recorder->last_recorded = NULL;
    recorder->text_run_count += !is_blank(trailing_text->str);
    if (recorder->content->len > 0)
        bn_xml_append_text(recorder->content, trailing_text->str);
}

/* Returns the interned white space, or NULL if it is too long or needs an escape. */
static const char *intern_whitespace(const char *start, size_t length)
{
    char space[BN_XML_MAX_INTERNED_SPACE + 1] = "";
    if (length >= sizeof space || memchr(start, '\r', length))
        return NULL;
    return g_intern_string(memcpy(space, start, length));
}

static size_t get_suffix_length(const GString *text)
{
    size_t length = 0;
    while (length < text->len && strchr(SPACES, text->str[text->len - 1 - length]))
        length++;
    return length;
}

/* Returns the layout of `text`, with NULL members if it is irregular. */
static BnCellLayout find_layout(const GString *text, const BnCellText *text_info,
                                BnEncoding encoding)
{
    const size_t prefix_length = strspn(text->str, SPACES);
    const size_t suffix_length = get_suffix_length(text);
    const bool is_csv = encoding == BN_ENCODING_CSV;
    if (text_info->is_irregular ||
        (!is_csv && prefix_length + text_info->base64_length + suffix_length != text->len))
        return (BnCellLayout){0};
    const BnCellLayout layout = {
        intern_whitespace(text->str, prefix_length),
        is_csv ? intern_whitespace(text_info->row_gap, text_info->row_gap_length) : "",
        intern_whitespace(text->str + text->len - suffix_length, suffix_length),
    };
    return layout.prefix && layout.row_gap && layout.suffix ? layout : (BnCellLayout){0};
}

static GBytes *compress_content(BnCellRecorder *recorder)
{
    const GString *content = recorder->content;
    const size_t bound = ZSTD_compressBound(content->len);
    void *frame = g_malloc(bound);
    if (!recorder->compressor)
        recorder->compressor = ZSTD_createCCtx();
    const size_t size = ZSTD_compressCCtx(recorder->compressor, frame, bound, content->str,
                                          content->len, CONTENT_COMPRESSION_LEVEL);
    g_assert(!ZSTD_isError(size));
    return g_bytes_new_take(g_realloc(frame, size), size);
}

/* Fills `source` for an element that contains cells directly, not in <chunk> elements. */
static void fill_source(BnCellRecorder *recorder, BnCellSource *source, const BnNode *element,
                        const GString *text, const BnCellText *text_info, GBytes *compressed)
{
    const BnNode *data = bn_cell_element_get_data(element);
    const bool has_children = recorder->content->len > 0;
    /* An edit converts such a <data> to chunks, to which its layout does not apply. */
    const bool is_unchunked_infinite = element == data && source->format.is_chunked;
    source->syntax = recorder->text_run_count > 1 ? BN_CELL_SYNTAX_SPLIT_TEXT : text_info->syntax;
    if (!has_children && !is_unchunked_infinite)
        source->layout = find_layout(text, text_info, source->format.encoding);
    if (!source->layout.suffix) {
        if (!has_children)
            bn_xml_append_text(recorder->content, text->str);
        source->content = compress_content(recorder);
    } else if (compressed) {
        source->compressed = g_bytes_ref(compressed);
    }
    if (source->content || source->compressed)
        g_array_append_vals(recorder->pending, &(PendingSnapshot){source, data}, 1);
}

void bn_cell_recorder_end_element(BnCellRecorder *recorder, BnNode *element, const GString *text,
                                  const BnCellText *text_info, GBytes *compressed)
{
    BnCellSource *source = bn_cell_source_attach(element);
    if (!bn_node_get_child(element, "chunk")) {
        fill_source(recorder, source, element, text, text_info, compressed);
    } else if (is_blank(text->str) && bn_node_is(element, "data")) {
        const char *suffix = intern_whitespace(text->str, text->len);
        source->layout = suffix ? (BnCellLayout){"", "", suffix} : (BnCellLayout){0};
    }
    g_string_truncate(recorder->content, 0);
    recorder->text_run_count = 0;
}

void bn_cell_recorder_snapshot_cells(BnCellRecorder *recorder)
{
    for (guint i = 0; i < recorder->pending->len; i++) {
        const PendingSnapshot *pending = &g_array_index(recorder->pending, PendingSnapshot, i);
        pending->source->cells = bn_grid_copy(pending->data->cells);
    }
}
