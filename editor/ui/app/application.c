#include "ui/app/application.h"

#include "config.h"
#include "io/image/decoder.h"
#include "io/storage/problem-output.h"
#include "io/storage/program.h"
#include "ui/app/window-private.h"

#include <glib/gi18n.h>

static bool present_path(GtkApplication *application, const char *path)
{
    g_autoptr(BnProblems) problems = bn_problems_new();
    if (bn_window_present(application, path, problems))
        return true;
    bn_problems_print(problems);
    return false;
}

static int on_command_line(GtkApplication *application, GApplicationCommandLine *command_line)
{
    g_auto(GStrv) arguments = g_application_command_line_get_arguments(command_line, NULL);
    bool opened = !arguments[1] && present_path(application, bn_get_bundled_pack_path());
    for (char **path = arguments + 1; *path; path++)
        opened |= present_path(application, *path);
    return opened ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int on_local_options(GApplication *application, GVariantDict *options)
{
    if (!g_variant_dict_contains(options, "version")) {
        bn_image_decoder_preload();
        return -1;
    }
    puts("ballonet " BN_VERSION);
    return EXIT_SUCCESS;
}

static void on_startup(GtkApplication *application)
{
    bn_image_decoder_set_blocking(false);
    gtk_window_set_default_icon_name(BN_APPLICATION_ID);
    bn_window_set_keys(application);
}

GtkApplication *bn_application_new(void)
{
    /* The canvases are drawn with Cairo anyway, and the GL renderer is slow without a GPU. */
    g_setenv("GSK_RENDERER", "cairo", FALSE);
    /* GTK before 4.16 still loads a GL driver, which costs a sixth of the startup time and 55
     * MiB. Later versions do not know this flag. */
    if (g_str_equal(g_getenv("GSK_RENDERER"), "cairo") && gtk_get_minor_version() < 16)
        g_setenv("GDK_DEBUG", "gl-disable", FALSE);
    GApplication *application = G_APPLICATION(adw_application_new(
        BN_APPLICATION_ID, G_APPLICATION_NON_UNIQUE | G_APPLICATION_HANDLES_COMMAND_LINE));
    g_set_application_name("Ballonet");
    g_application_set_option_context_parameter_string(application, _("[PACK | FILE]…"));
    g_application_add_main_option(application, "version", 0, 0, G_OPTION_ARG_NONE,
                                  _("Print the version"), NULL);
    g_signal_connect(application, "handle-local-options", G_CALLBACK(on_local_options), NULL);
    g_signal_connect(application, "startup", G_CALLBACK(on_startup), NULL);
    g_signal_connect(application, "command-line", G_CALLBACK(on_command_line), NULL);
    return GTK_APPLICATION(application);
}
