/* The hidden files that a save writes before it renames them. Those of one save in one directory
 * are named `.ballonet-XXXXXX-N`, after a lock file `.ballonet-XXXXXX` that the saving process
 * holds with flock(). The kernel releases it when the process dies, which makes them stale. */
#pragma once

#include <glib.h>

typedef struct BnTemporaryFiles BnTemporaryFiles;

/* Removes the stale files in `directory`, and locks a new name prefix there. NULL sets errno. */
BnTemporaryFiles *bn_temporary_files_new(const char *directory);
/* Creates a file with `mode`, and returns its descriptor, or -1 with errno set. `*path` lasts as
 * long as `files`. */
int bn_temporary_files_create(BnTemporaryFiles *files, int mode, const char **path);
/* Removes the files that have not been renamed, and the lock file. */
void bn_temporary_files_free(BnTemporaryFiles *files);

/* Removes the stale files in `directory` and below it. */
void bn_temporary_files_clean_tree(const char *directory);
