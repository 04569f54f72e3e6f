#include "support/map-fixture.h"

#include "io/formats/format.h"
#include "io/pack/open.h"
#include "model/map/files.h"
#include "model/pack/problem-fix.h"
#include "render/common/raster.h"

#include <string.h>

uint32_t get_tile_colour(int gid)
{
    return 0xFF000000U | (20U * gid) << 16 | (250U - 20 * gid) << 8 | 100;
}

void write_tiles(const char *relative)
{
    cairo_surface_t *surface = bn_raster_new(3 * TILE, 3 * TILE, NULL);
    uint32_t *pixel = (uint32_t *)cairo_image_surface_get_data(surface);
    for (int y = 0; y < 3 * TILE; y++) {
        for (int x = 0; x < 3 * TILE; x++, pixel++) {
            *pixel = get_tile_colour(1 + x / TILE + y / TILE * 3);
            if (y % TILE == 0 && x % TILE < 2)
                *pixel = x % TILE ? 0xFF000000U : ~0U;
        }
    }
    g_autoptr(GBytes) bytes = bn_raster_encode_png(surface);
    g_assert_true(g_file_set_contents(bn_test_write_file(relative, ""),
                                      g_bytes_get_data(bytes, NULL),
                                      (gssize)g_bytes_get_size(bytes), NULL));
    cairo_surface_destroy(surface);
}

const char *write_map(const char *relative, int width, int height, const char *attributes,
                      const char *content)
{
    g_autoptr(GRegex) layer_tag = g_regex_new("<layer( name='l')?>", 0, 0, NULL);
    g_autofree char *sized_tag =
        g_strdup_printf("<layer\\1 width='%d' height='%d'>", width, height);
    g_autofree char *sized = g_regex_replace(layer_tag, content, -1, 0, sized_tag, 0, NULL);
    g_autofree char *text = g_strdup_printf(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map width='%d' height='%d' %s%s%s>%s</map>\n",
        width, height, attributes,
        strstr(attributes, "orientation") ? "" : " orientation='orthogonal'",
        strstr(attributes, "tilewidth") ? "" : " tilewidth='8' tileheight='8'", sized);
    return bn_test_write_file(relative, text);
}

Fixture open_file(const char *path)
{
    Fixture fixture = {.workspace = bn_open_workspace(path, NULL, NULL, NULL)};
    g_autoptr(BnProblems) problems = bn_problems_new();
    fixture.history = bn_workspace_get_history(fixture.workspace);
    fixture.document = bn_workspace_get_document(fixture.workspace, path, problems);
    g_assert_cmpstr(bn_test_describe_problems(problems), ==, "");
    fixture.session = bn_map_session_new(fixture.workspace, fixture.document);
    return fixture;
}

Fixture open_map(int width, int height, const char *attributes, const char *content)
{
    write_tiles("tiles.png");
    return open_file(write_map("map.tmx", width, height, attributes, content));
}

void fixture_clear(Fixture *fixture)
{
    bn_map_session_free(fixture->session);
    g_object_unref(fixture->workspace);
}

BnMap *get_map(const Fixture *fixture)
{
    bn_map_session_sync(fixture->session);
    return fixture->session->map;
}

static BnProblems *check_map(const Fixture *fixture)
{
    BnProblems *problems = bn_problems_new();
    bn_map_check(fixture->workspace, fixture->document, (const char *[]){"lava", "spring", NULL},
                 problems);
    return problems;
}

const char *describe_map_problems(const Fixture *fixture)
{
    g_autoptr(BnProblems) problems = check_map(fixture);
    return bn_test_describe_problems(problems);
}

void apply_first_fix(const Fixture *fixture)
{
    g_autoptr(BnProblems) problems = check_map(fixture);
    g_assert_null(bn_problem_apply_fix(bn_problems_get(problems, 0), fixture->workspace));
}

char *serialise_document(const Fixture *fixture)
{
    g_autoptr(GBytes) bytes = bn_serialise_document(bn_document_get_top(fixture->document));
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

void check_grid(const BnGrid *grid, const char *rows, const char *location)
{
    g_autofree char *actual = g_strdup(rows);
    const int stride = (int)strcspn(rows, " ") + 1;
    for (int i = 0; rows[i]; i++) {
        const uint32_t gid = grid ? bn_grid_get(grid, i % stride, i / stride) & BN_GID_MASK : 0;
        if (rows[i] != ' ')
            actual[i] = gid == 0 ? '.' : gid < 10 ? (char)('0' + gid) : '+';
    }
    if (!g_str_equal(actual, rows))
        g_error("%s: the cells are '%s', expected '%s'", location, actual, rows);
}

BnMapInput make_point_input(double x, double y)
{
    return (BnMapInput){.point = {x, y}, .pixel_size = 0.25, .clicks = 1};
}

BnMapInput make_cell_input(const Fixture *fixture, int x, int y)
{
    const BnPosition middle =
        bn_geometry_get_cell_centre(&get_map(fixture)->geometry, (BnCell){x, y});
    return make_point_input(middle.x, middle.y);
}

void perform_gesture(const Fixture *fixture, BnMapInput from, BnMapInput to)
{
    const BnPosition end = to.point;
    to = from;
    to.point = end;
    bn_map_session_hover(fixture->session, &from);
    g_assert_cmpstr(bn_map_session_press(fixture->session, &from), ==, NULL);
    bn_map_session_drag(fixture->session, &to);
    bn_map_session_release(fixture->session, &to);
}

void use_tool(const Fixture *fixture, BnMapTool tool, int x0, int y0, int x1, int y1)
{
    fixture->session->tile_tool = tool;
    perform_gesture(fixture, make_cell_input(fixture, x0, y0), make_cell_input(fixture, x1, y1));
}

void choose_stamp(const Fixture *fixture, const char *rows)
{
    BnGrid *cells = bn_grid_new();
    const int stride = (int)strcspn(rows, " ") + 1;
    for (int i = 0; rows[i]; i++) {
        if (g_ascii_isdigit(rows[i]))
            bn_grid_set(cells, i % stride, i / stride, rows[i] - '0');
    }
    bn_map_session_set_stamp(fixture->session, bn_stamp_new(get_map(fixture), cells));
}
