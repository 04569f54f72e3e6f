/* Bash scripts in the test's scratch directory. A script stops at its first failed command, and has
 * the variables CLI (the path of ballonet-cli), SOURCE_DIR and BUILD_DIR. */
#pragma once

#include "support/support.h"

/* Runs `script`, and returns its exit status and output. */
BnTestRun bn_test_spawn_shell(const char *script);
/* Runs `script`, asserts that it succeeds, and returns its standard output. */
const char *bn_test_run_shell(const char *script);
/* Returns whether a completely written draft contains `text`. */
bool bn_test_has_draft(const char *text);
