#include "support/terrain-text.h"

#include <string.h>

static BnTileRule make_tile_rule(char symbol)
{
    const char *effects = "LHSPT";
    const char *effect = strchr(effects, symbol == 'B' ? 'L' : symbol);
    return (BnTileRule){
        .solid = strchr("#SB", symbol) != NULL,
        .water = g_ascii_isdigit(symbol) ? (BnWater)(symbol - '0') : BN_WATER_DRY,
        .cost = symbol == 'm'   ? 3
                : symbol == 'r' ? 1.3F
                                : 1,
        .effect = effect ? (int32_t)(effect - effects) : BN_NONE,
    };
}

BnTerrain bn_test_parse_terrain(BnView view, const char *rows)
{
    char symbols[32] = "";
    BnTerrain terrain = {.view = view, .width = (int32_t)strcspn(rows, "\n")};
    terrain.cells = g_new(uint16_t, strlen(rows));
    terrain.rules = g_new(BnTileRule, sizeof symbols);
    g_test_queue_free(terrain.cells);
    g_test_queue_free(terrain.rules);
    int count = 0;
    for (; *rows; rows++) {
        if (*rows == '\n')
            continue;
        if (!strchr(symbols, *rows)) {
            symbols[terrain.rule_count] = *rows;
            terrain.rules[terrain.rule_count++] = make_tile_rule(*rows);
        }
        terrain.cells[count++] = (uint16_t)(strchr(symbols, *rows) - symbols);
    }
    g_assert_cmpint(count % terrain.width, ==, 0);
    terrain.height = count / terrain.width;
    return terrain;
}

BnTerrain bn_test_generate_terrain(GRand *random, int width, int height, const char *palette,
                                   double clumping)
{
    g_autoptr(GString) rows = g_string_new(NULL);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            char symbol = palette[g_rand_int_range(random, 0, (int)strlen(palette))];
            if (x > 0 && y > 0 && g_rand_double(random) < clumping)
                symbol = rows->str[rows->len - (g_rand_boolean(random) ? 1 : width + 1)];
            g_string_append_c(rows, symbol);
        }
        g_string_append_c(rows, '\n');
    }
    return bn_test_parse_terrain(BN_VIEW_TOP, rows->str);
}
