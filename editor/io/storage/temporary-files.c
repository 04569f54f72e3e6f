#include "io/storage/temporary-files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdbool.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define PREFIX ".ballonet-"
#define LOCK_TEMPLATE PREFIX "XXXXXX"

struct BnTemporaryFiles {
    char *lock_path;
    int lock_descriptor;
    GPtrArray *paths;
};

static void remove_if_stale(const char *directory, const char *name)
{
    if (!g_str_has_prefix(name, PREFIX) ||
        !g_regex_match_simple("^[A-Za-z0-9]{6}(-[0-9]+)?$", name + strlen(PREFIX), G_REGEX_RAW, 0))
        return;
    g_autofree char *lock_name = g_strndup(name, strlen(LOCK_TEMPLATE));
    g_autofree char *lock_path = g_build_filename(directory, lock_name, NULL);
    g_autofree char *path = g_build_filename(directory, name, NULL);
    const int descriptor = g_open(lock_path, O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK, 0);
    if (descriptor < 0 ? errno == ENOENT : flock(descriptor, LOCK_SH | LOCK_NB) == 0)
        g_unlink(path);
    if (descriptor >= 0)
        close(descriptor);
}

static void clean_directory(const char *directory, bool recursive)
{
    g_autoptr(GDir) entries = g_dir_open(directory, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        remove_if_stale(directory, name);
        if (!recursive || name[0] == '.')
            continue;
        g_autofree char *path = g_build_filename(directory, name, NULL);
        if (!g_file_test(path, G_FILE_TEST_IS_SYMLINK))
            clean_directory(path, true);
    }
}

void bn_temporary_files_clean_tree(const char *directory)
{
    clean_directory(directory, true);
}

BnTemporaryFiles *bn_temporary_files_new(const char *directory)
{
    clean_directory(directory, false);
    for (;;) {
        g_autofree char *lock_path = g_build_filename(directory, LOCK_TEMPLATE, NULL);
        const int descriptor = g_mkstemp_full(lock_path, O_RDWR | O_CLOEXEC, 0666);
        if (descriptor < 0)
            return NULL;
        /* Where the file system has no locks this fails, and so does the test for staleness. */
        flock(descriptor, LOCK_EX);
        /* Another process may have removed the file as stale before it was locked. */
        if (g_access(lock_path, F_OK) != 0 && errno == ENOENT) {
            close(descriptor);
            continue;
        }
        BnTemporaryFiles *files = g_new(BnTemporaryFiles, 1);
        *files = (BnTemporaryFiles){g_steal_pointer(&lock_path), descriptor,
                                    g_ptr_array_new_with_free_func(g_free)};
        return files;
    }
}

int bn_temporary_files_create(BnTemporaryFiles *files, int mode, const char **path)
{
    char *new_path = g_strdup_printf("%s-%u", files->lock_path, files->paths->len);
    g_ptr_array_add(files->paths, new_path);
    *path = new_path;
    return g_open(new_path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
}

void bn_temporary_files_free(BnTemporaryFiles *files)
{
    for (guint i = 0; i < files->paths->len; i++)
        g_unlink(files->paths->pdata[i]);
    g_unlink(files->lock_path);
    close(files->lock_descriptor);
    g_ptr_array_unref(files->paths);
    g_free(files->lock_path);
    g_free(files);
}
