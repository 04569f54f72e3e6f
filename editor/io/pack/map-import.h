/* Imports tilesets and images into the own pack, so that its maps are self-contained. */
#pragma once

#include "model/pack/workspace.h"

/* Returns the path by which the own pack's maps should use the tileset at `path`, which the
 * caller frees, or NULL with `error` set. A dependency's tileset is copied to the same directory
 * of the own pack: its images immediately, and its document as an edit in the open step. */
char *bn_import_tileset(BnWorkspace *workspace, const char *path, GError **error);
/* Returns the path by which the file at `referrer_path` should use the image at `path`, which
 * the caller frees, or NULL with `error` set. The image is copied only if the referrer is in the
 * own pack and the image is not. */
char *bn_import_image(BnWorkspace *workspace, const char *referrer_path, const char *path,
                      GError **error);
