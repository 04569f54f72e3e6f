#include "render/common/raster.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <libdeflate.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define DEFLATE_LEVEL 2
/* Smaller images use a higher compression level, which costs negligible time. */
#define SMALL_IMAGE_BYTES (2 << 20)
#define SMALL_IMAGE_DEFLATE_LEVEL 6
#define PNG_COLOUR 2
#define PNG_COLOUR_AND_ALPHA 6

static bool is_too_large(double width, double height)
{
    return !(width <= BN_RASTER_MAX_SIDE && height <= BN_RASTER_MAX_SIDE &&
             width * height <= BN_RASTER_MAX_PIXELS);
}

cairo_surface_t *bn_raster_new(double width, double height, GError **error)
{
    if (is_too_large(width, height)) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                    _("an image of %.0f by %.0f pixels is too large; use a smaller --scale"), width,
                    height);
        return NULL;
    }
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, MAX(1, (int)width), MAX(1, (int)height));
    if (cairo_surface_status(surface) == CAIRO_STATUS_SUCCESS)
        return surface;
    cairo_surface_destroy(surface);
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_NO_SPACE,
                _("there is no memory for %.0f by %.0f pixels; use a smaller --scale"), width,
                height);
    return NULL;
}

static uint32_t *get_row(cairo_surface_t *surface, int y)
{
    return (uint32_t *)(cairo_image_surface_get_data(surface) +
                        (size_t)y * cairo_image_surface_get_stride(surface));
}

cairo_surface_t *bn_raster_wrap(GBytes *pixels, int width, int height)
{
    static const cairo_user_data_key_t key;
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (guchar *)g_bytes_get_data(pixels, NULL), CAIRO_FORMAT_ARGB32, width, height,
        width * (int)sizeof(uint32_t));
    cairo_surface_set_user_data(surface, &key, g_bytes_ref(pixels),
                                (cairo_destroy_func_t)g_bytes_unref);
    return surface;
}

static bool is_opaque(cairo_surface_t *surface)
{
    const int width = cairo_image_surface_get_width(surface);
    uint32_t common_bits = ~0U;
    for (int y = 0; common_bits >> 24 == 255 && y < cairo_image_surface_get_height(surface); y++) {
        const uint32_t *row = get_row(surface, y);
        for (int x = 0; x < width; x++)
            common_bits &= row[x];
    }
    return common_bits >> 24 == 255;
}

static uint32_t unpremultiply_pixel(uint32_t pixel)
{
    const uint32_t alpha = pixel >> 24;
    uint32_t result = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8)
        result |= ((pixel >> shift & 255) * 255 + alpha / 2) / alpha << shift;
    return result;
}

/* Writes one byte past the row where there are three channels. */
static void pack_row(const uint32_t *pixels, int width, int channels, guint8 *out)
{
    for (int x = 0; x < width; x++, out += channels) {
        uint32_t pixel = pixels[x];
        if (channels == 4 && (pixel >> 24) - 1 < 254)
            pixel = unpremultiply_pixel(pixel);
        pixel = GUINT32_TO_BE(pixel << 8 | pixel >> 24);
        memcpy(out, &pixel, sizeof pixel);
    }
}

static void append_uint32(GByteArray *file, uint32_t number)
{
    number = GUINT32_TO_BE(number);
    g_byte_array_append(file, (const guint8 *)&number, sizeof number);
}

static void append_chunk(GByteArray *file, const char *type, const void *data, size_t size)
{
    append_uint32(file, size);
    const guint start = file->len;
    g_byte_array_append(file, (const guint8 *)type, 4);
    g_byte_array_append(file, data, size);
    append_uint32(file, libdeflate_crc32(0, file->data + start, file->len - start));
}

/* libpng takes over twice as long, as it compresses with zlib and tries each filter on each row.
 * Tiles repeat exactly, which deflate finds best in rows that are not filtered at all. */
GBytes *bn_raster_encode_png(cairo_surface_t *surface)
{
    cairo_surface_flush(surface);
    const int width = cairo_image_surface_get_width(surface);
    const int height = cairo_image_surface_get_height(surface);
    const bool opaque =
        cairo_image_surface_get_format(surface) == CAIRO_FORMAT_RGB24 || is_opaque(surface);
    const int channels = opaque ? 3 : 4;
    const size_t stride = 1 + (size_t)width * channels;
    g_autofree guint8 *rows = g_malloc(stride * height + 1);
    for (int y = 0; y < height; y++) {
        rows[y * stride] = 0;
        pack_row(get_row(surface, y), width, channels, rows + y * stride + 1);
    }
    struct libdeflate_compressor *deflater = libdeflate_alloc_compressor(
        stride * height < SMALL_IMAGE_BYTES ? SMALL_IMAGE_DEFLATE_LEVEL : DEFLATE_LEVEL);
    size_t size = libdeflate_zlib_compress_bound(deflater, stride * height);
    g_autofree guint8 *compressed = g_malloc(size);
    size = libdeflate_zlib_compress(deflater, rows, stride * height, compressed, size);
    libdeflate_free_compressor(deflater);

    g_autoptr(GByteArray) header = g_byte_array_new();
    append_uint32(header, width);
    append_uint32(header, height);
    g_byte_array_append(header, (guint8[]){8, opaque ? PNG_COLOUR : PNG_COLOUR_AND_ALPHA, 0, 0, 0},
                        5);
    GByteArray *file = g_byte_array_new();
    g_byte_array_append(file, (const guint8 *)"\x89PNG\r\n\x1a\n", 8);
    append_chunk(file, "IHDR", header->data, header->len);
    append_chunk(file, "IDAT", compressed, size);
    append_chunk(file, "IEND", "", 0);
    return g_byte_array_free_to_bytes(file);
}
