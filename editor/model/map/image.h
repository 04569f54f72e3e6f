/* The images that maps, tilesets and packs name, and their checks. */
#pragma once

#include "model/map/image-file.h"
#include "model/pack/workspace.h"

/* The maximum width or height that an <image> may declare. */
#define BN_IMAGE_MAX_STATED_SIDE (1 << 20)
#define BN_IMAGE_MAX_FILE_BYTES (128 << 20)
/* An SVG in pack art is valid where it can be drawn at this many pixels a side. */
#define BN_ART_BASE_SIDE 128

/* An <image> element. */
typedef struct {
    char *path;        /* Absolute; NULL where there is none, or it is embedded. */
    BnImageFile *file; /* NULL where there is none, or it is missing. */
    int width;         /* As measured, or else as the element declares. */
    int height;
    uint32_t transparent; /* The colour key, as opaque ARGB; 0 for none. */
} BnImage;

/* Reads `node`, an <image> in a document or NULL, into `image`. Release that with bn_image_clear().
 */
void bn_image_read(BnImage *image, BnWorkspace *workspace, const BnNode *node,
                   BnProblems *problems);
/* Returns a copy of `image`, which the caller releases with bn_image_clear(). */
BnImage bn_image_copy(const BnImage *image);
/* Releases the members of `image`. */
void bn_image_clear(BnImage *image);

/* The file at an absolute `path`, owned by the workspace, or NULL where it cannot be read. Equal
 * content gives the same pointer. */
BnImageFile *bn_image_open_file(BnWorkspace *workspace, const char *path);
/* Reads an image file of at most BN_IMAGE_MAX_FILE_BYTES, bypassing the cache. */
GBytes *bn_image_read_bytes(BnWorkspace *workspace, const char *path, GError **error);
/* Makes the next snapshot of each map and tileset reload its image files. */
void bn_image_invalidate_all(BnWorkspace *workspace);
/* Returns a counter that increases with each bn_image_invalidate_all(), and when a pending image is
 * ready. */
unsigned bn_image_get_generation(BnWorkspace *workspace);

/* `name` with `suffix`, such as ".top", before its extension; NULL where it has none. */
char *bn_art_get_variant_name(const char *name, const char *suffix);

/* Reports an <image> element whose file or embedded data cannot be drawn. */
void bn_image_check(BnWorkspace *workspace, const BnNode *node, BnProblems *problems);
/* Calls bn_image_check() for each <image> below `node` that has no source file. */
void bn_image_check_embedded(BnWorkspace *workspace, const BnNode *node, BnProblems *problems);
/* Reports the art at the pack-relative path `name`, and its variants, where they cannot be drawn.
 */
void bn_art_check(BnWorkspace *workspace, const char *name, BnProblems *problems);
/* Reports the images of carried goods in `pack` that cannot be drawn. No record names them. */
void bn_art_check_goods(BnWorkspace *workspace, const BnPack *pack, BnProblems *problems);
/* Reports each file that has failed to measure or draw so far. */
void bn_image_report_failures(BnWorkspace *workspace, BnProblems *problems);
