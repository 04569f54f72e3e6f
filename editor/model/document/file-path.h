/* Operations on canonical paths that do not access the file system. */
#pragma once

#include <stdbool.h>

/* Compares two elements of an array of paths in byte order, for g_ptr_array_sort(). */
int bn_filename_compare(const void *a, const void *b);

/* Returns a pointer to the part of `path` after `directory` and its slash, or NULL if `path` is not
 * below `directory`. */
const char *bn_path_get_suffix_below(const char *path, const char *directory);

/* Returns the absolute path of `reference`, resolved against the directory of `file`. The caller
 * frees the result. */
char *bn_path_resolve(const char *file, const char *reference);
/* Returns the path of `target` relative to the directory of `file`. Both are absolute, or both are
 * relative to one directory. The caller frees the result. */
char *bn_path_make_relative(const char *file, const char *target);
