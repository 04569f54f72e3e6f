/* A map with an editing session, for tests of maps. */
#pragma once

#include "model/map/session.h"
#include "support/support.h"

/* The tile size in pixels, of "tiles.png" and by default of every map. */
#define TILE 8
/* Nine tiles of "tiles.png". */
#define TILESET_START                                                                              \
    "<tileset firstgid='1' name='t' tilewidth='8' tileheight='8'><image source='tiles.png'/>"
#define TILESET TILESET_START "</tileset>"
#define LAYER(cells) "<layer name='l'><data encoding='csv'>" cells "</data></layer>"
#define PROPERTY(name, value)                                                                      \
    "<properties><property name='" name "' value='" value "'/></properties>"
#define TILE_WITH(id, name, value) "<tile id='" id "'>" PROPERTY(name, value) "</tile>"

typedef struct {
    BnWorkspace *workspace;
    BnHistory *history;
    BnDocument *document;
    BnMapSession *session;
} Fixture;

/* Writes "tiles.png": three tiles by three, each of one colour but for a white top left pixel and a
 * black one to the right of that. */
void write_tiles(const char *relative);
/* Returns the ARGB colour of the tile `gid`. */
uint32_t get_tile_colour(int gid);
/* Writes an orthogonal map, unless `attributes` say otherwise, and returns its path. A LAYER() or
 * a plain <layer> gets the map's size. */
const char *write_map(const char *relative, int width, int height, const char *attributes,
                      const char *content);

Fixture open_file(const char *path);
/* Writes the image and a map, and opens that. */
Fixture open_map(int width, int height, const char *attributes, const char *content);
void fixture_clear(Fixture *fixture);
/* Returns the current snapshot, valid until the next edit. */
BnMap *get_map(const Fixture *fixture);
/* Returns the problems that `check` would print, valid until the test ends. */
const char *describe_map_problems(const Fixture *fixture);
/* Applies the fix of the map's first problem. */
void apply_first_fix(const Fixture *fixture);
/* Returns the text that saving would write. The caller frees it. */
char *serialise_document(const Fixture *fixture);

/* Runs `statement` as one undo step. */
#define EDIT(fixture, statement)                                                                   \
    G_STMT_START                                                                                   \
    {                                                                                              \
        bn_history_begin((fixture).history, "");                                                   \
        statement;                                                                                 \
        bn_history_commit((fixture).history);                                                      \
    }                                                                                              \
    G_STMT_END

#define assert_saved(fixture, expected)                                                            \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_autofree char *saved = serialise_document(fixture);                                      \
        bn_assert_contains(saved, expected);                                                       \
    }                                                                                              \
    G_STMT_END

/* Checks a layer's cells from (0, 0): a digit for each, '.' for none, and a space between rows. */
#define assert_cells(fixture, layer, rows)                                                         \
    check_grid(get_map(fixture)->layers[layer].cells, rows, G_STRLOC)
#define assert_grid(grid, rows) check_grid(grid, rows, G_STRLOC)
void check_grid(const BnGrid *grid, const char *rows, const char *location);

/* Return pointer input at (x, y) in pixels, and at the centre of cell (x, y). */
BnMapInput make_point_input(double x, double y);
BnMapInput make_cell_input(const Fixture *fixture, int x, int y);
/* Presses at `from`, drags to `to` and releases, with the buttons and modifiers of `from`. */
void perform_gesture(const Fixture *fixture, BnMapInput from, BnMapInput to);
/* Drags with `tool` from cell (x0, y0) to cell (x1, y1). */
void use_tool(const Fixture *fixture, BnMapTool tool, int x0, int y0, int x1, int y1);
/* Chooses a stamp, written as for assert_cells(). */
void choose_stamp(const Fixture *fixture, const char *rows);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Fixture, fixture_clear)
