#include "cli/options.h"

#include <glib/gi18n.h>

bool bn_option_parse_number(const BnCommand *command, const char *name, const char *text,
                            int *value)
{
    gint64 number = BN_OPTION_UNSET;
    const bool is_valid = !text || g_ascii_string_to_signed(text, 10, 0, G_MAXINT, &number, NULL);
    if (!is_valid)
        bn_command_report_usage_error(command, _("--%s takes a whole number from 0 to %d"), name,
                                      G_MAXINT);
    *value = (int)number;
    return is_valid;
}

bool bn_option_require_output(const BnCommand *command, const char *output)
{
    if (!output)
        bn_command_report_usage_error(command, _("name the file to write with -o"));
    return output != NULL;
}
