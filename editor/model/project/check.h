/* Validation of documents, files and packs. Each function adds all that it finds to `problems`. */
#pragma once

#include "model/pack/workspace.h"

/* bn_check_NAME_document() adds the problems that are specific to one kind of document. */
typedef void BnCheckFunction(BnWorkspace *workspace, BnDocument *document, BnProblems *problems);
#define BN_DECLARE_CHECK(kind, name, ...) BnCheckFunction bn_check_##name##_document;
BN_DOCUMENT_KINDS(BN_DECLARE_CHECK)
#undef BN_DECLARE_CHECK

/* Checks a document of any kind, and the files that it refers to. */
void bn_check_document(BnWorkspace *workspace, BnDocument *document, BnProblems *problems);

/* Checks the file at `path`, and that its kind matches its directory. */
void bn_check_file(BnWorkspace *workspace, const char *path, BnProblems *problems);
/* Checks each file of the workspace's own pack. */
void bn_check_pack(BnWorkspace *workspace, BnProblems *problems);
