/* Tiled's maps, tilesets and templates: read, checked, drawn, made ready to play, and saved. */
#include "fuzz.h"

#include "model/map/files.h"
#include "model/map/terrain.h"
#include "model/map/wang.h"
#include "render/map/renderer.h"

#define IMAGE_SIDE 48
/* Larger maps are accepted too, and take time in proportion. */
#define MAX_CELLS (512 * 512)

static void draw_map(BnMap *map, double scale)
{
    g_autoptr(BnMapRenderer) renderer = bn_map_renderer_new();
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, IMAGE_SIDE, IMAGE_SIDE);
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, scale, scale);
    bn_map_draw(renderer, cr, map,
                &(BnMapStyle){.seconds = 1, .objects = true, .shapes = true, .parallax = true});
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
}

static bool is_small(const BnMap *map)
{
    bool small = (int64_t)map->area.width * map->area.height <= MAX_CELLS;
    for (int i = 0; i < map->layer_count && !map->infinite; i++)
        small &= (int64_t)map->layers[i].limit.width * map->layers[i].limit.height <= MAX_CELLS;
    return small;
}

/* Returns whether it is small enough to save. */
static bool exercise_map(BnWorkspace *workspace, BnDocument *document)
{
    g_autoptr(BnMap) map = bn_map_get(workspace, document);
    g_autoptr(BnTerrainBuilder) builder = bn_terrain_builder_new();
    for (guint i = 0; i < map->tilesets->len; i++)
        g_ptr_array_unref(bn_wang_list_sets(g_array_index(map->tilesets, BnMapTileset, i).tileset));
    draw_map(map, 1);
    draw_map(map, 0.02);
    if (!is_small(map))
        return false;
    bn_terrain_build(builder, map, NULL, NULL);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(BnWorkspace) workspace = bn_fuzz_create_workspace("maps/input.tmx", data, size);
    g_autoptr(BnProblems) problems = bn_problems_new();
    BnDocument *document =
        bn_workspace_get_document(workspace, BN_FUZZ_PACK "/maps/input.tmx", problems);
    g_assert_true(document || bn_problems_get_error_count(problems) > 0);
    if (!document || bn_document_get_kind(document) < BN_DOCUMENT_MAP)
        return 0;
    bn_map_check(workspace, document, (const char *[]){"lava", NULL}, problems);
    if (bn_document_get_kind(document) != BN_DOCUMENT_MAP || exercise_map(workspace, document))
        bn_fuzz_check_saving(document);
    return 0;
}
