/* The errors and warnings of the pack and the open files, checked incrementally after each edit.
 * Signals: "checked" (), when the list has been updated, and "reveal-problem" (const BnProblem
 * *). */
#pragma once

#include "model/pack/workspace.h"

#include <adwaita.h>

#define BN_TYPE_PROBLEMS_LIST (bn_problems_list_get_type())
G_DECLARE_FINAL_TYPE(BnProblemsList, bn_problems_list, BN, PROBLEMS_LIST, AdwBin)

/* Returns a floating list that follows `workspace`. */
GtkWidget *bn_problems_list_new(BnWorkspace *workspace);
/* Returns the listed problems, which are valid until the next "checked" signal. */
const BnProblems *bn_problems_list_get_problems(BnProblemsList *self);
