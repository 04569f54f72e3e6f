/* Detects that the open pack's directory has been moved or deleted. */
#pragma once

#include "model/pack/workspace.h"

typedef enum {
    BN_PACK_PRESENT, /* Also for a zip or a saved scene, whose files are held in memory. */
    BN_PACK_MOVED,
    BN_PACK_TRASHED,
    BN_PACK_DELETED, /* Or moved to another file system, which copies and then deletes. */
} BnPackState;

/* Holds the own pack's directory open, so that bn_pack_locate() can follow a rename. */
void bn_pack_track_location(BnWorkspace *workspace);
/* Returns the state of the own pack. `*directory` receives the path that now holds its files, or
 * NULL for BN_PACK_DELETED; the caller frees it. `directory` may be NULL. */
BnPackState bn_pack_locate(BnWorkspace *workspace, char **directory);

/* Returns the path that is to `new_directory` what `path`, which may lie outside it, is to
 * `previous_directory`. The caller frees it. */
char *bn_pack_relocate_path(const char *path, const char *previous_directory,
                            const char *new_directory);
