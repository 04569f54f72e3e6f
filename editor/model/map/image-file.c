#include "model/map/image-file.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
    BnImageFile *file;
    BnImageRequest request;
    bool has_fallback;
    BnImageResult *result; /* NULL until there is one. */
    bool is_running;       /* In the background, which holds a reference to `file`. */
} Entry;

struct _BnImageFile {
    GObject parent_instance;
    const BnImageDecoder *decoder;
    GBytes *bytes;
    GPtrArray *entries;
    int running_count;            /* Not counting validations. */
    const BnImageResult *success; /* Of any full decoding. Both point into `entries`. */
    const BnImageResult *failure;
    bool optional_decode_failed;
};

G_DEFINE_FINAL_TYPE(BnImageFile, bn_image_file, G_TYPE_OBJECT)

static guint decoded_signal;
static const BnImageResult pending_result = {.status = BN_IMAGE_PENDING};

void bn_image_result_free(BnImageResult *result)
{
    g_clear_pointer(&result->pixels, g_bytes_unref);
    g_free(result->detail);
    g_free(result);
}

static void free_entry(gpointer data)
{
    Entry *entry = data;
    g_clear_pointer(&entry->result, bn_image_result_free);
    g_free(entry);
}

static void bn_image_file_finalize(GObject *object)
{
    BnImageFile *self = BN_IMAGE_FILE(object);
    g_ptr_array_unref(self->entries);
    g_bytes_unref(self->bytes);
    G_OBJECT_CLASS(bn_image_file_parent_class)->finalize(object);
}

static void bn_image_file_class_init(BnImageFileClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = bn_image_file_finalize;
    decoded_signal = g_signal_new("decoded", BN_TYPE_IMAGE_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void bn_image_file_init(BnImageFile *self)
{
    self->entries = g_ptr_array_new_with_free_func(free_entry);
}

BnImageFile *bn_image_file_new(const BnImageDecoder *decoder, GBytes *bytes)
{
    BnImageFile *self = g_object_new(BN_TYPE_IMAGE_FILE, NULL);
    self->decoder = decoder;
    self->bytes = g_bytes_ref(bytes);
    return self;
}

static void store_result(Entry *entry, BnImageResult *result)
{
    BnImageFile *self = entry->file;
    /* A blocking request can finish before the background request for the same entry. */
    if (entry->result) {
        bn_image_result_free(result);
        return;
    }
    entry->result = result;
    if (entry->has_fallback)
        self->optional_decode_failed |= result->status != BN_IMAGE_OK;
    else if (result->status != BN_IMAGE_OK)
        self->failure = self->failure ? self->failure : result;
    else if (entry->request.operation != BN_IMAGE_MEASURE)
        self->success = result;
}

static void on_finished(BnImageResult *result, gpointer data)
{
    Entry *entry = data;
    g_autoptr(BnImageFile) self = entry->file;
    const bool is_validation = entry->request.operation == BN_IMAGE_VALIDATE;
    store_result(entry, result);
    entry->is_running = false;
    self->running_count -= !is_validation;
    /* A successful validation changes nothing that is shown. */
    if (!is_validation || self->failure)
        g_signal_emit(self, decoded_signal, 0);
}

static Entry *get_entry(BnImageFile *self, const BnImageRequest *request, bool has_fallback)
{
    for (guint i = 0; i < self->entries->len; i++) {
        Entry *entry = self->entries->pdata[i];
        if (entry->has_fallback == has_fallback &&
            memcmp(&entry->request, request, sizeof *request) == 0)
            return entry;
    }
    Entry *entry = g_new(Entry, 1);
    *entry = (Entry){.file = self, .request = *request, .has_fallback = has_fallback};
    g_ptr_array_add(self->entries, entry);
    return entry;
}

static const BnImageResult *run_entry(Entry *entry)
{
    BnImageFile *self = entry->file;
    if (entry->result)
        return entry->result;
    /* A slow file occupies one decoder at a time, however many sizes are requested. */
    if ((entry->is_running || self->running_count > 0) && !self->decoder->is_blocking())
        return &pending_result;
    BnImageResult *result = self->decoder->run(self->bytes, &entry->request, on_finished, entry);
    if (result) {
        store_result(entry, result);
        return result;
    }
    g_object_ref(self);
    entry->is_running = true;
    self->running_count += entry->request.operation != BN_IMAGE_VALIDATE;
    return &pending_result;
}

const BnImageResult *bn_image_file_measure(BnImageFile *self)
{
    return run_entry(get_entry(self, &(BnImageRequest){.operation = BN_IMAGE_MEASURE}, false));
}

const BnImageResult *bn_image_file_request(BnImageFile *self, BnImageRequest request)
{
    if (self->failure)
        return self->failure;
    if (self->success && request.operation == BN_IMAGE_VALIDATE)
        return self->success;
    return run_entry(get_entry(self, &request, false));
}

GBytes *bn_image_file_try_decode(BnImageFile *self, BnImageRequest request)
{
    if (self->failure || self->optional_decode_failed)
        return NULL;
    Entry *entry = get_entry(self, &request, true);
    if (run_entry(entry)->status != BN_IMAGE_OK)
        return NULL;
    GBytes *pixels = g_bytes_ref(entry->result->pixels);
    if (!entry->is_running)
        g_ptr_array_remove_fast(self->entries, entry);
    return pixels;
}

const BnImageResult *bn_image_file_get_failure(BnImageFile *self)
{
    return self->failure;
}

char *bn_image_describe_failure(const BnImageResult *result, const char *name)
{
    switch (result->status) {
    case BN_IMAGE_TRUNCATED:
        return g_strdup_printf(_("image '%s' is truncated; restore the file"), name);
    case BN_IMAGE_TOO_LARGE:
        return g_strdup_printf(_("image '%s' is %.0f by %.0f pixels, and the maximum is as many as "
                                 "8192 by 8192, with 32767 a side; split it, or scale it down"),
                               name, result->width, result->height);
    case BN_IMAGE_TIMEOUT:
        return g_strdup_printf(_("image '%s' exceeds the decoding time limit of %d s, plus 1 s for "
                                 "each 8 megapixels; simplify it, or save it as PNG"),
                               name, BN_IMAGE_TIMEOUT_SECONDS);
    case BN_IMAGE_DECODER_FAILED:
        return g_strdup_printf(_("the decoder process failed on image '%s': %s"), name,
                               result->detail);
    default:
        return g_strdup_printf(_("image '%s' is damaged or in an unsupported format (%s); restore "
                                 "the file, or save it as PNG"),
                               name, result->detail);
    }
}
