#include "model/map/field-table.h"

#include "model/map/attributes.h"
#include "model/map/encoding.h"
#include "model/map/wang.h"

#include <glib/gi18n.h>

#define MAX_LENGTH BN_TMX_MAX_LENGTH
#define MAX_TILE_SIZE BN_MAP_MAX_TILE_SIZE
#define LAYERS " layer objectgroup imagelayer group "

#define FIELD(key, kind, title, hint, ...)                                                         \
    {                                                                                              \
        .name = (key), .type = (kind), .offset = BN_NO_MEMBER, .label = (title), .help = (hint),   \
        __VA_ARGS__                                                                                \
    }
#define TEXT(key, title, hint) FIELD(key, BN_FIELD_TEXT, title, hint)
#define COLOUR(key, title, hint) FIELD(key, BN_FIELD_COLOUR, title, hint)
#define FLAG(key, initial, title, hint)                                                            \
    FIELD(key, BN_FIELD_BOOL, title, hint, .default_value = (initial))
#define CHOICE(key, words, title, hint) FIELD(key, BN_FIELD_CHOICE, title, hint, .choices = (words))
#define INTEGER(key, minimum, maximum, initial, title, hint)                                       \
    FIELD(key, BN_FIELD_INT, title, hint, .min = (minimum), .max = (maximum),                      \
          .default_value = (initial))
#define REAL(key, minimum, maximum, initial, title, hint)                                          \
    FIELD(key, BN_FIELD_REAL, title, hint, .min = (minimum), .max = (maximum),                     \
          .default_value = (initial))

const char *const bn_property_types[] = {"string", "bool", "int",    "float",
                                         "color",  "file", "object", NULL};

static const char *const views[] = {"top", "side", NULL};
const char *const bn_depth_choices[] = {
    N_("not set"), N_("0 dry"), N_("1 surf"), N_("2 shallows"), N_("3 sea"), N_("4 ocean"), NULL};
static const char *const draw_orders[] = {"topdown", "index", NULL};
static const char *const alignments[] = {"unspecified", "topleft",     "top",   "topright",
                                         "left",        "center",      "right", "bottomleft",
                                         "bottom",      "bottomright", NULL};
static const char *const render_sizes[] = {"tile", "grid", NULL};
static const char *const fill_modes[] = {"stretch", "preserve-aspect-fit", NULL};

const BnTmxEntry bn_tmx_entries[] = {
    {LAYERS "object tileset wangset wangcolor ",
     .field = TEXT("name", N_("Name"), N_("The name shown in lists."))},
    {" map ",
     .field = CHOICE("view", views, N_("View"),
                     N_("A side view has gravity; a top view is seen from above.")),
     BN_TMX_RULE},
    {" map tileset tile object" LAYERS,
     .field = TEXT("class", N_("Class"),
                   N_("Its kind. An object whose class is a boat's id places that boat.")),
     BN_TMX_CLASS},

    {" map ",
     .field = CHOICE("orientation", bn_orientation_names, N_("Orientation"),
                     N_("The shape of the grid. Battles need an orthogonal one.")),
     .required = true},
    {" map tileset ",
     .field = INTEGER("tilewidth", 1, MAX_TILE_SIZE, 32, N_("Tile width"), N_("In pixels.")),
     .required = true},
    {" map tileset ",
     .field = INTEGER("tileheight", 1, MAX_TILE_SIZE, 32, N_("Tile height"), N_("In pixels.")),
     .required = true},
    {" map ",
     .field = INTEGER("hexsidelength", 0, MAX_TILE_SIZE, 0, N_("Hexagon side"),
                      N_("The length of a hexagon's straight sides, in pixels.")),
     .orientations = "hexagonal"},
    {" map ",
     .field = CHOICE("staggeraxis", bn_stagger_axes, N_("Stagger axis"),
                     N_("Whether rows (y) or columns (x) are shifted.")),
     .orientations = "staggered hexagonal"},
    {" map ",
     .field = CHOICE("staggerindex", bn_stagger_indices, N_("Stagger index"),
                     N_("Which rows or columns are shifted.")),
     .orientations = "staggered hexagonal"},
    {" map ",
     .field = INTEGER("skewx", -MAX_TILE_SIZE, MAX_TILE_SIZE, 0, N_("Skew x"),
                      N_("Pixels that each row is shifted from the one above.")),
     .orientations = "oblique"},
    {" map ",
     .field = INTEGER("skewy", -MAX_TILE_SIZE, MAX_TILE_SIZE, 0, N_("Skew y"),
                      N_("Pixels that each column is shifted from the last.")),
     .orientations = "oblique"},
    {" map ",
     .field = CHOICE("renderorder", bn_render_orders, N_("Tile order"),
                     N_("Which way overlapping tiles are drawn.")),
     .orientations = "orthogonal oblique"},
    {" map ",
     .field = FLAG("infinite", 0, N_("Infinite"), N_("Lets the map grow wherever it is painted.")),
     BN_TMX_INFINITE, .required = true},
    {" map ",
     .field =
         CHOICE("encoding", bn_encoding_names, N_("Encoding"), N_("How the file holds the tiles.")),
     BN_TMX_ENCODING, .required = true},
    {" map ", .field = COLOUR("backgroundcolor", N_("Background"),
                              N_("The colour behind the layers, as #RRGGBB."))},
    {" map ", .field = REAL("parallaxoriginx", -MAX_LENGTH, MAX_LENGTH, 0, N_("Parallax origin x"),
                            N_("Where all layers line up, in pixels."))},
    {" map ", .field = REAL("parallaxoriginy", -MAX_LENGTH, MAX_LENGTH, 0, N_("Parallax origin y"),
                            N_("Where all layers line up, in pixels."))},

    {" object ", .field = REAL("x", -MAX_LENGTH, MAX_LENGTH, 0, N_("X"), N_("In pixels.")),
     .required = true},
    {" object ", .field = REAL("y", -MAX_LENGTH, MAX_LENGTH, 0, N_("Y"), N_("In pixels.")),
     .required = true},
    {" object ", .field = REAL("width", 0, MAX_LENGTH, 0, N_("Width"), N_("In pixels."))},
    {" object ", .field = REAL("height", 0, MAX_LENGTH, 0, N_("Height"), N_("In pixels."))},
    {" object ", .field = REAL("rotation", -MAX_LENGTH, MAX_LENGTH, 0, N_("Rotation"),
                               N_("In degrees, clockwise."))},
    {" object ", .field = FLAG("visible", 1, N_("Visible"), N_("Whether it is drawn."))},
    {" object ", .field = TEXT("text", N_("Text"), N_("The text to display.")), BN_TMX_CONTENT,
     "text", .required = true},
    {" object ", .field = TEXT("fontfamily", N_("Font"), N_("The name of a font family.")),
     .child = "text"},
    {" object ", .field = INTEGER("pixelsize", 1, 4096, 16, N_("Font size"), N_("In pixels.")),
     .child = "text"},
    {" object ", .field = COLOUR("color", N_("Text colour"), N_("As #RRGGBB or #AARRGGBB.")),
     .child = "text"},
    {" object ", .field = FLAG("bold", 0, N_("Bold"), N_("Uses a heavy font.")), .child = "text"},
    {" object ", .field = FLAG("italic", 0, N_("Italic"), N_("Uses a slanted font.")),
     .child = "text"},
    {" object ", .field = FLAG("wrap", 0, N_("Wrap"), N_("Breaks lines at the object's width.")),
     .child = "text"},
    {" object ",
     .field = CHOICE("halign", bn_horizontal_alignments, N_("Horizontal alignment"),
                     N_("The alignment of the text in the object's box.")),
     .child = "text"},
    {" object ",
     .field = CHOICE("valign", bn_vertical_alignments, N_("Vertical alignment"),
                     N_("The alignment of the text in the object's box.")),
     .child = "text"},

    {" tile layer group ",
     .field = FLAG("solid", 0, N_("Solid"), N_("Stops walkers, ships and shots.")), BN_TMX_RULE},
    {" tile layer group ",
     .field = FLAG("floating", 0, N_("Floating"),
                   N_("With solid: a floating rock, which troops may fly past.")),
     BN_TMX_RULE},
    {" tile layer group ",
     .field = CHOICE("water", bn_depth_choices, N_("Water"),
                     N_("The depth. Dry, over water, makes a bridge.")),
     BN_TMX_RULE},
    {" tile layer group ",
     .field = REAL("cost", 1, BN_MAX_TILE_COST, 1, N_("Cost"),
                   N_("How many times slower it is to cross.")),
     BN_TMX_RULE},
    {" tile layer group ",
     .field = FIELD("effect", BN_FIELD_REFERENCE, N_("Effect"),
                    N_("Fired on standing there, or on trying to enter."), .kind = BN_KIND_EFFECT),
     BN_TMX_RULE},

    {" imagelayer tileset tile ",
     .field = TEXT("source", N_("Image"), N_("Its path from this file.")), .child = "image",
     .required = true},
    {" imagelayer tileset ",
     .field = COLOUR("trans", N_("Transparent colour"),
                     N_("The image colour to draw as transparent, as #RRGGBB.")),
     .child = "image"},
    {" imagelayer ",
     .field = FLAG("repeatx", 0, N_("Repeat x"), N_("Repeats the image without end."))},
    {" imagelayer ",
     .field = FLAG("repeaty", 0, N_("Repeat y"), N_("Repeats the image without end."))},
    {" objectgroup wangcolor ",
     .field = COLOUR("color", N_("Colour"), N_("Marks it in the editor, as #RRGGBB."))},
    {" objectgroup ",
     .field = CHOICE("draworder", draw_orders, N_("Draw order"),
                     N_("Sorts objects by y (topdown), or draws them in file order (index)."))},
    {LAYERS,
     .field = REAL("opacity", 0, 1, 1, N_("Opacity"), N_("From 0 (transparent) to 1 (opaque)."))},
    {LAYERS, .field = COLOUR("tintcolor", N_("Tint"),
                             N_("Multiplies its colours, as #RRGGBB or #AARRGGBB."))},
    {" layer objectgroup imagelayer ", .field = CHOICE("mode", bn_blend_names, N_("Blending"),
                                                       N_("How it mixes with the layers below."))},
    {LAYERS, .field = REAL("offsetx", -MAX_LENGTH, MAX_LENGTH, 0, N_("Offset x"),
                           N_("Moves its image, in pixels, but not its rules."))},
    {LAYERS, .field = REAL("offsety", -MAX_LENGTH, MAX_LENGTH, 0, N_("Offset y"),
                           N_("Moves its image, in pixels, but not its rules."))},
    {LAYERS, .field = REAL("parallaxx", -100, 100, 1, N_("Parallax x"),
                           N_("How fast it moves with the view."))},
    {LAYERS, .field = REAL("parallaxy", -100, 100, 1, N_("Parallax y"),
                           N_("How fast it moves with the view."))},

    {" tileset ", .field = INTEGER("margin", 0, MAX_TILE_SIZE, 0, N_("Margin"),
                                   N_("Pixels around all the tiles."))},
    {" tileset ",
     .field = INTEGER("spacing", 0, MAX_TILE_SIZE, 0, N_("Spacing"), N_("Pixels between tiles."))},
    {" tileset ",
     .field = INTEGER("x", -MAX_TILE_SIZE, MAX_TILE_SIZE, 0, N_("Offset x"),
                      N_("Moves each tile's image, in pixels.")),
     .child = "tileoffset"},
    {" tileset ",
     .field = INTEGER("y", -MAX_TILE_SIZE, MAX_TILE_SIZE, 0, N_("Offset y"),
                      N_("Moves each tile's image, in pixels.")),
     .child = "tileoffset"},
    {" tileset ", .field = CHOICE("objectalignment", alignments, N_("Object anchor"),
                                  N_("The point of a tile object that its position names."))},
    {" tileset ", .field = CHOICE("tilerendersize", render_sizes, N_("Render size"),
                                  N_("A tile's own size, or that of the map's cells."))},
    {" tileset ", .field = CHOICE("fillmode", fill_modes, N_("Fill mode"),
                                  N_("How a tile fills a box of another shape."))},
    {" tileset ",
     .field = FLAG("hflip", 0, N_("Allow horizontal flip"),
                   N_("Lets the terrain brush flip tiles horizontally.")),
     .child = "transformations"},
    {" tileset ",
     .field = FLAG("vflip", 0, N_("Allow vertical flip"),
                   N_("Lets the terrain brush flip tiles vertically.")),
     .child = "transformations"},
    {" tileset ",
     .field = FLAG("rotate", 0, N_("Allow rotation"), N_("Lets the terrain brush rotate tiles.")),
     .child = "transformations"},
    {" wangset ",
     .field = CHOICE("type", bn_wang_kind_names, N_("Joins at"),
                     N_("Whether tiles match by their corners, their edges or both.")),
     .required = true},
    {" tile wangcolor ", .field = REAL("probability", 0, MAX_LENGTH, 1, N_("Probability"),
                                       N_("How often the random and terrain brushes choose it."))},
    {.elements = NULL},
};
