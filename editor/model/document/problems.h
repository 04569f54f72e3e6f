/* A list of diagnostics, each with a file and line. Readers and checks add all that they find. A
 * function that takes a list accepts NULL, and then reports nothing. */
#pragma once

#include "model/document/node.h"

/* Further problems are only counted, and one note reports that they are omitted. */
#define BN_MAX_PROBLEMS 10000

typedef enum { BN_WARNING, BN_ERROR } BnSeverity;

/* An edit that resolves a problem with one click: see model/pack/problem-fix.h. */
typedef struct BnProblemFix BnProblemFix;

typedef struct {
    BnSeverity severity;
    char *path;
    int line;     /* 0 if it concerns the whole file. */
    BnNode *node; /* The cause, if it is in a document. */
    const char *attribute;
    char *message;
    const BnProblemFix *fix; /* NULL if there is none. */
} BnProblem;

typedef struct BnProblems BnProblems;

/* Returns a new, empty list. */
BnProblems *bn_problems_new(void);
void bn_problems_free(BnProblems *problems);

/* Adds a problem at `attribute`, which may be NULL, of `node`. The message states the error and how
 * to fix it. A duplicate is dropped. */
void bn_problems_add(BnProblems *problems, BnSeverity severity, const BnNode *node,
                     const char *attribute, const char *format, ...) G_GNUC_PRINTF(5, 6);
/* Like bn_problems_add(), with a `fix` that must be static and receives `node`. */
void bn_problems_add_with_fix(BnProblems *problems, BnSeverity severity, const BnProblemFix *fix,
                              const BnNode *node, const char *attribute, const char *format, ...)
    G_GNUC_PRINTF(6, 7);
/* Adds a problem at `line` of the file `path`; line 0 is the whole file. */
void bn_problems_add_at(BnProblems *problems, BnSeverity severity, const char *path, int line,
                        const char *format, ...) G_GNUC_PRINTF(5, 6);
/* Adds a copy of each problem in `others`. */
void bn_problems_add_all(BnProblems *problems, const BnProblems *others);

/* Returns the number of listed problems. */
int bn_problems_get_count(const BnProblems *problems);
/* Returns the number of errors, including omitted ones. */
int bn_problems_get_error_count(const BnProblems *problems);
/* Returns the number of warnings, including omitted ones. */
int bn_problems_get_warning_count(const BnProblems *problems);
/* Returns the problem at `index`, owned by the list. `problems` must not be NULL. */
const BnProblem *bn_problems_get(const BnProblems *problems, int index);
/* Returns the first error, owned by the list, or NULL. */
const BnProblem *bn_problems_get_first_error(const BnProblems *problems);

/* Returns "file:line: error: message". The file is relative to `directory` if that is not NULL and
 * contains it. The caller frees the result. */
char *bn_problem_format_relative(const BnProblem *problem, const char *directory);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnProblems, bn_problems_free)
