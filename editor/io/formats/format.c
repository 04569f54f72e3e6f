#include "io/formats/format.h"

#include "model/document/number.h"
#include "model/schema/elements.h"

#include <glib/gi18n.h>
#include <string.h>

#define CODEC(format, name, ...) [format] = &bn_##name##_codec,

static const BnCodec *const codecs[] = {BN_FILE_FORMATS(CODEC)};

bool bn_scan_document_file(const char *path, BnProblems *problems)
{
    const BnCodec *codec = codecs[bn_filename_get_format(path)];
    return !codec->scan || codec->scan(path, problems);
}

/* Returns the line of the first git conflict marker in `bytes`, or 0. */
static int find_conflict_marker(GBytes *bytes)
{
    static const char marker[] = "<<<<<<<";
    size_t size;
    const char *line = g_bytes_get_data(bytes, &size);
    for (int number = 1; size >= strlen(marker); number++) {
        if (memcmp(line, marker, strlen(marker)) == 0)
            return number;
        const char *end = memchr(line, '\n', size);
        if (!end)
            break;
        size -= end + 1 - line;
        line = end + 1;
    }
    return 0;
}

BnNode *bn_parse_document(GBytes *bytes, const char *path, BnProblems *problems)
{
    return bn_parse_document_as(bn_filename_get_format(path), bytes, path, problems);
}

BnNode *bn_parse_document_as(BnFileFormat format, GBytes *bytes, const char *path,
                             BnProblems *problems)
{
    g_assert(format < BN_FORMAT_COUNT);
    g_autoptr(BnProblems) read_problems = bn_problems_new();
    g_autoptr(BnNode) top = codecs[format]->read(bytes, path, read_problems);
    const int conflict_line = top ? 0 : find_conflict_marker(bytes);
    if (conflict_line)
        bn_problems_add_at(problems, BN_ERROR, path, conflict_line,
                           _("the file has an unresolved merge conflict; keep the right lines, and "
                             "delete the markers <<<<<<<, ======= and >>>>>>>"));
    else
        bn_problems_add_all(problems, read_problems);
    const BnNode *root = bn_node_get_child(top, NULL);
    double version;
    if (bn_number_parse(bn_node_get(root, "format"), &version) && version > BN_MAX_FORMAT_VERSION) {
        bn_problems_add_at(problems, BN_ERROR, path, root->line,
                           _("the file is in format %s, and this Ballonet reads up to format %d; "
                             "open it with a newer one"),
                           bn_number_format(version).text, BN_MAX_FORMAT_VERSION);
        return NULL;
    }
    return g_steal_pointer(&top);
}

GBytes *bn_serialise_document_for_path(const BnNode *node, const char *path)
{
    return codecs[bn_filename_get_format(path)]->write(node);
}

GBytes *bn_serialise_document(const BnNode *node)
{
    return codecs[BN_DEFAULT_FORMAT]->write(node);
}
