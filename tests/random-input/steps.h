/* The random steps of user input. */
#pragma once

#include "support/window.h"

typedef struct {
    BnWindow *window;
    GRand *random;
    GString *log; /* A line for each step so far. */
} Fixture;

/* The number of files that open_file() takes, which include one of each kind of editor. */
extern const int file_count;
void open_file(Fixture *fixture, int file_index);

/* Runs one step, and closes the dialogs and popovers that it opens. */
void run_random_step(Fixture *fixture);
