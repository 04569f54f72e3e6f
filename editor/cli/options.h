/* Options that several commands take. */
#pragma once

#include "cli/command.h"

#define BN_OPTION_UNSET (-1)

#define BN_SEED_OPTION(seed)                                                                       \
    {                                                                                              \
        "seed", 0, 0, G_OPTION_ARG_STRING, seed, N_("Play this seed, not the scene's"), "N"        \
    }
#define BN_PACK_OPTION(pack)                                                                       \
    {                                                                                              \
        "pack", 0, 0, G_OPTION_ARG_FILENAME, pack,                                                 \
            N_("Play on this pack as it is now, not on a saved scene's own data"), N_("DIR")       \
    }
#define BN_OUTPUT_OPTION(output)                                                                   \
    {                                                                                              \
        "output", 'o', 0, G_OPTION_ARG_FILENAME, output, N_("Write this file"), N_("FILE")         \
    }
#define BN_INCLUDE_OPTION(directories)                                                             \
    {                                                                                              \
        "include", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, directories,                                 \
            N_("Allow files from this directory, though it is outside the packs"), N_("DIR")       \
    }

/* Parses `text`, the argument of `--name`, into `value`; NULL gives BN_OPTION_UNSET. Prints a usage
 * error and returns false unless it is a decimal integer from 0 to G_MAXINT. GOption would parse
 * 010 as octal. */
bool bn_option_parse_number(const BnCommand *command, const char *name, const char *text,
                            int *value);
/* Prints a usage error and returns false if `output` is NULL. */
bool bn_option_require_output(const BnCommand *command, const char *output);
