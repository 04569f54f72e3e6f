/* Functions shared by the window's saving, closing, conflict and draft code. */
#pragma once

#include "ui/app/window-private.h"

#define BN_MAX_LISTED_FILES 8

typedef void (*BnWindowFinished)(BnWindow *self, bool succeeded, gpointer data);

/* window-saving.c */
/* Returns the first BN_MAX_LISTED_FILES base names of `paths`, comma-separated. The caller frees
 * it. */
char *bn_format_file_list(const GPtrArray *paths);
/* Applies the pending XML text of `only`, or of every tab for NULL. Where some is not well formed,
 * shows it and returns false. */
bool bn_window_apply_pending_text(BnWindow *self, BnTab *only);
/* Saves `documents`, asking what must be asked, and calls `finished` exactly once. */
void bn_window_save_documents(BnWindow *self, GPtrArray *documents, BnWindowFinished finished,
                              gpointer data);
/* Asks whether the deleted ones among `documents` may bypass the trash: BN_ANSWER_DESTROY. */
void bn_window_ask_to_delete_permanently(BnWindow *self, const GPtrArray *documents,
                                         BnAnswerFunc answered, gpointer data);
/* Shows `error` in a dialog. */
void bn_window_report_save_error(BnWindow *self, const GError *error);

/* window-save-as.c */
/* Adds the actions that save elsewhere, and the banner for a moved or deleted pack. */
void bn_window_track_pack(BnWindow *self);
/* Says why the own pack cannot be written, and offers other destinations for the edits. */
void bn_window_ask_for_destination(BnWindow *self);

/* Starts reloading files that change on disk, and asking about conflicts. */
void bn_window_watch_files(BnWindow *self);
/* Asks which version of a file that has changed on disk to keep. `finished` may be NULL. */
void bn_window_resolve_conflict(BnWindow *self, BnDocument *document, BnWindowFinished finished,
                                gpointer data);

/* window-drafts.c */
/* Starts keeping drafts, and offers back any that a crash left. */
void bn_window_start_drafts(BnWindow *self);
