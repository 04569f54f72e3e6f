/* Formats and prints problems with paths relative to the working directory. */
#pragma once

#include "model/document/problems.h"

/* Returns "file:line: error: message". The caller frees the result. */
char *bn_problem_format(const BnProblem *problem);
/* Writes one such line for each problem to standard error. */
void bn_problems_print(const BnProblems *problems);
