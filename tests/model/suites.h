#pragma once

#include "support/support.h"

void add_archive_tests(void);
void add_check_tests(void);
void add_csv_tests(void);
void add_draft_tests(void);
void add_edit_tests(void);
void add_id_tests(void);
void add_file_batch_tests(void);
void add_large_file_tests(void);
void add_monitoring_tests(void);
void add_pack_tests(void);
void add_reference_tests(void);
void add_saving_tests(void);
void add_schema_tests(void);
void add_stat_tests(void);
void add_transfer_tests(void);
void add_xlsx_tests(void);
void add_xml_tests(void);

/* Writes FOLDER/pack.xml, with the directory's name for an id and `inner` inside its root. */
void write_pack(const char *directory, const char *version, const char *inner);
/* Writes FOLDER/stats/own.xml, with `records` inside its root. */
void write_stats(const char *directory, const char *records);

/* What saving a scratch file's document would write. */
const char *text_of(BnWorkspace *workspace, const char *relative);

/* The hash at the end of a scene. */
const char *hash_of(const char *scene);

#define assert_run(run, wanted, message) check_run(run, wanted, message, G_STRLOC)
/* That the command exited with `status`, and printed `message` on either stream. */
void check_run(BnTestRun run, int status, const char *message, const char *where);
/* That a tool rejected, with `message`. Frees the error. */
void assert_error_message(char *error_message, const char *message);
