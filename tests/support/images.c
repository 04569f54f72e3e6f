#include "support/images.h"

cairo_surface_t *queue_image_destroy(cairo_surface_t *image)
{
    g_assert_nonnull(image);
    g_assert_cmpint(cairo_surface_status(image), ==, CAIRO_STATUS_SUCCESS);
    g_test_queue_destroy((GDestroyNotify)cairo_surface_destroy, image);
    cairo_surface_flush(image);
    return image;
}

BnColour get_pixel(cairo_surface_t *image, int x, int y)
{
    cairo_surface_flush(image);
    const int width = cairo_image_surface_get_width(image);
    g_assert_true(x >= 0 && x < width && y >= 0 && y < cairo_image_surface_get_height(image));
    return ((const BnColour *)cairo_image_surface_get_data(image))[y * width + x];
}

int count_changed_pixels(cairo_surface_t *a, cairo_surface_t *b, BnArea area)
{
    int count = 0;
    for (int y = (int)area.y; y < area.y + area.height; y++)
        for (int x = (int)area.x; x < area.x + area.width; x++)
            count += get_pixel(a, x, y) != get_pixel(b, x, y);
    return count;
}

void bn_test_write_slow_svg(const char *relative)
{
    g_autoptr(GString) text = g_string_new(
        "<svg xmlns='http://www.w3.org/2000/svg' width='48' height='32'><defs><filter id='f'>"
        "<feTurbulence baseFrequency='0.1' numOctaves='9'/></filter>"
        "<rect id='a0' width='48' height='32' filter='url(#f)'/>");
    for (int level = 1; level <= 8; level++) {
        g_string_append_printf(text, "<g id='a%d'>", level);
        for (int i = 0; i < 10; i++)
            g_string_append_printf(text, "<use href='#a%d'/>", level - 1);
        g_string_append(text, "</g>");
    }
    g_string_append(text, "</defs><use href='#a8'/></svg>");
    bn_test_write_file(relative, text->str);
}
