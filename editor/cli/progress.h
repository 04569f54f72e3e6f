/* The progress line on standard error. */
#pragma once

#include <glib.h>
#include <stdint.h>

/* If standard error is a terminal, shows `label` and `done` as a percentage of `total`. Clears the
 * line when `done` reaches `total`. */
void bn_command_show_progress(const char *label, int64_t done, int64_t total);
