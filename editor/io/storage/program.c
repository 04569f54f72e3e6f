#include "io/storage/program.h"

#include "config.h"
#include "model/document/file-path.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>

/* Returns a new path. An installed program resolves it from its executable, so any prefix works. */
static char *locate_program_directory(const char *uninstalled_path, const char *bin_relative_path)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *build = realpath(BN_BUILD_DIR, NULL);
    if (!program || (build && bn_path_get_suffix_below(program, build) &&
                     g_file_test(uninstalled_path, G_FILE_TEST_IS_DIR)))
        return g_strdup(uninstalled_path);
    g_autofree char *bin = g_path_get_dirname(program);
    return g_canonicalize_filename(bin_relative_path, bin);
}

const char *bn_get_bundled_pack_path(void)
{
    static const char *directory;
    if (g_once_init_enter(&directory))
        g_once_init_leave(
            &directory, locate_program_directory(BN_SOURCE_DIR "/data/base", BN_BUNDLED_FROM_BIN));
    return directory;
}

char *bn_get_image_decoder_path(void)
{
    g_autofree char *directory =
        locate_program_directory(BN_BUILD_DIR "/editor/image-decoder", BN_LIBEXEC_FROM_BIN);
    return g_build_filename(directory, "ballonet-image-decoder", NULL);
}

void bn_program_init(void)
{
    g_autofree char *translations =
        locate_program_directory(BN_BUILD_DIR "/po", BN_LOCALES_FROM_BIN);
    setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, translations);
    textdomain(GETTEXT_PACKAGE);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    /* A write beyond the file size limit must fail with an error, not terminate the process. */
    signal(SIGXFSZ, SIG_IGN);
}
