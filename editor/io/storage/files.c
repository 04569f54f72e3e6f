#include "io/storage/files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>
#include <xxhash.h>

#define BLOCK_BYTES (64 << 10)
#define HUGE_PAGE_BYTES (2 << 20)
#define MIN_HUGE_PAGE_BUFFER_BYTES (16 << 20)

/* Real path to uint64_t. */
static GHashTable *recorded_fingerprints;
G_LOCK_DEFINE_STATIC(recorded_fingerprints);

bool bn_set_error_from_errno(GError **error)
{
    const int code = errno;
    g_set_error_literal(error, G_FILE_ERROR, g_file_error_from_errno(code), g_strerror(code));
    return false;
}

int bn_file_open(const char *path, goffset max_size, goffset *size, GError **error)
{
    GStatBuf status;
    if (g_stat(path, &status) != 0) {
        bn_set_error_from_errno(error);
        return -1;
    }
    /* A device or a pipe, named by an untrusted map, could be endless. */
    if (!S_ISREG(status.st_mode)) {
        g_set_error_literal(error, G_FILE_ERROR, G_FILE_ERROR_INVAL, _("it is not a regular file"));
        return -1;
    }
    if (status.st_size > max_size) {
        g_autofree char *limit = g_format_size_full(max_size, G_FORMAT_SIZE_IEC_UNITS);
        g_autofree char *actual = g_strdup_printf("%" G_GOFFSET_FORMAT, (goffset)status.st_size);
        g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_INVAL,
                    _("the file size of %s bytes exceeds the maximum of %s"), actual, limit);
        return -1;
    }
    const int descriptor = g_open(path, O_RDONLY | O_CLOEXEC, 0);
    if (descriptor < 0)
        bn_set_error_from_errno(error);
    if (size)
        *size = status.st_size;
    return descriptor;
}

/* Page faults take most of the time that reading a large file does, and huge pages avoid them. */
static void advise_huge_pages(char *buffer, size_t size)
{
    const size_t padding = -(uintptr_t)buffer % HUGE_PAGE_BYTES;
    if (size >= MIN_HUGE_PAGE_BUFFER_BYTES)
        madvise(buffer + padding, size - padding, MADV_HUGEPAGE);
}

GBytes *bn_file_read_limited(const char *path, goffset max_size, GError **error)
{
    goffset size;
    const int descriptor = bn_file_open(path, max_size, &size, error);
    if (descriptor < 0)
        return NULL;
    g_autofree char *content = g_malloc(size + 1);
    advise_huge_pages(content, size);
    goffset length = 0;
    ssize_t count = 0;
    while (length < size && (count = read(descriptor, content + length, size - length)) > 0)
        length += count;
    if (count < 0)
        bn_set_error_from_errno(error);
    close(descriptor);
    if (count < 0)
        return NULL;
    content[length] = '\0';
    GBytes *bytes = g_bytes_new_take(g_steal_pointer(&content), length);
    bn_file_record_fingerprint(path, bn_compute_fingerprint(bytes));
    return bytes;
}

GBytes *bn_file_read(const char *path, GError **error)
{
    return bn_file_read_limited(path, BN_MAX_FILE_BYTES, error);
}

uint64_t bn_compute_fingerprint(GBytes *bytes)
{
    return bytes ? XXH3_64bits(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) | 1 : 0;
}

bool bn_file_compute_fingerprint(const char *path, uint64_t *fingerprint, GError **error)
{
    *fingerprint = 0;
    if (g_access(path, F_OK) != 0 && errno == ENOENT)
        return true;
    const int descriptor = bn_file_open(path, G_MAXOFFSET, NULL, error);
    if (descriptor < 0)
        return false;
    g_autofree char *block = g_malloc(BLOCK_BYTES);
    XXH3_state_t *hash = XXH3_createState();
    XXH3_64bits_reset(hash);
    ssize_t count;
    while ((count = read(descriptor, block, BLOCK_BYTES)) > 0)
        XXH3_64bits_update(hash, block, count);
    if (count < 0)
        bn_set_error_from_errno(error);
    else
        *fingerprint = XXH3_64bits_digest(hash) | 1;
    XXH3_freeState(hash);
    close(descriptor);
    return count == 0;
}

void bn_file_record_fingerprint(const char *path, uint64_t fingerprint)
{
    g_autofree char *real_path = realpath(path, NULL);
    if (!real_path)
        return;
    G_LOCK(recorded_fingerprints);
    if (!recorded_fingerprints)
        recorded_fingerprints = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    if (fingerprint)
        g_hash_table_insert(recorded_fingerprints, g_steal_pointer(&real_path),
                            g_memdup2(&fingerprint, sizeof fingerprint));
    else
        g_hash_table_remove(recorded_fingerprints, real_path);
    G_UNLOCK(recorded_fingerprints);
}

uint64_t bn_file_get_recorded_fingerprint(const char *path)
{
    g_autofree char *real_path = realpath(path, NULL);
    G_LOCK(recorded_fingerprints);
    const uint64_t *record = real_path && recorded_fingerprints
                                 ? g_hash_table_lookup(recorded_fingerprints, real_path)
                                 : NULL;
    const uint64_t fingerprint = record ? *record : 0;
    G_UNLOCK(recorded_fingerprints);
    return fingerprint;
}

void bn_file_accept_current_content(const char *path)
{
    uint64_t fingerprint;
    bn_file_compute_fingerprint(path, &fingerprint, NULL);
    bn_file_record_fingerprint(path, fingerprint);
}
