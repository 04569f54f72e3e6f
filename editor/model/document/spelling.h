/* Edit distance, and the suggestions that error messages make for misspelt names. */
#pragma once

/* A suggestion searches every id, so only this many unknown ids of a kind get one. */
#define BN_MAX_SUGGESTIONS 200
/* In bytes. Longer words are not compared, which bounds the cost of a comparison. */
#define BN_MAX_COMPARED_WORD_LENGTH 64

/* Returns the number of insertions, deletions, substitutions and transpositions of adjacent bytes
 * that turn `a` into `b`, ignoring ASCII case. Returns `max_distance` + 1 where more than
 * `max_distance` are needed, or where either word exceeds BN_MAX_COMPARED_WORD_LENGTH. */
int bn_compute_edit_distance(const char *a, const char *b, int max_distance);

/* Returns "; did you mean 'cannon'?" for the first of the NULL-terminated `candidates` with the
 * lowest edit distance to `word`, or "" where none is near. The caller frees the result. */
char *bn_suggest_spelling(const char *word, const char *const *candidates);
