/* A draft file is one line, "MAGIC FINGERPRINT URI", and then the content. */
#include "io/editing/draft-files.h"

#include "io/storage/files.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

static const char *const magic_strings[BN_DRAFT_KIND_COUNT] = {
    [BN_DRAFT_DOCUMENT] = "ballonet-draft 1 ",
    [BN_DRAFT_TEXT] = "ballonet-text-draft 1 ",
};

BnDraft *bn_draft_new(BnDraftKind kind, const char *path, uint64_t fingerprint, GBytes *content)
{
    BnDraft *draft = g_new(BnDraft, 1);
    *draft = (BnDraft){kind, g_strdup(path), fingerprint, content};
    return draft;
}

void bn_draft_free(BnDraft *draft)
{
    g_clear_pointer(&draft->content, g_bytes_unref);
    g_free(draft->path);
    g_free(draft);
}

BnDraft *bn_draft_read(const char *file)
{
    g_autoptr(GBytes) bytes = bn_file_read(file, NULL);
    size_t size = 0;
    const char *data = bytes ? g_bytes_get_data(bytes, &size) : NULL;
    const char *header_end = size ? memchr(data, '\n', size) : NULL;
    if (!header_end)
        return NULL;
    const size_t header_size = header_end + 1 - data;
    g_autofree char *header = g_strndup(data, header_size - 1);
    for (BnDraftKind kind = 0; kind < BN_DRAFT_KIND_COUNT; kind++) {
        if (!g_str_has_prefix(header, magic_strings[kind]))
            continue;
        char *uri;
        const uint64_t fingerprint =
            g_ascii_strtoull(header + strlen(magic_strings[kind]), &uri, 16);
        g_autofree char *path = g_filename_from_uri(g_strchug(uri), NULL, NULL);
        if (path)
            return bn_draft_new(kind, path, fingerprint,
                                g_bytes_new_from_bytes(bytes, header_size, size - header_size));
    }
    return NULL;
}

bool bn_draft_write(const BnDraft *draft, const char *file, GError **error)
{
    g_autofree char *uri = g_filename_to_uri(draft->path, NULL, NULL);
    GString *text = g_string_new(magic_strings[draft->kind]);
    g_string_append_printf(text, "%016" G_GINT64_MODIFIER "x %s\n", draft->fingerprint, uri);
    if (draft->content)
        g_string_append_len(text, g_bytes_get_data(draft->content, NULL),
                            (gssize)g_bytes_get_size(draft->content));
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
    return bn_file_write(file, bytes, error);
}

char *bn_draft_get_root_directory(void)
{
    return g_build_filename(g_get_user_state_dir(), "ballonet", "drafts", NULL);
}

char *bn_draft_get_pack_directory(const char *pack_path)
{
    g_autofree char *root = bn_draft_get_root_directory();
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, pack_path, -1);
    return g_build_filename(root, hash, NULL);
}

char *bn_draft_get_file_name(const BnDraft *draft)
{
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, draft->path, -1);
    return g_strconcat(hash, draft->kind == BN_DRAFT_TEXT ? ".text" : "", NULL);
}

int bn_draft_lock_session(const char *session_directory)
{
    const int descriptor = g_open(session_directory, O_RDONLY | O_CLOEXEC, 0);
    if (descriptor < 0 || flock(descriptor, LOCK_EX | LOCK_NB) == 0)
        return descriptor;
    close(descriptor);
    return -1;
}

void bn_draft_remove_empty_session(const char *session_directory)
{
    /* Hidden files are the pack's description and partly written drafts. */
    g_autoptr(GDir) entries = g_dir_open(session_directory, 0, NULL);
    g_autoptr(GPtrArray) hidden_files = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        if (name[0] != '.')
            return;
        g_ptr_array_add(hidden_files, g_build_filename(session_directory, name, NULL));
    }
    for (guint i = 0; i < hidden_files->len; i++)
        g_unlink(hidden_files->pdata[i]);
    g_autofree char *pack_directory = g_path_get_dirname(session_directory);
    g_rmdir(session_directory);
    g_rmdir(pack_directory);
}
