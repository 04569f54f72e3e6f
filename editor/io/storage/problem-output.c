#include "io/storage/problem-output.h"

#include <stdio.h>

char *bn_problem_format(const BnProblem *problem)
{
    g_autofree char *directory = g_get_current_dir();
    return bn_problem_format_relative(problem, directory);
}

void bn_problems_print(const BnProblems *problems)
{
    for (int i = 0; i < bn_problems_get_count(problems); i++) {
        g_autofree char *line = bn_problem_format(bn_problems_get(problems, i));
        fprintf(stderr, "%s\n", line);
    }
}
