/* The manifest, pack.xml: a pack's identity and dependencies. */
#pragma once

#include "model/pack/workspace.h"

/* Returns the pack's id as an interned string, or "" if its manifest cannot be parsed. */
const char *bn_pack_get_id(const BnPack *pack);
/* Returns the pack that the <depends> element `depends` names, or NULL. */
const BnPack *bn_dependency_find_pack(BnWorkspace *workspace, const BnNode *depends);
/* Returns whether `pack` depends on `other`, directly or transitively. */
bool bn_pack_depends_on(BnWorkspace *workspace, const BnPack *pack, const BnPack *other);
/* Whether `pack` has a file at the pack-relative path `relative`. */
bool bn_pack_has_file(BnWorkspace *workspace, const BnPack *pack, const char *relative);
/* Returns the last dependency of `pack` that has the file `relative`, or NULL. */
const BnPack *bn_pack_find_overridden_dependency(BnWorkspace *workspace, const BnPack *pack,
                                                 const char *relative);

/* Validates the <pack> element `root` without its dependencies. Returns false on an error. */
bool bn_manifest_check(const BnNode *root, BnProblems *problems);
/* Returns whether the dotted version `a` is lower than `b`. */
bool bn_version_is_older(const char *a, const char *b);
/* Returns whether the version of the <pack> `manifest` is in the range of `depends`. */
bool bn_dependency_accepts(const BnNode *depends, const BnNode *manifest);
/* Reports an error if `found`, the pack that `depends` resolved to, is NULL or out of range. */
void bn_dependency_check(const BnNode *depends, const BnPack *found, BnProblems *problems);
