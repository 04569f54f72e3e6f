/* Assertions on the undo history of one document. `texts` holds the document's text at each history
 * position, starting with the original; its strings last until the test ends. */
#pragma once

#include "model/pack/workspace.h"

/* Asserts that no step is open, and that since the last call either one step was added, whose text
 * this appends to `texts`, or the text is unchanged. A `cancelled` gesture must add no step. */
void assert_at_most_one_step(BnWorkspace *workspace, const char *relative_path, GPtrArray *texts,
                             bool cancelled);
/* Undoes and then redoes every step, and asserts the text at each position. */
void assert_undo_restores_texts(BnWorkspace *workspace, const char *relative_path,
                                const GPtrArray *texts);
