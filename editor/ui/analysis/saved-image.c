/* Shows the screenshot in a saved scene, which stays accurate when the rules change. */
#include "io/image/decoder.h"
#include "model/map/image-file.h"
#include "ui/analysis/widgets.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define MAX_WINDOW_WIDTH 1100.0
#define MAX_WINDOW_HEIGHT 600.0

static void show_result(GtkWidget *parent, BnImageFile *file)
{
    const BnImageResult *result =
        bn_image_file_request(file, (BnImageRequest){.operation = BN_IMAGE_DECODE});
    if (result->status == BN_IMAGE_PENDING || !gtk_widget_get_root(parent))
        return;
    if (result->status != BN_IMAGE_OK) {
        g_autofree char *message = bn_image_describe_failure(result, "<picture>");
        bn_dialog_show_message(parent, _("The Image Cannot Be Shown"), message);
        return;
    }
    const int width = (int)result->width;
    const int height = (int)result->height;
    g_autoptr(GdkTexture) texture = gdk_memory_texture_new(
        width, height, GDK_MEMORY_DEFAULT, result->pixels, width * sizeof(uint32_t));
    const double scale = MIN(1, MIN(MAX_WINDOW_WIDTH / width, MAX_WINDOW_HEIGHT / height));
    GtkWidget *image = bn_widget_set_accessible_name(
        gtk_picture_new_for_paintable(GDK_PAINTABLE(texture)), _("The Moment as It Was Saved"));
    gtk_widget_set_size_request(image, (int)(width * scale), (int)(height * scale));
    GtkWindow *window =
        g_object_new(GTK_TYPE_WINDOW, "title", _("The Moment as It Was Saved"), "child", image,
                     "default-width", (int)(width * scale), "transient-for",
                     gtk_widget_get_root(parent), "destroy-with-parent", TRUE, NULL);
    bn_add_shortcut(window, "Escape", "window.close");
    gtk_window_present(window);
}

void bn_saved_image_show(GtkWidget *parent, const BnNode *saved)
{
    g_autoptr(GBytes) bytes = bn_node_decode_base64(bn_node_get_child(saved, "picture"));
    g_autoptr(BnImageFile) file = bn_image_file_new(&bn_image_decoder, bytes);
    g_signal_connect_object(file, "decoded", G_CALLBACK(show_result), parent, G_CONNECT_SWAPPED);
    show_result(parent, file);
}
