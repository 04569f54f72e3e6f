/* `ballonet-cli path`: the cost of the cheapest route for each of a file's queries. */
#include "ballonet/ground.h"
#include "cli/command.h"
#include "cli/progress.h"
#include "io/storage/files.h"
#include "model/document/spelling.h"
#include "model/map/terrain.h"
#include "model/stats/catalogue.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <string.h>

#define MAX_ERROR_COUNT 20
#define MAX_LINE_BYTES 4096
#define MAX_LINE_COUNT 10000000

typedef struct {
    BnCell from;
    BnCell to;
} Query;

/* Parses four integers. Clamping keeps an out-of-range value outside every map. */
static bool parse_query(const char *line, Query *query)
{
    int32_t *const members[] = {&query->from.x, &query->from.y, &query->to.x, &query->to.y};
    for (size_t i = 0; i < G_N_ELEMENTS(members); i++) {
        char *end;
        const gint64 value = g_ascii_strtoll(line, &end, 10);
        if (end == line || (*end && !g_ascii_isspace(*end)))
            return false;
        *members[i] = (int32_t)CLAMP(value, -G_MAXINT32 / 2, G_MAXINT32 / 2);
        line = end;
    }
    return *line == '\0';
}

typedef enum { LINE_READ, LINE_TOO_LONG, LINE_NOT_TEXT, LINE_END_OF_FILE } LineStatus;

/* A line ends in LF, CR or both. */
static LineStatus read_line(FILE *stream, char line[MAX_LINE_BYTES + 1])
{
    size_t length = 0;
    int byte;
    while ((byte = getc_unlocked(stream)) != EOF && byte != '\n' && byte != '\r') {
        if (byte == '\0')
            return LINE_NOT_TEXT;
        if (length == MAX_LINE_BYTES)
            return LINE_TOO_LONG;
        line[length++] = (char)byte;
    }
    line[length] = '\0';
    const int next = byte == '\r' ? getc_unlocked(stream) : '\n';
    if (next != '\n')
        ungetc(next, stream);
    return byte == EOF && length == 0 ? LINE_END_OF_FILE : LINE_READ;
}

/* Reads one line at a time, so that memory use does not grow with a large invalid file. */
static GArray *read_queries(const char *path, BnProblems *problems)
{
    GArray *queries = g_array_new(FALSE, FALSE, sizeof(Query));
    FILE *stream = fopen(path, "re");
    char buffer[MAX_LINE_BYTES + 1];
    LineStatus status = stream ? LINE_READ : LINE_END_OF_FILE;
    int line_number = 0;
    while (status == LINE_READ && bn_problems_get_error_count(problems) < MAX_ERROR_COUNT &&
           (status = read_line(stream, buffer)) == LINE_READ && ++line_number <= MAX_LINE_COUNT) {
        const bool has_bom = line_number == 1 && g_str_has_prefix(buffer, BN_BYTE_ORDER_MARK);
        const char *line = g_strstrip(buffer + (has_bom ? strlen(BN_BYTE_ORDER_MARK) : 0));
        Query query;
        if (parse_query(line, &query))
            g_array_append_val(queries, query);
        else if (*line)
            bn_problems_add_at(problems, BN_ERROR, path, line_number,
                               _("this is not a query; write four whole numbers with spaces "
                                 "between them: x0 y0 x1 y1"));
    }
    if (!stream || ferror(stream))
        bn_problems_add_at(problems, BN_ERROR, path, 0, _("cannot read the file: %s"),
                           g_strerror(errno));
    else if (status == LINE_NOT_TEXT)
        bn_problems_add_at(problems, BN_ERROR, path, 0,
                           _("this is not plain text; save the queries as UTF-8"));
    else if (status == LINE_TOO_LONG || line_number > MAX_LINE_COUNT)
        bn_problems_add_at(problems, BN_ERROR, path, line_number + (status == LINE_TOO_LONG),
                           _("the file exceeds the maximum of %d lines or of %d bytes per line"),
                           MAX_LINE_COUNT, MAX_LINE_BYTES);
    if (stream)
        fclose(stream);
    return queries;
}

static bool find_mover(BnWorkspace *workspace, const char *path, const char *unit, BnMover *mover,
                       BnProblems *problems)
{
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(workspace);
    if (bn_problems_get_error_count(bn_catalogue_get_problems(catalogue)) > 0) {
        bn_problems_add_all(problems, bn_catalogue_get_problems(catalogue));
        return false;
    }
    const BnRecord *record = bn_catalogue_find(catalogue, BN_KIND_TROOP, unit);
    if (!record) {
        g_autofree char *hint =
            bn_suggest_spelling(unit, bn_catalogue_get_ids(catalogue, BN_KIND_TROOP));
        bn_problems_add_at(problems, BN_ERROR, path, 0,
                           _("--unit takes the id of a troop or boat, and this map's pack has no "
                             "'%s'%s"),
                           unit, hint);
        return false;
    }
    *mover = bn_mover_make_for_troop(record->stats);
    return true;
}

static void print_costs(const BnTerrain *terrain, BnMover mover, const GArray *queries)
{
    BnPathfinder *pathfinder = bn_pathfinder_new(terrain);
    for (guint i = 0; i < queries->len; i++) {
        const Query *query = &g_array_index(queries, Query, i);
        const BnRoute *route = bn_pathfinder_find_route(
            pathfinder, &(BnPathQuery){.mover = mover, query->from, query->to});
        /* On a side map the pathfinder would move such an endpoint to the ground above or below
         * it. */
        const bool blocked =
            !bn_terrain_contains(terrain, query->from.x, query->from.y) ||
            !bn_terrain_contains(terrain, query->to.x, query->to.y) ||
            (bn_terrain_get_rule(terrain, query->to.x, query->to.y)->solid && !mover.flies);
        char cost[G_ASCII_DTOSTR_BUF_SIZE];
        puts(route && !blocked ? g_ascii_formatd(cost, sizeof cost, "%.3f", route->cost) : "none");
        bn_command_show_progress(_("Finding paths"), i + 1, queries->len);
    }
    bn_pathfinder_free(pathfinder);
}

static BnExit run_path(const BnCommand *command, char **argv)
{
    g_autofree char *queries_path = NULL;
    g_autofree char *unit = NULL;
    const GOptionEntry entries[] = {
        {"queries", 0, 0, G_OPTION_ARG_FILENAME, &queries_path,
         N_("A file with a line x0 y0 x1 y1 for each query"), N_("FILE")},
        {"unit", 0, 0, G_OPTION_ARG_STRING, &unit,
         N_("Find the paths of this troop or boat; without it only solid and cost count"),
         N_("TYPE")},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) files = bn_command_parse_arguments(command, argv, entries, 1, 1);
    if (!files)
        return BN_EXIT_USAGE;
    if (!queries_path)
        return bn_command_report_usage_error(command, _("name the file of queries with --queries"));

    g_autoptr(BnProblems) problems = bn_problems_new();
    g_autoptr(BnWorkspace) workspace = NULL;
    BnDocument *document =
        bn_command_load_document(files[0], BN_DOCUMENT_MAP, &workspace, problems);
    g_autoptr(GArray) queries = read_queries(queries_path, problems);
    BnMover mover = bn_mover_make_default();
    if (!document || (unit && !find_mover(workspace, files[0], unit, &mover, problems)))
        return bn_command_report_problems(problems);

    g_autoptr(BnMap) map = bn_map_get(workspace, document);
    g_autoptr(BnTerrainBuilder) builder = bn_terrain_builder_new();
    const BnTerrain *terrain = bn_terrain_build(builder, map, NULL, problems);
    const BnExit status = bn_command_report_problems(problems);
    if (status == BN_EXIT_OK)
        print_costs(terrain, mover, queries);
    return status;
}

const BnCommand bn_command_path = {
    .name = "path",
    .arguments = "MAP --queries FILE [--unit TYPE]",
    .summary = N_("Print the cost of the cheapest path for each query"),
    .run = run_path,
};
