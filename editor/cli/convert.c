#include "cli/command.h"
#include "io/formats/format.h"
#include "model/map/encoding.h"
#include "model/pack/references.h"
#include "model/schema/field-text.h"

#include <glib/gi18n.h>

static BnExit run_convert(const BnCommand *command, char **argv)
{
    g_autofree char *name = NULL;
    const GOptionEntry entries[] = {
        {"encoding", 0, 0, G_OPTION_ARG_STRING, &name,
         N_("Write a map's tiles as csv, base64, zlib, gzip, zstd or xml"), N_("NAME")},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) files = bn_command_parse_arguments(command, argv, entries, 2, 2);
    if (!files)
        return BN_EXIT_USAGE;
    const BnEncoding encoding = bn_find_word_index(bn_encoding_names, name);
    if (name && encoding == BN_ENCODING_UNKNOWN)
        return bn_command_report_usage_error(
            command, _("unknown encoding '%s'; use csv, base64, zlib, gzip, zstd or xml"), name);

    g_autoptr(BnWorkspace) workspace = NULL;
    g_autoptr(BnProblems) problems = bn_problems_new();
    BnDocument *document =
        bn_command_load_document(files[0], BN_DOCUMENT_UNKNOWN, &workspace, problems);
    if (!document)
        return bn_command_report_problems(problems);
    const BnFileFormat format = bn_filename_get_format(files[1]);
    if (!bn_format_get_suffix(format, bn_document_get_kind(document)))
        return bn_command_report_usage_error(
            command, _("the %s format cannot store a <%s> document"), bn_format_get_name(format),
            bn_document_get_root(document)->name);
    if (name) {
        BnHistory *history = bn_workspace_get_history(workspace);
        bn_history_begin(history, _("Change Encoding"));
        bn_encoding_apply(history, bn_document_get_top(document), encoding);
        bn_history_commit(history);
    }
    g_autoptr(BnNode) top = bn_node_copy(bn_document_get_top(document));
    g_autofree char *target = g_canonicalize_filename(files[1], NULL);
    if (bn_document_is_tiled(document))
        bn_references_rebase(top, bn_document_get_path(document), target);
    g_autoptr(GBytes) bytes = bn_serialise_document_for_path(top, files[1]);
    bn_command_write_file(files[1], bytes, problems);
    return bn_command_report_problems(problems);
}

const BnCommand bn_command_convert = {
    "convert",
    "IN OUT [--encoding NAME]",
    N_("Load a map or one of Ballonet's files, and save it"),
    run_convert,
};
