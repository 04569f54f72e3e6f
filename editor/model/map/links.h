/* Resolves and opens the files that maps, tilesets and templates link to. */
#pragma once

#include "model/pack/workspace.h"

/* Returns the root element of the file at `path`, which the workspace owns, or NULL where that is
 * missing or not of `kind`. */
BnNode *bn_map_open_root(BnWorkspace *workspace, const char *path, BnDocumentKind kind);

/* Reports why the file that `attribute` of `node` names cannot be used. */
void bn_map_report_unusable_file(BnWorkspace *workspace, const BnNode *node, const char *attribute,
                                 BnProblems *problems);

/* Returns the absolute path that `attribute` of `node`, which is in a document, names; NULL for
 * none. The name of Tiled's built-in tileset is returned unchanged. The caller frees the result. */
char *bn_map_resolve_reference(const BnNode *node, const char *attribute);
