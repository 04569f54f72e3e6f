/* Wraps the message dialog and the file chooser, since later GTK versions replace both. */
#pragma once

#include "model/document/problems.h"

#include <gtk/gtk.h>
#include <stdbool.h>

typedef struct {
    const char *heading;
    const char *body; /* Plain text, or NULL. */
    GtkWidget *extra; /* Shown under the body, or NULL. Valid until the callback returns. */
    /* The labels of the buttons after Cancel. Any may be NULL; if all are, there is only Close. */
    const char *destroy; /* A destructive action. */
    const char *other;
    const char *alternative;
    const char *accept; /* The default button. */
} BnQuestion;

typedef enum {
    BN_ANSWER_CANCEL,
    BN_ANSWER_DESTROY,
    BN_ANSWER_OTHER,
    BN_ANSWER_ALTERNATIVE,
    BN_ANSWER_ACCEPT
} BnAnswer;

typedef void (*BnAnswerFunc)(BnAnswer answer, GtkWidget *extra, gpointer data);

/* Calls `on_answer`, which may be NULL, exactly once. `parent` is any widget in the window. */
void bn_dialog_ask(gpointer parent, const BnQuestion *question, BnAnswerFunc on_answer,
                   gpointer data);
/* Enables or disables the `accept` button of the open dialog that shows `extra`. */
void bn_dialog_enable_accept(GtkWidget *extra, bool enabled);
/* Shows a dialog with plain text and a Close button. */
void bn_dialog_show_message(gpointer parent, const char *heading, const char *body);
/* Shows the first errors of `problems`, or its first warnings if it has no error. */
void bn_dialog_show_problems(gpointer parent, const char *heading, const BnProblems *problems);

typedef void (*BnTextEnteredFunc)(gpointer parent, const char *text, BnAnswer answer,
                                  const char *subject);

/* Shows `question` with an entry that initially contains `text`. Unless the user cancels, calls
 * `on_text` with `parent` and a copy of `subject`, which may be NULL. */
void bn_dialog_ask_text(gpointer parent, const BnQuestion *question, const char *text,
                        BnTextEnteredFunc on_text, const char *subject);

typedef struct {
    GtkFileChooserAction action;
    const char *title;
    const char *directory; /* The initial directory, or NULL. */
    const char *name;      /* The suggested file name for saving, or NULL. */
    const char *pattern;   /* Such as "*.png *.svg", or NULL. */
} BnFileQuestion;

typedef void (*BnFileChosenFunc)(const char *path, gpointer parent);

/* Shows a file chooser, and calls `on_file` with `parent` only if the user chooses a file. */
void bn_dialog_choose_file(gpointer parent, const BnFileQuestion *question,
                           BnFileChosenFunc on_file);
