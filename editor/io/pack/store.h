/* The store that workspaces read from: the disk, and over it the files of open containers. */
#pragma once

#include "model/pack/store.h"

/* Returns a new store with no mounted files. Free it with its `free` member. */
BnStore *bn_store_new(void);

/* Makes `bytes` the in-memory content of the absolute `path`, and takes a reference. NULL
 * unmounts the path. */
void bn_store_mount(BnStore *store, const char *path, GBytes *bytes);
/* Replaces all mounted files below `directory` with those below `source_directory` in `source`. */
void bn_store_replace_mounts(BnStore *store, const char *directory, BnStore *source,
                             const char *source_directory);

/* How a path has been used, as flags. The path need not have existed. */
typedef enum {
    BN_ACCESS_READ = 1 << 0, /* Read, or tested for existence. */
    BN_ACCESS_LOAD = 1 << 1, /* Loaded as a document. */
    BN_ACCESS_LIST = 1 << 2, /* Listed as a directory. */
} BnAccess;

typedef void (*BnAccessObserver)(const char *path, BnAccess access, void *data);

/* Returns the store's table from each path that it has used to its BnAccess. */
GHashTable *bn_store_get_accesses(BnStore *store);
/* Calls `observer`, which may be NULL, for each of those paths now, and before each new access. */
void bn_store_set_observer(BnStore *store, BnAccessObserver observer, void *data);
