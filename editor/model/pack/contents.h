/* The ships, maps and scenes of a workspace's packs, by id. An id is a file's path below its
 * directory, without the suffix: "ships/kestrel.xml" is the ship "kestrel". */
#pragma once

#include "model/pack/workspace.h"

/* The scene that a pack opens with, where it has no other. */
#define BN_REFERENCE_SCENE "skirmish"

/* Returns the kind that the directory and suffix of `path` imply; BN_DOCUMENT_UNKNOWN for any other
 * file, including a manifest. */
BnDocumentKind bn_content_classify_path(BnWorkspace *workspace, const char *path);

/* The pack that was opened, on top of its dependencies. */
const BnPack *bn_workspace_get_own_pack(BnWorkspace *workspace);

/* The workspace's document with the id, from the last pack that has it. NULL where there is none,
 * or with an error where its file is broken. */
BnDocument *bn_content_find_document(BnWorkspace *workspace, BnDocumentKind kind, const char *id,
                                     BnProblems *problems);

/* Whether `name`, the `map` attribute of `scene`, is a path and not an id. It may be NULL. */
bool bn_scene_map_is_path(const BnNode *scene, const char *name);

/* Returns whether `scene` is a saved scene that was opened as its own pack. */
bool bn_scene_uses_embedded_data(BnWorkspace *workspace, BnDocument *scene);
/* Returns the static name of the icon for the file at `path`. */
const char *bn_file_get_icon_name(BnWorkspace *workspace, const char *path);

/* The caller frees what these return. */

/* The paths of all the documents of a pack: pack.xml, and then each before those that use it. */
GPtrArray *bn_content_list_files(BnWorkspace *workspace, const BnPack *pack);
/* Returns the paths of the documents of `kind` in `pack`, in any format, in byte order. */
GPtrArray *bn_content_list_paths(BnWorkspace *workspace, const BnPack *pack, BnDocumentKind kind);
/* Each id that any pack has, in byte order. */
GStrv bn_content_list_ids(BnWorkspace *workspace, BnDocumentKind kind);
/* The path of the file in the last pack that has the id, or NULL. */
char *bn_content_find(BnWorkspace *workspace, BnDocumentKind kind, const char *id);
/* The path that the id has, or would have, in the workspace's own pack. */
char *bn_content_build_path(BnWorkspace *workspace, BnDocumentKind kind, const char *id);
/* Returns that path with the suffix of `format`, which must be able to store `kind`. */
char *bn_content_build_path_in_format(BnWorkspace *workspace, BnDocumentKind kind, const char *id,
                                      BnFileFormat format);
/* Returns the pack-relative path of the document `id` in `format`: "ships/kestrel.xml". */
char *bn_content_build_relative_path(BnDocumentKind kind, const char *id, BnFileFormat format);
/* Returns the display name of a file: its `name` attribute for a titled kind, or else its id. */
char *bn_file_dup_title(BnWorkspace *workspace, const char *path);
/* The id of the file at `path`; for one outside the content's directory, its bare name. */
char *bn_content_dup_id(BnWorkspace *workspace, BnDocumentKind kind, const char *path);
/* `path` for messages: relative to its pack, after the pack's id where that is a dependency. */
char *bn_content_get_display_path(BnWorkspace *workspace, const char *path);
/* The path of the map that a <scene> names. NULL, with an error, where there is none. */
char *bn_scene_resolve_map_path(BnWorkspace *workspace, const BnNode *scene, BnProblems *problems);
