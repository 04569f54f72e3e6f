/* Zip archives, and packs that are stored in them. */
#pragma once

#include "model/pack/store.h"

#define BN_ZIP_MAX_FILES 50000
#define BN_ZIP_MAX_BYTES ((int64_t)1 << 30)
/* Above 64 MiB, an archive may unpack to this many times its own size. */
#define BN_ZIP_MAX_RATIO 100

/* Whether `name` stays inside the directory that it is relative to, on any system. */
bool bn_is_contained_path(const char *name);

/* Unpacks at most `max_size` bytes into a table from file name, in Unicode NFC, to GBytes. Returns
 * NULL and sets `*error`, which the caller frees, if the archive is corrupt, unsafe or too large.
 */
GHashTable *bn_zip_read(GBytes *zip, int64_t max_size, char **error);

/* Mounts the files of the archive at `path` below that path. Returns the directory that holds
 * pack.xml, which the caller frees, or NULL with an error if the archive is corrupt, unsafe, too
 * large or not a pack. */
char *bn_zip_mount(BnStore *store, const char *path, BnProblems *problems);

/* Returns a new archive of `files`, a tree from name to GBytes. The output is deterministic. */
GBytes *bn_zip_write(GTree *files);
