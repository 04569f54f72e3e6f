#include "image-decoder/decode.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <librsvg/rsvg.h>
#include <math.h>
#include <string.h>
#include <sys/time.h>

/* Of an SVG with neither a size nor a viewBox: one cell of pack art. */
#define DEFAULT_SVG_SIDE 32

/* A `seconds` of 0 cancels the limit. */
static void set_cpu_timeout(double seconds)
{
    const struct itimerval timer = {
        .it_value = {(time_t)seconds, (suseconds_t)(fmod(seconds, 1) * G_USEC_PER_SEC)}};
    setitimer(ITIMER_PROF, &timer, NULL);
}

static void set_invalid_status(BnImageReplyHeader *reply, const char *detail)
{
    reply->status = BN_IMAGE_INVALID;
    g_strlcpy(reply->detail, detail, sizeof reply->detail);
}

/* Checks the size in `reply` against the limits, and extends the timeout to suit it. */
static bool validate_image_size(BnImageReplyHeader *reply)
{
    const double pixel_count = reply->width * reply->height;
    if (MAX(reply->width, reply->height) > BN_IMAGE_MAX_SIDE || pixel_count > BN_IMAGE_MAX_PIXELS) {
        reply->status = BN_IMAGE_TOO_LARGE;
        return false;
    }
    set_cpu_timeout(BN_IMAGE_TIMEOUT_SECONDS + pixel_count / BN_IMAGE_PIXELS_PER_SECOND);
    return true;
}

static void measure_svg(RsvgHandle *svg, BnImageReplyHeader *reply)
{
    RsvgRectangle size = {0};
    if (!rsvg_handle_get_intrinsic_size_in_pixels(svg, &size.width, &size.height))
        rsvg_handle_get_intrinsic_dimensions(svg, NULL, NULL, NULL, NULL, NULL, &size);
    const bool has_size = size.width > 0 && size.height > 0;
    reply->is_vector = true;
    reply->width = has_size ? CLAMP(size.width, 1e-3, 1e6) : DEFAULT_SVG_SIDE;
    reply->height = has_size ? CLAMP(size.height, 1e-3, 1e6) : DEFAULT_SVG_SIDE;
}

static cairo_surface_t *decode_svg(RsvgHandle *svg, const BnImageRequest *request,
                                   BnImageReplyHeader *reply)
{
    measure_svg(svg, reply);
    if (request->operation == BN_IMAGE_MEASURE)
        return NULL;
    const RsvgRectangle viewport = {0, 0, reply->width, reply->height};
    reply->width = request->width ? request->width : MAX(round(viewport.width), 1);
    reply->height = request->height ? request->height : MAX(round(viewport.height), 1);
    if (!validate_image_size(reply))
        return NULL;
    if (request->current_colour) {
        g_autofree char *sheet =
            g_strdup_printf("svg { color: #%06x !important }", request->current_colour & 0xFFFFFF);
        rsvg_handle_set_stylesheet(svg, (const guint8 *)sheet, strlen(sheet), NULL);
    }
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)reply->width, (int)reply->height);
    cairo_t *cr = cairo_create(surface);
    cairo_scale(cr, reply->width / viewport.width, reply->height / viewport.height);
    g_autoptr(GError) error = NULL;
    if (!rsvg_handle_render_document(svg, cr, &viewport, &error)) {
        set_invalid_status(reply, error ? error->message : "");
        g_clear_pointer(&surface, cairo_surface_destroy);
    }
    cairo_destroy(cr);
    return surface;
}

static void on_area_updated(GdkPixbufLoader *loader, int x, int y, int width, int height,
                            int *row_count)
{
    *row_count = y + height;
}

/* GdkPixbuf fills the missing rows of a truncated JPEG or WebP, and reports no error. Only its
 * incremental loader shows which rows came from the file. */
static GdkPixbuf *load_image_incrementally(GBytes *bytes, const char *format_name,
                                           bool *is_truncated, GError **error)
{
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type(format_name, error);
    if (!loader)
        return NULL;
    int row_count = 0;
    g_signal_connect(loader, "area-updated", G_CALLBACK(on_area_updated), &row_count);
    if (!gdk_pixbuf_loader_write_bytes(loader, bytes, error))
        return NULL;
    /* A loader that decodes only on closing has no pixbuf yet, and reports truncation itself. */
    GdkPixbuf *pixbuf = gdk_pixbuf_loader_get_pixbuf(loader);
    *is_truncated = pixbuf && row_count < gdk_pixbuf_get_height(pixbuf);
    if (!gdk_pixbuf_loader_close(loader, error) || *is_truncated)
        return NULL;
    pixbuf = gdk_pixbuf_loader_get_pixbuf(loader);
    return pixbuf ? g_object_ref(pixbuf) : NULL;
}

static cairo_surface_t *convert_pixbuf(const GdkPixbuf *pixbuf)
{
    const int channels = gdk_pixbuf_get_n_channels(pixbuf);
    const int width = gdk_pixbuf_get_width(pixbuf);
    const int height = gdk_pixbuf_get_height(pixbuf);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    uint32_t *out = (uint32_t *)cairo_image_surface_get_data(surface);
    for (int y = 0; out && y < height; y++) {
        const guint8 *in =
            gdk_pixbuf_read_pixels(pixbuf) + (size_t)y * gdk_pixbuf_get_rowstride(pixbuf);
        for (int x = 0; x < width; x++, in += channels) {
            const uint32_t alpha = channels == 4 ? in[3] : 255;
            *out++ = alpha << 24 | (in[0] * alpha + 127) / 255 << 16 |
                     (in[1] * alpha + 127) / 255 << 8 | (in[2] * alpha + 127) / 255;
        }
    }
    cairo_surface_mark_dirty(surface);
    return surface;
}

static cairo_surface_t *decode_raster(const char *path, GBytes *bytes,
                                      const BnImageRequest *request, BnImageReplyHeader *reply)
{
    int width = 0;
    int height = 0;
    GdkPixbufFormat *format = gdk_pixbuf_get_file_info(path, &width, &height);
    reply->width = width;
    reply->height = height;
    if ((format && request->operation == BN_IMAGE_MEASURE) ||
        (format && !validate_image_size(reply)))
        return NULL;
    /* With no readable header, this only obtains the library's error message. */
    g_autofree char *format_name = format ? gdk_pixbuf_format_get_name(format) : NULL;
    g_autoptr(GError) error = NULL;
    bool is_truncated = false;
    g_autoptr(GdkPixbuf) pixbuf =
        format_name && g_strv_contains((const char *[]){"jpeg", "webp", NULL}, format_name)
            ? load_image_incrementally(bytes, format_name, &is_truncated, &error)
            : gdk_pixbuf_new_from_file(path, &error);
    if (is_truncated) {
        reply->status = BN_IMAGE_TRUNCATED;
        return NULL;
    }
    if (!pixbuf) {
        /* The path is this process's temporary file, which means nothing to the user. */
        g_autoptr(GString) detail = g_string_new(error ? error->message : "");
        g_string_replace(detail, path, "…", 0);
        set_invalid_status(reply, detail->str);
        return NULL;
    }
    if (request->width && request->operation == BN_IMAGE_DECODE) {
        g_autoptr(GdkPixbuf) original = pixbuf;
        pixbuf =
            gdk_pixbuf_scale_simple(original, request->width, request->height, GDK_INTERP_BILINEAR);
    }
    reply->width = gdk_pixbuf_get_width(pixbuf);
    reply->height = gdk_pixbuf_get_height(pixbuf);
    return validate_image_size(reply) && request->operation == BN_IMAGE_DECODE
               ? convert_pixbuf(pixbuf)
               : NULL;
}

static void clear_colour(cairo_surface_t *surface, uint32_t colour)
{
    uint32_t *pixels = (uint32_t *)cairo_image_surface_get_data(surface);
    const size_t count =
        (size_t)cairo_image_surface_get_width(surface) * cairo_image_surface_get_height(surface);
    for (size_t i = 0; i < count; i++)
        pixels[i] = pixels[i] == colour ? 0 : pixels[i];
}

cairo_surface_t *bn_decode_image(const char *path, const BnImageRequest *request,
                                 BnImageReplyHeader *reply)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, &error);
    if (!file) {
        set_invalid_status(reply, error->message);
        return NULL;
    }
    set_cpu_timeout(BN_IMAGE_TIMEOUT_SECONDS);
    g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(file);
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(bytes);
    /* With no base file, librsvg rejects every reference but a data: URL. */
    RsvgHandle *svg =
        rsvg_handle_new_from_stream_sync(stream, NULL, RSVG_HANDLE_FLAGS_NONE, NULL, NULL);
    cairo_surface_t *surface =
        svg ? decode_svg(svg, request, reply) : decode_raster(path, bytes, request, reply);
    g_clear_object(&svg);
    set_cpu_timeout(0);
    if (surface)
        cairo_surface_flush(surface);
    if (surface && request->transparent)
        clear_colour(surface, request->transparent);
    return surface;
}
