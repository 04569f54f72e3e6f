#include "model/document/file-path.h"

#include <glib.h>
#include <string.h>

int bn_filename_compare(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

const char *bn_path_get_suffix_below(const char *path, const char *directory)
{
    const size_t length = strlen(directory);
    return strncmp(path, directory, length) == 0 && path[length] == '/' ? path + length + 1 : NULL;
}

char *bn_path_resolve(const char *file, const char *reference)
{
    g_autofree char *directory = g_path_get_dirname(file);
    return g_canonicalize_filename(reference, directory);
}

char *bn_path_make_relative(const char *file, const char *target)
{
    size_t prefix_length = 0;
    for (size_t i = 0; file[i] && file[i] == target[i]; i++) {
        if (file[i] == '/')
            prefix_length = i + 1;
    }
    GString *path = g_string_new(NULL);
    for (const char *cursor = file + prefix_length; (cursor = strchr(cursor, '/')); cursor++)
        g_string_append(path, "../");
    return g_string_free(g_string_append(path, target + prefix_length), FALSE);
}
