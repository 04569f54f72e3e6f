/* What libFuzzer calls, and what the targets share. */
#pragma once

#include "model/pack/workspace.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The directory of the pack that bn_fuzz_create_workspace() makes. Nothing is on disk there. */
#define BN_FUZZ_PACK "/nonexistent/fuzz"

/* A small pack in memory, in which `relative` holds the input. */
BnWorkspace *bn_fuzz_create_workspace(const char *relative, const uint8_t *data, size_t size);

/* Writes the input to this process's one scratch file, for readers that take a path. */
const char *bn_fuzz_write_file(const char *name, const uint8_t *data, size_t size);

/* Aborts unless what the document is saved as reads back, and saves as the same bytes again. */
void bn_fuzz_check_saving(BnDocument *document);

/* Imports `bytes` as a spreadsheet of modules, in the format for `name`. Aborts unless that is one
 * undo step or none, its result can be saved, and importing it again changes nothing. */
void bn_fuzz_check_import(const char *name, GBytes *bytes);
