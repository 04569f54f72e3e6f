#include "io/storage/file-batch.h"

#include "io/storage/temporary-files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

/* The order of a commit. Trashing is the likeliest to fail, and can be reversed. After that, a
 * kill at any point leaves no reference to a missing file. */
typedef enum { PHASE_TRASH, PHASE_CREATE, PHASE_REPLACE, PHASE_UNLINK, PHASE_COUNT } Phase;

typedef struct {
    BnFileOperation operation;
    Phase phase;
    BnFileStatus status;
    char *path;
    const char *temporary_path;
    bool has_base;
    uint64_t base_fingerprint;
    uint64_t new_fingerprint;
} Entry;

struct BnFileBatch {
    GPtrArray *entries;
    GHashTable *directories; /* Path to BnTemporaryFiles. */
};

static void free_entry(gpointer entry)
{
    g_free(((Entry *)entry)->path);
    g_free(entry);
}

BnFileBatch *bn_file_batch_new(void)
{
    BnFileBatch *batch = g_new(BnFileBatch, 1);
    batch->entries = g_ptr_array_new_with_free_func(free_entry);
    batch->directories = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                               (GDestroyNotify)bn_temporary_files_free);
    return batch;
}

void bn_file_batch_free(BnFileBatch *batch)
{
    g_ptr_array_unref(batch->entries);
    g_hash_table_unref(batch->directories);
    g_free(batch);
}

BnFileStatus bn_file_batch_get_status(const BnFileBatch *batch, guint index)
{
    return index < batch->entries->len ? ((const Entry *)batch->entries->pdata[index])->status
                                       : BN_FILE_PENDING;
}

/* Prefixes `error` with the path, unless it is a conflict, whose message has it. Returns false. */
static bool prefix_error(const Entry *entry, GError **error)
{
    if (entry->status != BN_FILE_CONFLICTED)
        g_prefix_error(error,
                       entry->operation == BN_FILE_WRITE ? _("cannot write '%s': ")
                                                         : _("cannot delete '%s': "),
                       entry->path);
    return false;
}

static bool check_conflict(Entry *entry, GError **error)
{
    const uint64_t base =
        entry->has_base ? entry->base_fingerprint : bn_file_get_recorded_fingerprint(entry->path);
    if (!entry->has_base && base == 0)
        return true;
    uint64_t current;
    if (!bn_file_compute_fingerprint(entry->path, &current, error))
        return false;
    /* An interrupted save may have written the new content already. */
    if (current == base || current == entry->new_fingerprint)
        return true;
    entry->status = BN_FILE_CONFLICTED;
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
                _("'%s' has changed on disk since it was read"), entry->path);
    return false;
}

static bool write_and_close(int descriptor, GBytes *bytes, bool sync, GError **error)
{
    if (descriptor < 0)
        return bn_set_error_from_errno(error);
    FILE *stream = fdopen(descriptor, "wb");
    size_t size;
    const void *data = g_bytes_get_data(bytes, &size);
    const bool written = (size == 0 || fwrite(data, size, 1, stream) == 1) && fflush(stream) == 0 &&
                         (!sync || g_fsync(descriptor) == 0);
    if (!written)
        bn_set_error_from_errno(error);
    const bool closed = fclose(stream) == 0;
    return written && (closed || bn_set_error_from_errno(error));
}

/* Returns the descriptor of standard output or standard error if it is the file of `status`, or -1.
 */
static int find_standard_stream(const GStatBuf *status)
{
    for (int descriptor = STDOUT_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        struct stat stream_status;
        if (fstat(descriptor, &stream_status) == 0 && stream_status.st_dev == status->st_dev &&
            stream_status.st_ino == status->st_ino)
            return descriptor;
    }
    return -1;
}

/* Only root may change the owner, but a member may set the group. File systems without these
 * attributes reject the calls, and lose nothing by it. The mode is last, as chown() clears bits. */
static void copy_attributes(int descriptor, const GStatBuf *status)
{
    if (fchown(descriptor, status->st_uid, status->st_gid) != 0 &&
        fchown(descriptor, (uid_t)-1, status->st_gid) != 0)
        g_debug("cannot keep group %u: %s", (unsigned)status->st_gid, g_strerror(errno));
    fchmod(descriptor, status->st_mode & ALLPERMS);
}

/* `attributes` is NULL for a new file. */
static bool write_temporary_file(BnFileBatch *batch, Entry *entry, GBytes *bytes,
                                 const GStatBuf *attributes, GError **error)
{
    g_autofree char *directory = g_path_get_dirname(entry->path);
    BnTemporaryFiles *files = g_hash_table_lookup(batch->directories, directory);
    if (!files) {
        files = bn_temporary_files_new(directory);
        if (!files)
            return bn_set_error_from_errno(error);
        g_hash_table_insert(batch->directories, g_steal_pointer(&directory), files);
    }
    const int descriptor =
        bn_temporary_files_create(files, attributes ? 0600 : 0666, &entry->temporary_path);
    if (descriptor >= 0 && attributes)
        copy_attributes(descriptor, attributes);
    return write_and_close(descriptor, bytes, true, error);
}

static bool stage_new_file(BnFileBatch *batch, Entry *entry, const BnFileChange *change,
                           GError **error)
{
    entry->phase = PHASE_CREATE;
    /* A save that then fails must not recreate a directory that was moved. */
    if (!check_conflict(entry, error))
        return false;
    g_autofree char *directory = g_path_get_dirname(entry->path);
    if (change->create_directories && g_mkdir_with_parents(directory, 0777) != 0)
        return bn_set_error_from_errno(error);
    GStatBuf status;
    const bool is_renamed = change->previous_path && g_stat(change->previous_path, &status) == 0;
    return write_temporary_file(batch, entry, change->bytes, is_renamed ? &status : NULL, error);
}

static bool stage_write(BnFileBatch *batch, Entry *entry, const BnFileChange *change,
                        GError **error)
{
    GStatBuf status;
    if (g_stat(entry->path, &status) != 0)
        return errno == ENOENT ? stage_new_file(batch, entry, change, error)
                               : bn_set_error_from_errno(error);
    /* Devices, pipes, and the file that a shell has put behind /dev/stdout must not be replaced. */
    const int stream = find_standard_stream(&status);
    if (stream >= 0 || !S_ISREG(status.st_mode)) {
        entry->status = BN_FILE_COMMITTED;
        return write_and_close(stream >= 0 ? dup(stream)
                                           : g_open(entry->path, O_WRONLY | O_CLOEXEC, 0),
                               change->bytes, false, error);
    }
    /* Renaming would replace a file that its owner has protected. */
    char *real_path = g_access(entry->path, W_OK) == 0 ? realpath(entry->path, NULL) : NULL;
    if (!real_path)
        return bn_set_error_from_errno(error);
    g_free(entry->path);
    entry->path = real_path;
    entry->phase = PHASE_REPLACE;
    return write_temporary_file(batch, entry, change->bytes, &status, error);
}

static bool stage_deletion(Entry *entry, GError **error)
{
    entry->phase = entry->operation == BN_FILE_TRASH ? PHASE_TRASH : PHASE_UNLINK;
    g_autofree char *directory = g_path_get_dirname(entry->path);
    return g_access(directory, W_OK) == 0 || errno == ENOENT || bn_set_error_from_errno(error);
}

bool bn_file_batch_add(BnFileBatch *batch, const BnFileChange *change, GError **error)
{
    Entry *entry = g_new(Entry, 1);
    *entry = (Entry){.operation = change->operation,
                     .path = g_strdup(change->path),
                     .has_base = change->base_fingerprint != NULL,
                     .base_fingerprint = change->base_fingerprint ? *change->base_fingerprint : 0,
                     .new_fingerprint = bn_compute_fingerprint(change->bytes)};
    g_ptr_array_add(batch->entries, entry);
    if (change->operation == BN_FILE_WRITE ? stage_write(batch, entry, change, error)
                                           : stage_deletion(entry, error))
        return true;
    if (entry->status == BN_FILE_COMMITTED)
        entry->status = BN_FILE_PENDING;
    return prefix_error(entry, error);
}

static bool delete_file(const Entry *entry, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(entry->path);
    g_autoptr(GError) cause = NULL;
    if (entry->operation != BN_FILE_UNLINK &&
        (g_file_trash(file, NULL, &cause) || !g_file_query_exists(file, NULL)))
        return true;
    if (entry->operation != BN_FILE_TRASH)
        return g_unlink(entry->path) == 0 || errno == ENOENT || bn_set_error_from_errno(error);
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED, cause->message);
    return false;
}

static bool commit_entry(Entry *entry, GError **error)
{
    if (entry->operation != BN_FILE_WRITE && !delete_file(entry, error))
        return false;
    if (entry->operation == BN_FILE_WRITE && g_rename(entry->temporary_path, entry->path) != 0)
        return bn_set_error_from_errno(error);
    entry->status = BN_FILE_COMMITTED;
    bn_file_record_fingerprint(entry->path, 0);
    return true;
}

/* A rename survives a power failure only after its directory is synced. */
static void sync_directory(gpointer directory, gpointer files, gpointer unused)
{
    const int descriptor = g_open(directory, O_RDONLY | O_CLOEXEC, 0);
    if (descriptor >= 0) {
        g_fsync(descriptor);
        close(descriptor);
    }
}

static bool commit_phase(BnFileBatch *batch, Phase phase, GError **error)
{
    bool committed = true;
    bool is_empty = true;
    for (guint i = 0; committed && i < batch->entries->len; i++) {
        Entry *entry = batch->entries->pdata[i];
        if (entry->phase != phase || entry->status != BN_FILE_PENDING)
            continue;
        is_empty = false;
        committed = commit_entry(entry, error) || prefix_error(entry, error);
    }
    if (!is_empty)
        g_hash_table_foreach(batch->directories, sync_directory, NULL);
    return committed;
}

bool bn_file_batch_commit(BnFileBatch *batch, GError **error)
{
    for (guint i = 0; i < batch->entries->len; i++) {
        Entry *entry = batch->entries->pdata[i];
        if (entry->status == BN_FILE_PENDING && !check_conflict(entry, error))
            return prefix_error(entry, error);
    }
    for (Phase phase = 0; phase < PHASE_COUNT; phase++) {
        if (!commit_phase(batch, phase, error))
            return false;
    }
    return true;
}

static bool commit_one_change(const BnFileChange *change, GError **error)
{
    g_autoptr(BnFileBatch) batch = bn_file_batch_new();
    return bn_file_batch_add(batch, change, error) && bn_file_batch_commit(batch, error);
}

bool bn_file_write(const char *path, GBytes *bytes, GError **error)
{
    return commit_one_change(&(BnFileChange){.path = path, .bytes = bytes}, error);
}

bool bn_file_write_with_parents(const char *path, GBytes *bytes, GError **error)
{
    return commit_one_change(
        &(BnFileChange){.path = path, .bytes = bytes, .create_directories = true}, error);
}

FILE *bn_file_open_output(const char *path, GError **error)
{
    Entry entry = {.path = (char *)path};
    if (!check_conflict(&entry, error))
        return NULL;
    FILE *stream = g_fopen(path, "we");
    if (!stream)
        bn_set_error_from_errno(error);
    return stream;
}
