#include "io/formats/xml-scan.h"

#include "io/formats/format.h"
#include "io/formats/xml.h"
#include "io/storage/files.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <libxml/parser.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

#define BLOCK_BYTES (32 << 10)
#define MAX_REPARSED_BYTES (8 << 20)
/* The parser holds a token in memory several times over. */
#define MAX_TOKEN_BYTES (16 << 20)
/* Enough for a deeply indented <tile gid="4294967295"/>. */
#define MAX_BYTES_PER_CELL 64

typedef guchar ByteVector __attribute__((vector_size(16)));
typedef signed char ByteMask __attribute__((vector_size(16)));

typedef struct {
    char *message; /* NULL where the file is well formed and within the limits. */
    int line;
    goffset offset; /* The error is within this many bytes of the start. */
} ScanResult;

/* The size limit that a run of input counts towards. */
typedef enum { CONTENT_MARKUP, CONTENT_TILES, CONTENT_IMAGE, CONTENT_COUNT } Content;

typedef struct {
    int descriptor;
    xmlParserCtxt *parser;
    ScanResult result;
    guchar block[BLOCK_BYTES];
    size_t block_size;
    size_t block_offset;
    bool is_block_encoded; /* See is_encoded_text(). */
    int skipped_line_count;
    Content text_content[BN_XML_MAX_DEPTH + 1]; /* That of the text in each open element. */
    int depth;
    bool is_csv;               /* Else the encoded text is base64. */
    Content last_text_content; /* CONTENT_MARKUP unless the last event was encoded text. */
    goffset byte_counts[CONTENT_COUNT];
    goffset unreported_byte_count; /* Supplied since the parser's last event. */
    double declared_cell_count;
} Scanner;

/* Takes `message`, and keeps the first error only. The parser receives no further input. */
static void set_error(Scanner *scanner, char *message)
{
    if (scanner->result.message) {
        g_free(message);
        return;
    }
    scanner->result.message = message;
    scanner->result.line =
        scanner->skipped_line_count + (scanner->parser ? scanner->parser->input->line : 0);
}

/* Tests 16 bytes at once for one that cannot occur in CSV or, unless `is_csv`, in base64. */
static inline ByteMask find_other_bytes(ByteVector bytes, bool is_csv)
{
    const ByteMask common =
        (bytes - '0' < 10) | (bytes == ' ') | (bytes == '\n') | (bytes == '\r') | (bytes == '\t');
    return is_csv ? ~(common | (bytes == ','))
                  : ~(common | ((bytes | 0x20) - 'a' < 26) | (bytes == '+') | (bytes == '/') |
                      (bytes == '='));
}

/* Whether `text` has only the characters of the current element's encoding. */
static bool is_encoded_text(const Scanner *scanner, const guchar *text, size_t size)
{
    const bool is_csv = scanner->is_csv;
    ByteVector bytes;
    ByteMask others = {0};
    for (; size >= sizeof bytes; size -= sizeof bytes, text += sizeof bytes) {
        memcpy(&bytes, text, sizeof bytes);
        others |= find_other_bytes(bytes, is_csv);
    }
    memset(&bytes, ' ', sizeof bytes);
    memcpy(&bytes, text, size);
    others |= find_other_bytes(bytes, is_csv);
    uint64_t halves[2];
    memcpy(halves, &others, sizeof halves);
    return (halves[0] | halves[1]) == 0;
}

static int count_newlines(const guchar *text, size_t size)
{
    int count = 0;
    for (const guchar *cursor = text; (cursor = memchr(cursor, '\n', text + size - cursor));
         cursor++)
        count++;
    return count;
}

static void count_input(Scanner *scanner, Content content)
{
    scanner->byte_counts[content] += scanner->unreported_byte_count;
    scanner->unreported_byte_count = 0;
    scanner->last_text_content = CONTENT_MARKUP;
}

static void check_limits(Scanner *scanner)
{
    if (scanner->unreported_byte_count > MAX_TOKEN_BYTES)
        set_error(scanner, g_strdup(_("a tag, comment or CDATA section exceeds the maximum of "
                                      "16 MiB; close it")));
    if (scanner->byte_counts[CONTENT_MARKUP] > BN_XML_MAX_MARKUP_BYTES)
        set_error(scanner, g_strdup(_("the file has over 64 MiB of XML other than tile data and "
                                      "embedded images; split it")));
    if ((double)(scanner->byte_counts[CONTENT_TILES] - BN_XML_MAX_MARKUP_BYTES) >
        scanner->declared_cell_count * MAX_BYTES_PER_CELL)
        set_error(scanner, g_strdup(_("the tile data is far larger than the layers declare; "
                                      "correct the width and height, or the data")));
#if LIBXML_VERSION < 21200
    /* These versions take quadratic time over the attributes of one tag. */
    if (scanner->parser && MAX(scanner->parser->maxatts / 12, scanner->parser->nsNr / 2) >
                               BN_XML_MAX_ELEMENT_ATTRIBUTES)
        set_error(scanner,
                  g_strdup(_("an element exceeds the maximum of 1,000 attributes; remove some")));
#endif
}

/* Each attribute is five pointers: name, prefix, namespace, and the two ends of its value. The
 * result runs on past the end of the value, and is "" where there is none. */
static const char *find_attribute(const xmlChar **attributes, int attribute_count, const char *name)
{
    for (int i = 0; i < attribute_count; i++, attributes += 5) {
        if (xmlStrEqual(attributes[0], BAD_CAST name))
            return (const char *)attributes[3];
    }
    return "";
}

static double get_dimension(const xmlChar **attributes, int attribute_count, const char *name)
{
    return fmax(g_ascii_strtod(find_attribute(attributes, attribute_count, name), NULL), 0);
}

static void on_start(void *data, const xmlChar *local, const xmlChar *prefix, const xmlChar *uri,
                     int namespace_count, const xmlChar **namespaces, int attribute_count,
                     int defaulted_count, const xmlChar **attributes)
{
    Scanner *scanner = data;
    const char *name = (const char *)local;
    if (scanner->depth == BN_XML_MAX_DEPTH) {
        set_error(
            scanner,
            g_strdup(_("element nesting exceeds the maximum depth of 128; flatten the elements")));
        xmlStopParser(scanner->parser);
        return;
    }
    Content content = CONTENT_MARKUP;
    if (scanner->text_content[scanner->depth] == CONTENT_TILES && g_str_equal(name, "tile")) {
        content = CONTENT_TILES;
        count_input(scanner, CONTENT_TILES);
    } else if (g_str_equal(name, "data") || g_str_equal(name, "chunk")) {
        content = CONTENT_TILES;
    } else if (g_str_equal(name, "file") || g_str_equal(name, "picture")) {
        content = CONTENT_IMAGE;
    }
    /* A <chunk> has the encoding of its <data>. */
    if (content != CONTENT_MARKUP && scanner->text_content[scanner->depth] != CONTENT_TILES)
        scanner->is_csv =
            strncmp(find_attribute(attributes, attribute_count, "encoding"), "csv", 3) == 0;
    count_input(scanner, CONTENT_MARKUP);
    scanner->text_content[++scanner->depth] = content;
    if (g_str_equal(name, "layer") || g_str_equal(name, "chunk") || g_str_equal(name, "image"))
        scanner->declared_cell_count += get_dimension(attributes, attribute_count, "width") *
                                        get_dimension(attributes, attribute_count, "height");
}

static void on_end(void *data, const xmlChar *local, const xmlChar *prefix, const xmlChar *uri)
{
    Scanner *scanner = data;
    count_input(scanner, scanner->text_content[scanner->depth--]);
}

static void on_text(void *data, const xmlChar *text, int length)
{
    Scanner *scanner = data;
    const Content content = is_encoded_text(scanner, text, length)
                                ? scanner->text_content[scanner->depth]
                                : CONTENT_MARKUP;
    count_input(scanner, content);
    scanner->last_text_content = content;
}

static void on_comment(void *data, const xmlChar *text)
{
    count_input(data, CONTENT_MARKUP);
}

static void on_instruction(void *data, const xmlChar *target, const xmlChar *content)
{
    count_input(data, CONTENT_MARKUP);
}

static void on_doctype(void *data, const xmlChar *name, const xmlChar *public_id,
                       const xmlChar *system_id)
{
    Scanner *scanner = data;
    if (*scanner->parser->input->cur == '[') {
        set_error(scanner, g_strdup(_("this is not well-formed XML")));
        xmlStopParser(scanner->parser);
    }
}

#if LIBXML_VERSION >= 21200
static void on_error(void *scanner, const xmlError *error)
#else
static void on_error(void *scanner, xmlError *error)
#endif
{
    if (error->level != XML_ERR_FATAL)
        return;
    g_autofree char *cause = g_utf8_make_valid(error->message ? error->message : "", -1);
    g_strdelimit(g_strchomp(cause), "\n", ' ');
    set_error(scanner, g_strdup_printf(_("this is not well-formed XML: %s"), cause));
}

static void read_block(Scanner *scanner)
{
    const ssize_t size = read(scanner->descriptor, scanner->block, BLOCK_BYTES);
    if (size < 0)
        set_error(scanner, g_strdup_printf(_("cannot read the file: %s"), g_strerror(errno)));
    scanner->block_size = MAX(size, 0);
    scanner->block_offset = 0;
    scanner->result.offset += MAX(size, 0);
    scanner->is_block_encoded =
        size == BLOCK_BYTES && is_encoded_text(scanner, scanner->block, BLOCK_BYTES);
}

/* Encoded text inside character data cannot be an error, so the parser need not see it. This is
 * what makes the scan cheap for a valid map. */
static void read_next_parsed_block(Scanner *scanner)
{
    const Content content = scanner->last_text_content;
    const bool is_in_character_data = content != CONTENT_MARKUP && scanner->is_block_encoded &&
                                      scanner->unreported_byte_count < BLOCK_BYTES / 2;
    read_block(scanner);
    while (is_in_character_data && scanner->is_block_encoded && !scanner->result.message) {
        scanner->skipped_line_count += count_newlines(scanner->block, BLOCK_BYTES);
        scanner->byte_counts[content] += BLOCK_BYTES;
        check_limits(scanner);
        read_block(scanner);
    }
}

static int supply_input(void *data, char *buffer, int size)
{
    Scanner *scanner = data;
    check_limits(scanner);
    if (scanner->block_offset == scanner->block_size && !scanner->result.message)
        read_next_parsed_block(scanner);
    if (scanner->result.message)
        return 0;
    const size_t count = MIN((size_t)size, scanner->block_size - scanner->block_offset);
    memcpy(buffer, scanner->block + scanner->block_offset, count);
    scanner->block_offset += count;
    scanner->unreported_byte_count += (goffset)count;
    return (int)count;
}

static ScanResult scan_file(int descriptor)
{
    xmlSAXHandler handler = {
        .initialized = XML_SAX2_MAGIC,
        .startElementNs = on_start,
        .endElementNs = on_end,
        .characters = on_text,
        .ignorableWhitespace = on_text,
        .comment = on_comment,
        .processingInstruction = on_instruction,
        .internalSubset = on_doctype,
        .serror = on_error,
    };
    g_autofree Scanner *scanner = g_new0(Scanner, 1);
    scanner->descriptor = descriptor;
    xmlSetStructuredErrorFunc(scanner, on_error);
    scanner->parser = xmlCreateIOParserCtxt(&handler, scanner, supply_input, NULL, scanner,
                                            XML_CHAR_ENCODING_NONE);
    xmlCtxtUseOptions(scanner->parser, XML_PARSE_HUGE | XML_PARSE_NONET | XML_PARSE_NOENT);
    if (xmlParseDocument(scanner->parser) != 0)
        set_error(scanner, g_strdup(_("this is not well-formed XML")));
    xmlFreeParserCtxt(scanner->parser);
    xmlSetStructuredErrorFunc(NULL, NULL);
    return scanner->result;
}

/* An error near the start gets the full parser's diagnostic, as in a small file. */
static void report_scan_error(int descriptor, const char *path, const ScanResult *result,
                              BnProblems *problems)
{
    const size_t size = result->offset <= MAX_REPARSED_BYTES ? result->offset : 0;
    g_autofree char *start = g_malloc(size);
    if (size > 0 && pread(descriptor, start, size, 0) == (ssize_t)size) {
        g_autoptr(GBytes) bytes = g_bytes_new_static(start, size);
        g_autoptr(BnNode) top = bn_parse_document(bytes, path, problems);
        if (!top)
            return;
    }
    bn_problems_add_at(problems, BN_ERROR, path, result->line, "%s", result->message);
}

bool bn_xml_scan_file(const char *path, goffset size_threshold, BnProblems *problems)
{
    goffset size;
    const int descriptor = bn_file_open(path, BN_MAX_FILE_BYTES, &size, NULL);
    if (descriptor < 0)
        return true;
    const ScanResult result = size > size_threshold ? scan_file(descriptor) : (ScanResult){0};
    g_autofree char *message = result.message;
    if (message)
        report_scan_error(descriptor, path, &result, problems);
    close(descriptor);
    return message == NULL;
}

bool bn_xml_scan_large_file(const char *path, BnProblems *problems)
{
    return bn_xml_scan_file(path, BN_XML_MAX_MARKUP_BYTES, problems);
}
