/* Finding a path's pack, and the packs that it depends on. */
#pragma once

#include "io/storage/program.h"
#include "model/pack/workspace.h"

#define BN_BUNDLED_ID "base"

/* The directory of the user's installed packs. The caller frees it. */
char *bn_dup_installed_packs_directory(void);

/* Returns a new workspace for a pack (a directory or a zip) or a file. A file's pack is that of
 * the nearest pack.xml above it, or else the bundled pack. Dependencies are searched for in
 * `pack_path`, which may be NULL, then beside the pack, then among the installed packs. An error
 * in a pack is reported but still gives a workspace; NULL means that there is nothing to open at
 * `path`. Unless `file` is NULL, `*file` receives the absolute path of the file, which the
 * caller frees, or NULL for a pack. */
BnWorkspace *bn_open_workspace(const char *path, const char *const *pack_path, char **file,
                               BnProblems *problems);

/* Whether `path` is a regular file with the suffix of a zip. */
bool bn_is_zip(const char *path);

/* The directory or zip that the pack is opened by. The caller frees it. */
char *bn_pack_dup_location(const BnPack *pack);

/* Returns the real path of `path` if it is outside the workspace's packs and not at or below one
 * of `allowed`, which may be NULL; otherwise NULL. The caller frees it. Exports and saved scenes
 * use it so that an untrusted reference or symlink cannot disclose a file. */
char *bn_resolve_external_path(BnWorkspace *workspace, const char *path,
                               const char *const *allowed);
