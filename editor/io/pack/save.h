/* Saving documents, without losing what is on disk. */
#pragma once

#include "model/pack/workspace.h"

/* Whether the file on disk is no longer what the document was read from or last saved as. */
bool bn_has_changed_on_disk(BnDocument *document);

/* What happens to a deleted document's file where it cannot go to the trash. */
typedef enum { BN_DELETE_TO_TRASH_ONLY, BN_DELETE_PERMANENTLY } BnDeleteMode;

/* Saves those of `documents` that are modified, as one batch (io/storage/file-batch.h). After a
 * failure, exactly those whose files were not replaced stay modified. Two errors call for a
 * question: G_IO_ERROR_WRONG_ETAG, where `*conflict` receives the document whose file has changed
 * on disk, and G_IO_ERROR_NOT_SUPPORTED, where there is no trash. `conflict` may be NULL. */
bool bn_save_full(BnWorkspace *workspace, GPtrArray *documents, BnDeleteMode delete_mode,
                  BnDocument **conflict, GError **error);
/* Calls bn_save_full() with BN_DELETE_TO_TRASH_ONLY. Returns false, with `error` set, on
 * failure. */
bool bn_save_documents(BnWorkspace *workspace, GPtrArray *documents, GError **error);
/* Calls bn_save_documents() with every loaded document. */
bool bn_save_all(BnWorkspace *workspace, GError **error);

/* Whether saving the document would remove a file that has not merely been renamed. */
bool bn_save_would_delete(BnDocument *document);

/* Copies the file as it is on disk to a free name beside it, so that the document may be saved over
 * it. `*copy` receives that path, or NULL where the file is gone. */
bool bn_back_up_disk_version(BnDocument *document, char **copy, GError **error);

/* Sets the line numbers in the tree `top` to those in `bytes`, its serialisation. Does nothing
 * if `bytes` exceeds 4 MiB. */
void bn_renumber_lines(BnDocument *document, GBytes *bytes);
