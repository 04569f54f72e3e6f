/* Creating, exporting and installing packs. */
#pragma once

#include "model/pack/workspace.h"

/* Creates a pack in `directory`, which need not exist but must not be a pack. It depends on the
 * packs that `depends` names by id or path, or on the bundled pack if that is NULL. Returns
 * false, with `error` set, on failure. */
bool bn_pack_create(const char *directory, const char *const *depends, GError **error);

/* Whether nothing exists any more at the path that `pack` was opened from. */
bool bn_pack_is_missing(const BnPack *pack);
/* Whether the workspace's own pack is a saved scene. */
bool bn_pack_is_saved_scene(BnWorkspace *workspace);
/* Returns whether `pack` can be saved: false for a zip, a saved scene and the installed bundled
 * pack. */
bool bn_pack_is_writable(const BnPack *pack);

/* Returns the pack-relative name of the image at `path`, which the caller frees, or NULL with
 * `error` set. An image outside the packs is first copied to an unused name in the own pack's
 * `art/`. */
char *bn_pack_import_image(BnWorkspace *workspace, const char *path, GError **error);

typedef struct {
    GBytes *zip;        /* NULL where there is an error. */
    GPtrArray *outside; /* The real paths of the files that were not allowed. */
    GPtrArray *changes; /* A line for each thing that the pack changes in its dependencies. */
    GPtrArray *omitted; /* The pack-relative paths of the files that the zip leaves out. */
} BnExport;

/* Checks the own pack, and archives it with every file that it refers to. A file outside the
 * packs is included only if it is at or below one of `allowed`, which may be NULL. */
BnExport bn_pack_export(BnWorkspace *workspace, const char *const *allowed, BnProblems *problems);
/* Frees the members of `export`. */
void bn_export_clear(BnExport *export);

/* Copies the zipped pack `zip` to the installed packs, replacing one with the same id and
 * version. Returns the copy's path, which the caller frees, or NULL with an error in `problems`. */
char *bn_pack_install(const char *zip, BnProblems *problems);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BnExport, bn_export_clear)
