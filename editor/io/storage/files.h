/* Reading and safely replacing files on disk. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#define BN_MAX_FILE_BYTES ((goffset)1 << 30)
/* The optional prefix of UTF-8 text. */
#define BN_BYTE_ORDER_MARK "\xef\xbb\xbf"
/* Differs from the fingerprint of any content and of a missing file, so it always conflicts. */
#define BN_FINGERPRINT_UNKNOWN ((uint64_t)2)

/* Sets `error` from errno, and returns false. */
bool bn_set_error_from_errno(GError **error);

/* Opens a regular file of at most `max_size` bytes for reading, and returns its descriptor, or -1.
 * The messages of this and the other readers do not name the file. */
int bn_file_open(const char *path, goffset max_size, goffset *size, GError **error);
/* Returns new bytes from a regular file of at most `max_size` bytes, and records its fingerprint.
 * Returns NULL with `error` on failure. */
GBytes *bn_file_read_limited(const char *path, goffset max_size, GError **error);
/* Returns new bytes as bn_file_read_limited() does, with the limit BN_MAX_FILE_BYTES. */
GBytes *bn_file_read(const char *path, GError **error);

/* Returns a hash of `bytes`. Only NULL, which represents a missing file, gives 0. */
uint64_t bn_compute_fingerprint(GBytes *bytes);
/* Computes the fingerprint of a file in constant memory; 0 where it does not exist. */
bool bn_file_compute_fingerprint(const char *path, uint64_t *fingerprint, GError **error);

/* The process records the fingerprint of each file that it reads, so that no writer can replace a
 * file that has changed since. A fingerprint of 0 clears the record. These are thread-safe. */
void bn_file_record_fingerprint(const char *path, uint64_t fingerprint);
/* Returns the recorded fingerprint of `path`, or 0. */
uint64_t bn_file_get_recorded_fingerprint(const char *path);
/* Updates the record, once the user has agreed to replace the file as it is now. */
void bn_file_accept_current_content(const char *path);

/* Replaces `path` atomically, as a batch of one change (io/storage/file-batch.h). Fails with
 * G_IO_ERROR_WRONG_ETAG if the file has changed since it was read. */
bool bn_file_write(const char *path, GBytes *bytes, GError **error);
/* Creates the parent directories, and then writes as bn_file_write() does. */
bool bn_file_write_with_parents(const char *path, GBytes *bytes, GError **error);
/* Opens a stream for output that is too large for memory, after the conflict check of
 * bn_file_write(). The caller closes it. Returns NULL with `error` on failure. */
FILE *bn_file_open_output(const char *path, GError **error);
