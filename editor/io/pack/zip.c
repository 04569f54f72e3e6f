#include "io/pack/zip.h"

#include "io/pack/store.h"
#include "io/storage/files.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <string.h>
#include <unistd.h>

#define ALWAYS_ALLOWED_BYTES ((int64_t)64 << 20)
#define MAX_UNVERIFIED_BYTES (64 << 20)
#define BLOCK_BYTES (64 << 10)

typedef struct archive Archive;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Archive, archive_free)

bool bn_is_contained_path(const char *name)
{
    g_auto(GStrv) parts = g_strsplit(name, "/", -1);
    const char *const *list = (const char *const *)parts;
    return *name && !strpbrk(name, "\\:") && !g_strv_contains(list, "..") &&
           !g_strv_contains(list, ".") && !g_strv_contains(list, "");
}

/* libarchive converts names through the locale, which must not decide what an archive holds. */
static locale_t push_utf8_locale(void)
{
    return uselocale(newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0));
}

static void pop_utf8_locale(locale_t previous)
{
    const locale_t utf8 = uselocale(previous);
    if (utf8 != previous)
        freelocale(utf8);
}

static char *validate_entry(struct archive_entry *entry, const char *name, GHashTable *files)
{
    if (!bn_is_contained_path(name))
        return g_strdup_printf(_("the path '%s' leaves the archive"), name);
    if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry))
        return g_strdup_printf(_("'%s' is a link; a pack holds only plain files"), name);
    if (g_hash_table_contains(files, name))
        return g_strdup_printf(_("the archive holds '%s' twice"), name);
    if (g_hash_table_size(files) == BN_ZIP_MAX_FILES)
        return g_strdup_printf(_("the archive holds over %d files"), BN_ZIP_MAX_FILES);
    return NULL;
}

static char *describe_archive_error(Archive *archive)
{
    const char *cause = archive_error_string(archive);
    return g_strdup_printf(_("this is not a whole zip archive: %s"), cause ? cause : "");
}

/* Returns `name` as composed UTF-8 (NFC). The format's default encoding is CP437, but macOS writes
 * UTF-8 without setting the flag for it. */
static char *decode_name(const char *name)
{
    return g_utf8_validate(name, -1, NULL)
               ? g_utf8_normalize(name, -1, G_NORMALIZE_NFC)
               : g_convert(name, -1, "UTF-8", "CP437", NULL, NULL, NULL);
}

/* An archive in memory, or for NULL `data`, in an open file. */
typedef struct {
    const void *data;
    int descriptor;
    goffset size;
} Source;

typedef enum { READ_NAMES, READ_AND_DISCARD, READ_CONTENT } ReadMode;

static bool open_source(Archive *archive, const Source *source)
{
    if (source->data || source->size == 0)
        return archive_read_open_memory(archive, source->data, source->size) == ARCHIVE_OK;
    return lseek(source->descriptor, 0, SEEK_SET) == 0 &&
           archive_read_open_fd(archive, source->descriptor, BLOCK_BYTES) == ARCHIVE_OK;
}

/* Whether the current entry decompresses to `size` bytes with the right checksum. */
static bool verify_entry(Archive *archive, int64_t size)
{
    g_autofree char *block = g_malloc(BLOCK_BYTES);
    la_ssize_t count = 0;
    while (size >= 0 && (count = archive_read_data(archive, block, BLOCK_BYTES)) > 0)
        size -= count;
    return count == 0 && size == 0;
}

/* Returns an error message, or NULL. Only READ_CONTENT fills the values in `files`. */
static char *read_entries(const Source *source, int64_t max_size, ReadMode mode, GHashTable *files)
{
    const bool unpack = mode == READ_CONTENT;
    g_hash_table_remove_all(files);
    g_autoptr(Archive) archive = archive_read_new();
    archive_read_support_format_zip_seekable(archive);
    if (!open_source(archive, source))
        return describe_archive_error(archive);

    int64_t remaining_bytes =
        CLAMP(source->size * BN_ZIP_MAX_RATIO, ALWAYS_ALLOWED_BYTES, max_size);
    struct archive_entry *entry;
    for (int status; (status = archive_read_next_header(archive, &entry)) != ARCHIVE_EOF;) {
        const char *stored_name = status < ARCHIVE_WARN ? NULL : archive_entry_pathname(entry);
        g_autofree char *decoded_name = stored_name ? decode_name(stored_name) : NULL;
        if (!decoded_name)
            return describe_archive_error(archive);
        if (archive_entry_filetype(entry) == AE_IFDIR)
            continue;
        const char *name = decoded_name + (g_str_has_prefix(decoded_name, "./") ? 2 : 0);
        char *error_message = validate_entry(entry, name, files);
        if (error_message)
            return error_message;
        const int64_t size = archive_entry_size(entry);
        if (size < 0 || size > remaining_bytes)
            return g_strdup_printf(
                _("the archive unpacks to over %d MiB, or over %d times its size"),
                (int)(max_size >> 20), BN_ZIP_MAX_RATIO);
        remaining_bytes -= size;
        /* Reading one extra byte detects an entry that is longer than its declared size. */
        char *content = unpack ? g_malloc(size + 1) : NULL;
        g_hash_table_insert(files, g_strdup(name), g_bytes_new_take(content, unpack ? size : 0));
        if (unpack ? archive_read_data(archive, content, size + 1) != size
                   : mode == READ_AND_DISCARD && !verify_entry(archive, size))
            return describe_archive_error(archive);
    }
    return NULL;
}

/* Checks the names and sizes, and then reads the entries in `mode`. NULL sets `*error`. */
static GHashTable *read_archive(const Source *source, int64_t max_size, ReadMode mode, char **error)
{
    g_autoptr(GHashTable) files =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    const locale_t locale = push_utf8_locale();
    *error = read_entries(source, max_size, READ_NAMES, files);
    if (!*error)
        *error = read_entries(source, max_size, mode, files);
    pop_utf8_locale(locale);
    return *error ? NULL : g_steal_pointer(&files);
}

GHashTable *bn_zip_read(GBytes *zip, int64_t max_size, char **error)
{
    const Source source = {g_bytes_get_data(zip, NULL), -1, (goffset)g_bytes_get_size(zip)};
    return read_archive(&source, max_size, READ_CONTENT, error);
}

/* File managers zip a directory with its name in front, so pack.xml may be one level down. */
static char *find_pack_directory(const char *path, GHashTable *files)
{
    if (g_hash_table_contains(files, "pack.xml"))
        return g_strdup(path);
    g_autoptr(GList) names = g_list_sort(g_hash_table_get_keys(files), (GCompareFunc)strcmp);
    for (const GList *name = names; name; name = name->next) {
        if (g_strcmp0(strchr(name->data, '/'), "/pack.xml") == 0) {
            g_autofree char *inner_path = g_path_get_dirname(name->data);
            return g_build_filename(path, inner_path, NULL);
        }
    }
    return NULL;
}

/* Whether the archive at `path` is worth reading into memory: a large one must be intact and hold a
 * pack. `*error` receives what is wrong with a broken one. */
static bool verify_if_large(const char *path, char **error)
{
    Source source = {0};
    source.descriptor = bn_file_open(path, BN_MAX_FILE_BYTES, &source.size, NULL);
    if (source.descriptor < 0)
        return true;
    const bool is_large = source.size > MAX_UNVERIFIED_BYTES;
    g_autoptr(GHashTable) names =
        is_large ? read_archive(&source, BN_ZIP_MAX_BYTES, READ_AND_DISCARD, error) : NULL;
    close(source.descriptor);
    g_autofree char *pack_directory = names ? find_pack_directory(path, names) : NULL;
    return !is_large || pack_directory;
}

char *bn_zip_mount(BnStore *store, const char *path, BnProblems *problems)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *error_message = NULL;
    g_autoptr(GBytes) zip =
        verify_if_large(path, &error_message) ? bn_file_read(path, &error) : NULL;
    if (error)
        error_message = g_strdup(error->message);
    g_autoptr(GHashTable) files = zip ? bn_zip_read(zip, BN_ZIP_MAX_BYTES, &error_message) : NULL;
    char *directory = files ? find_pack_directory(path, files) : NULL;
    if (!directory) {
        bn_problems_add_at(problems, BN_ERROR, path, 0, "%s",
                           error_message ? error_message
                                         : _("the archive has no pack.xml, so it is not a pack"));
        return NULL;
    }
    GHashTableIter iter;
    const char *name;
    GBytes *bytes;
    g_hash_table_iter_init(&iter, files);
    while (g_hash_table_iter_next(&iter, (gpointer *)&name, (gpointer *)&bytes)) {
        g_autofree char *inner_path = g_build_filename(path, name, NULL);
        if (name[0] != '.' && !strstr(name, "/."))
            bn_store_mount(store, inner_path, bytes);
    }
    return directory;
}

static la_ssize_t append_output(Archive *archive, void *data, const void *buffer, size_t size)
{
    g_byte_array_append(data, buffer, size);
    return (la_ssize_t)size;
}

static gboolean write_entry(gpointer name, gpointer bytes, gpointer archive)
{
    size_t size;
    const void *data = g_bytes_get_data(bytes, &size);
    /* The time stays unset, since a zip would hold it in the local zone. */
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname(entry, name);
    archive_entry_set_mode(entry, AE_IFREG | 0644);
    archive_entry_set_size(entry, (la_int64_t)size);
    archive_write_header(archive, entry);
    archive_write_data(archive, data, size);
    archive_entry_free(entry);
    return FALSE;
}

GBytes *bn_zip_write(GTree *files)
{
    GByteArray *zip = g_byte_array_new();
    const locale_t locale = push_utf8_locale();
    Archive *archive = archive_write_new();
    archive_write_set_format_zip(archive);
    archive_write_set_options(archive, "hdrcharset=UTF-8");
    archive_write_set_bytes_in_last_block(archive, 1);
    archive_write_open(archive, zip, NULL, append_output, NULL);
    g_tree_foreach(files, write_entry, archive);
    archive_write_free(archive);
    pop_utf8_locale(locale);
    return g_byte_array_free_to_bytes(zip);
}
