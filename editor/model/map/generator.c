#include "model/map/generator.h"

#include "model/document/file-path.h"
#include "model/document/number.h"
#include "model/map/stamp.h"
#include "model/map/wang-brush.h"
#include "model/map/wang.h"

#include <glib/gi18n.h>
#include <math.h>

#define DEFAULT_TILE_SIZE 32
/* Sizes of features, in cells. */
#define ISLAND_SPAN 36.0
#define HILL_SPAN 56.0
#define HILL_HEIGHT 28.0
#define SOIL_DEPTH 4
#define ROCK_SPACING 40
#define ROCK_CLEARANCE 6

/* The terrain colour at each corner of the map's cells. */
typedef struct {
    int width;
    int height;
    uint8_t *colours;
    guint32 seed;
    const BnWangSet *set;
} CornerGrid;

static uint8_t *get_corner_colour(const CornerGrid *grid, int x, int y)
{
    return &grid->colours[(size_t)y * grid->width + x];
}

static double apply_smoothstep(double fraction)
{
    return fraction * fraction * (3 - 2 * fraction);
}

/* Returns value noise from 0 to 1, with a wavelength of about one unit. */
static double sample_noise(guint32 seed, double x, double y)
{
    const int left = (int)floor(x);
    const int top = (int)floor(y);
    const double weight_x = apply_smoothstep(x - left);
    double rows[2];
    for (int i = 0; i < 2; i++)
        rows[i] = bn_cell_hash_to_unit(seed, left, top + i) * (1 - weight_x) +
                  bn_cell_hash_to_unit(seed, left + 1, top + i) * weight_x;
    return rows[0] + (rows[1] - rows[0]) * apply_smoothstep(y - top);
}

static double sample_fractal_noise(guint32 seed, double x, double y)
{
    return (4 * sample_noise(3 * seed, x, y) + 2 * sample_noise(3 * seed + 1, 2 * x, 2 * y) +
            sample_noise(3 * seed + 2, 4 * x, 4 * y)) /
           7;
}

/* Lowers each corner to at most one level above its neighbours, since tiles join only those. */
static void smooth_levels(const CornerGrid *grid)
{
    const int count = grid->width * grid->height;
    for (int step = 1; step >= -1; step -= 2) {
        const BnCell visited_offsets[] = {{-step, 0}, {-1, -step}, {0, -step}, {1, -step}};
        for (int i = step > 0 ? 0 : count - 1; i >= 0 && i < count; i += step) {
            for (size_t n = 0; n < G_N_ELEMENTS(visited_offsets); n++) {
                const int x = i % grid->width + visited_offsets[n].x;
                const int y = i / grid->width + visited_offsets[n].y;
                if (bn_rect_contains((BnRect){0, 0, grid->width, grid->height}, x, y))
                    grid->colours[i] = MIN(grid->colours[i], *get_corner_colour(grid, x, y) + 1);
            }
        }
    }
}

static void generate_islands(const CornerGrid *grid)
{
    /* Each terrain, and the fraction of the map at or below its level. */
    static const struct {
        const char *name;
        double fraction;
    } levels[] = {{"ocean", 0.36}, {"sea", 0.54},   {"shallows", 0.65}, {"surf", 0.72},
                  {"sand", 0.79},  {"grass", 0.91}, {"forest", 0.98},   {"rock", 1}};
    enum { HEIGHT_COUNT = 256 };
    const size_t count = (size_t)grid->width * grid->height;
    const double span = MIN(ISLAND_SPAN, MAX(grid->width, grid->height) / 2.5);
    size_t histogram[HEIGHT_COUNT] = {0};
    for (size_t i = 0; i < count; i++) {
        const int x = i % grid->width;
        const int y = i / grid->width;
        const int inset = MIN(MIN(x, grid->width - 1 - x), MIN(y, grid->height - 1 - y));
        const double edge_falloff = apply_smoothstep(MIN(1, 0.3 + 2 * inset / span));
        grid->colours[i] = sample_fractal_noise(grid->seed, x / span, y / span) * edge_falloff *
                           (HEIGHT_COUNT - 1);
        histogram[grid->colours[i]]++;
    }
    uint8_t level_by_height[HEIGHT_COUNT];
    uint8_t colours[G_N_ELEMENTS(levels)] = {0};
    size_t cumulative_count = 0;
    int height = 0;
    int level_count = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(levels); i++) {
        colours[level_count] = bn_wang_find_colour(grid->set, levels[i].name);
        level_count += colours[level_count] != 0;
        for (; height < HEIGHT_COUNT && cumulative_count <= levels[i].fraction * count;
             cumulative_count += histogram[height++])
            level_by_height[height] = MAX(level_count, 1) - 1;
    }
    for (size_t i = 0; i < count; i++)
        grid->colours[i] = level_by_height[grid->colours[i]];
    smooth_levels(grid);
    for (size_t i = 0; i < count; i++)
        grid->colours[i] = colours[grid->colours[i]];
}

/* A rock is a low dome above an inverted cone. It stays above `ceiling`, the row of the highest
 * hill. */
static void add_floating_rock(const CornerGrid *grid, int rock_index, int ceiling)
{
    const int radius = 4 + (int)(5 * bn_cell_hash_to_unit(grid->seed, rock_index, -1));
    const int spare_height = ceiling - ROCK_CLEARANCE - radius - ROCK_CLEARANCE;
    const int centre_x =
        (int)((rock_index + 0.25 + 0.5 * bn_cell_hash_to_unit(grid->seed, rock_index, -2)) *
              ROCK_SPACING);
    const int top =
        ROCK_CLEARANCE + (int)(spare_height * bn_cell_hash_to_unit(grid->seed, rock_index, -3));
    const int floating = bn_wang_find_colour(grid->set, "floating");
    for (int x = centre_x - radius;
         spare_height >= 0 && x <= centre_x + radius && centre_x + radius < grid->width; x++) {
        const double centrality = 1 - fabs((double)x - centre_x) / (radius + 1);
        const int bottom = top + (int)(centrality * radius *
                                       (0.7 + 0.3 * bn_cell_hash_to_unit(grid->seed, x, -4)));
        for (int y = top - (centrality > 0.45); y <= bottom; y++)
            *get_corner_colour(grid, x, y) = floating;
    }
}

static void generate_hills(const CornerGrid *grid)
{
    const int earth = bn_wang_find_colour(grid->set, "earth");
    const int rock = bn_wang_find_colour(grid->set, "rock");
    const int water = bn_wang_find_colour(grid->set, "water");
    const double relief = MIN(HILL_HEIGHT, grid->height * 0.35);
    const int base = grid->height - 1 - MIN(SOIL_DEPTH, grid->height / 8);
    const int shore = base - (int)(relief * 0.3);
    int ceiling = grid->height;
    for (int x = 0; x < grid->width; x++) {
        const int ground =
            base - (int)(relief * sample_fractal_noise(grid->seed, x / HILL_SPAN, 0));
        const int bedrock = ground + SOIL_DEPTH + (int)(3 * sample_noise(~grid->seed, x / 6.0, 0));
        ceiling = MIN(ceiling, MIN(ground, shore));
        for (int y = MIN(ground, shore); y < grid->height; y++)
            *get_corner_colour(grid, x, y) = y < ground             ? water
                                             : y < bedrock || !rock ? earth
                                                                    : rock;
    }
    for (int rock_index = 0; rock_index * ROCK_SPACING < grid->width; rock_index++)
        add_floating_rock(grid, rock_index, ceiling);
}

static void generate_tiles(const BnMapGeneratorOptions *options, const BnWangSet *set,
                           BnGrid *cells)
{
    g_autofree uint8_t *colours = g_malloc0((size_t)(options->width + 1) * (options->height + 1));
    const CornerGrid grid = {options->width + 1, options->height + 1, colours, options->seed, set};
    (options->view == BN_VIEW_SIDE ? generate_hills : generate_islands)(&grid);
    const BnWangCanvas canvas = {
        set, 1, cells, {0, 0, options->width, options->height}, options->seed};
    for (int y = 0; y < options->height; y++) {
        for (int x = 0; x < options->width; x++) {
            BnWangId id = {0};
            for (int point = 1; point < BN_WANG_POINTS; point += 2)
                id.colours[point] =
                    *get_corner_colour(&grid, x + bn_wang_get_point_offset(point).x / 2,
                                       y + bn_wang_get_point_offset(point).y / 2);
            bn_wang_place_tile(&canvas, x, y, id);
        }
    }
}

static BnGrid *add_tile_layer(BnNode *root, const char *id, const char *name)
{
    BnNode *layer =
        bn_node_new_element("layer", "id", id, "name", name, "width", bn_node_get(root, "width"),
                            "height", bn_node_get(root, "height"), NULL);
    BnNode *data = bn_node_new_element("data", "encoding", "csv", NULL);
    bn_node_insert(bn_node_insert(root, NULL, layer), NULL, data);
    return data->cells = bn_grid_new();
}

BnNode *bn_map_generate(const BnMapGeneratorOptions *options, const char *path,
                        const BnTileset *tileset)
{
    g_assert(options->width > 0 && options->height > 0);
    const int tile_width = tileset ? MAX(tileset->tile_width, 1) : DEFAULT_TILE_SIZE;
    const int tile_height = tileset ? MAX(tileset->tile_height, 1) : DEFAULT_TILE_SIZE;
    BnNode *root = bn_node_new_element(
        "map", "version", "1.8", "orientation", "orthogonal", "renderorder", "right-down", "width",
        bn_number_format(options->width).text, "height", bn_number_format(options->height).text,
        "tilewidth", bn_number_format(tile_width).text, "tileheight",
        bn_number_format(tile_height).text, "infinite", "0", "nextlayerid", "4", "nextobjectid",
        "1", NULL);
    bn_node_insert(bn_node_insert(root, NULL, bn_node_new(BN_NODE_ELEMENT, "properties")), NULL,
                   bn_node_new_element("property", "name", "view", "value",
                                       options->view == BN_VIEW_SIDE ? "side" : "top", NULL));
    if (tileset) {
        g_autofree char *source = bn_path_make_relative(path, tileset->path);
        bn_node_insert(root, NULL,
                       bn_node_new_element("tileset", "firstgid", "1", "source", source, NULL));
    }
    BnGrid *ground = add_tile_layer(root, "1", _("Ground"));
    add_tile_layer(root, "2", _("Details"));
    bn_node_insert(root, NULL,
                   bn_node_new_element("objectgroup", "id", "3", "name", _("Objects"), NULL));

    g_autoptr(GPtrArray) sets = tileset ? bn_wang_list_sets(tileset) : g_ptr_array_new();
    for (guint i = 0; options->generated && i < sets->len; i++) {
        if (((BnWangSet *)sets->pdata[i])->kind == BN_WANG_CORNER) {
            generate_tiles(options, sets->pdata[i], ground);
            break;
        }
    }
    return root;
}
