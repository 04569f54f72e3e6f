#include "io/pack/pack-location.h"

#include "io/pack/pack.h"
#include "model/document/file-path.h"
#include "model/pack/contents.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

/* The home trash, and the two forms of a volume's trash, of the freedesktop.org specification. */
#define TRASH_PATTERN "/(Trash|\\.Trash[-/][0-9]+)/files/"

typedef struct BnDirectoryHandle {
    int descriptor;
} BnDirectoryHandle;

static void directory_handle_free(BnDirectoryHandle *handle)
{
    close(handle->descriptor);
    g_free(handle);
}

void bn_pack_track_location(BnWorkspace *workspace)
{
    const int descriptor = g_open(bn_workspace_get_own_pack(workspace)->directory,
                                  O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
    if (descriptor < 0)
        return;
    BnWorkspaceCaches *caches = bn_workspace_get_caches(workspace);
    BN_CACHE_SLOT_CLEAR(caches->pack_directory);
    caches->pack_directory.value = g_new(BnDirectoryHandle, 1);
    caches->pack_directory.value->descriptor = descriptor;
    caches->pack_directory.free = directory_handle_free;
}

/* Returns the current path of the open directory `descriptor`, or NULL if it has been deleted. */
static char *get_descriptor_path(int descriptor)
{
    g_autofree char *link = g_strdup_printf("/proc/self/fd/%d", descriptor);
    g_autofree char *path = g_file_read_link(link, NULL);
    struct stat opened;
    GStatBuf named;
    return path && fstat(descriptor, &opened) == 0 && g_stat(path, &named) == 0 &&
                   opened.st_dev == named.st_dev && opened.st_ino == named.st_ino
               ? g_steal_pointer(&path)
               : NULL;
}

BnPackState bn_pack_locate(BnWorkspace *workspace, char **directory)
{
    const BnPack *pack = bn_workspace_get_own_pack(workspace);
    const BnDirectoryHandle *handle = bn_workspace_get_caches(workspace)->pack_directory.value;
    g_autofree char *path = NULL;
    BnPackState state = BN_PACK_PRESENT;
    if (handle && bn_pack_is_missing(pack)) {
        path = get_descriptor_path(handle->descriptor);
        state = !path                                             ? BN_PACK_DELETED
                : g_regex_match_simple(TRASH_PATTERN, path, 0, 0) ? BN_PACK_TRASHED
                                                                  : BN_PACK_MOVED;
    } else {
        path = g_strdup(pack->directory);
        /* Another directory may have replaced the tracked one. */
        if (handle)
            bn_pack_track_location(workspace);
    }
    if (directory)
        *directory = g_steal_pointer(&path);
    return state;
}

char *bn_pack_relocate_path(const char *path, const char *previous_directory,
                            const char *new_directory)
{
    if (g_str_equal(path, previous_directory))
        return g_strdup(new_directory);
    g_autofree char *manifest = g_build_filename(previous_directory, "pack.xml", NULL);
    g_autofree char *relative = bn_path_make_relative(manifest, path);
    return g_canonicalize_filename(relative, new_directory);
}
