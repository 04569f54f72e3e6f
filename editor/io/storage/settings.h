/* The window's persistent settings: layout, open tabs, recent packs and pack path. */
#pragma once

#include <glib.h>

/* Returns a new key file with the stored settings; empty if there are none. */
GKeyFile *bn_settings_load(void);
/* Writes `settings`. A failure is ignored, since no user data is lost. */
void bn_settings_store(GKeyFile *settings);

/* Returns the integer `key` of `group`, or `fallback` if it is missing or invalid. */
int bn_settings_get_int(GKeyFile *settings, const char *group, const char *key, int fallback);
/* Returns the string list `key` of `group`; empty if it is missing. The caller frees it. */
GStrv bn_settings_get_list(GKeyFile *settings, const char *group, const char *key);
/* Sets `key` of `group` to a copy of the NULL-terminated `list`. */
void bn_settings_set_list(GKeyFile *settings, const char *group, const char *key,
                          const char *const *list);

/* Stores `pack` as the first entry of the recent packs. */
void bn_settings_add_recent(const char *pack);
