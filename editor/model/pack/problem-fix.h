/* One-click fixes for problems. A check attaches one with bn_problems_add_with_fix(). */
#pragma once

#include "model/pack/workspace.h"

struct BnProblemFix {
    const char *label; /* Of the button and the undo step, marked with N_(). */
    /* Edits in the open step. `node` is in a document, which may have changed since the check.
     * Returns NULL, or an error message that the caller frees. */
    char *(*apply)(BnWorkspace *workspace, BnNode *node);
};

/* Applies `problem->fix` as one undo step. On failure it changes nothing and returns an error
 * message, which the caller frees. */
char *bn_problem_apply_fix(const BnProblem *problem, BnWorkspace *workspace);
