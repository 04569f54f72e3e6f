/* The dialogs that list the references which an edit breaks or cannot update. */
#pragma once

#include "model/pack/workspace.h"
#include "ui/widgets/dialogs.h"

/* Lists the warnings of bn_map_resize(), if there are any. */
void bn_dialog_report_resize(gpointer parent, BnWorkspace *workspace, const BnProblems *warnings);

/* Lists `references`, the BnReference array that a deletion would break, and asks whether to delete
 * anyway. Calls `on_answer` exactly once, with BN_ANSWER_DESTROY to delete: at once, and without a
 * dialog, where the array is empty. */
void bn_dialog_confirm_delete(gpointer parent, BnWorkspace *workspace, const GArray *references,
                              BnAnswerFunc on_answer, gpointer data);
