/* The command descriptor, and the argument parsing, loading and error reporting that commands
 * share. */
#pragma once

#include "model/pack/workspace.h"

typedef enum { BN_EXIT_OK, BN_EXIT_FAILURE, BN_EXIT_USAGE } BnExit;

typedef struct BnCommand BnCommand;
struct BnCommand {
    const char *name;
    const char *arguments; /* As the usage line shows them: "SCENE -o FILE". */
    const char *summary;   /* Marked with N_(). */
    /* `argv[0]` is the command's name. */
    BnExit (*run)(const BnCommand *command, char **argv);
};

extern const BnCommand bn_command_balance;
extern const BnCommand bn_command_check;
extern const BnCommand bn_command_compile;
extern const BnCommand bn_command_convert;
extern const BnCommand bn_command_install;
extern const BnCommand bn_command_new;
extern const BnCommand bn_command_pack;
extern const BnCommand bn_command_path;
extern const BnCommand bn_command_record;
extern const BnCommand bn_command_render;
extern const BnCommand bn_command_run;
extern const BnCommand bn_command_shrink;
extern const BnCommand bn_command_stats;
extern const BnCommand bn_command_verify;

/* Parses `entries`, which may be NULL, and the common options. Returns the operands, which the
 * caller frees. Prints a usage error and returns NULL if parsing fails or their count is outside
 * `min`..`max`. */
GStrv bn_command_parse_arguments(const BnCommand *command, char **argv, const GOptionEntry *entries,
                                 int min, int max);
/* Prints the message and the command's usage line. Returns BN_EXIT_USAGE. */
BnExit bn_command_report_usage_error(const BnCommand *command, const char *format, ...)
    G_GNUC_PRINTF(2, 3);

/* Returns the directories given with --pack-path, or NULL. */
const char *const *bn_command_get_pack_path(void);
/* Opens the pack whose directory, zip or pack.xml is `path`. The caller unrefs it. Returns NULL,
 * with an error in `problems`, on failure. */
BnWorkspace *bn_command_open_pack(const char *path, BnProblems *problems);
/* Opens the workspace of `path` and returns that document, which the workspace owns. Returns NULL,
 * with an error, if it is invalid or not of `kind` (BN_DOCUMENT_UNKNOWN accepts any). The caller
 * unrefs `*workspace`, which may be set even on failure. */
BnDocument *bn_command_load_document(const char *path, BnDocumentKind kind, BnWorkspace **workspace,
                                     BnProblems *problems);
/* Writes `bytes` to `path` with bn_file_write(). Returns false, with an error in `problems`, on
 * failure. */
bool bn_command_write_file(const char *path, GBytes *bytes, BnProblems *problems);

/* Prints `problems` to standard error. Returns BN_EXIT_FAILURE if any is an error. */
BnExit bn_command_report_problems(const BnProblems *problems);
