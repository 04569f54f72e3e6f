/* The interface between a BnForm and the data that it edits. An implementation has a BnFormSource
 * as the first member of its struct, and is allocated with bn_form_source_new(). */
#pragma once

#include "ballonet/field.h"
#include "model/pack/workspace.h"

#include <gtk/gtk.h>

typedef enum {
    BN_ROW_FIELD,           /* The default control of the field's type. */
    BN_ROW_FIELD_NO_SLIDER, /* As BN_ROW_FIELD, but a number can only be typed. */
    BN_ROW_CHOICE,          /* A drop-down of the result of list_choices(). */
    BN_ROW_HEADING,         /* Only the field's label, as a section heading. */
    BN_ROW_CONTAINER,       /* Only the field's untranslated label, for a value with members. */
} BnFormRowKind;

typedef enum {
    BN_ROW_BUTTON_NONE,
    BN_ROW_BUTTON_CHOOSE_IMAGE,
    BN_ROW_BUTTON_CHOOSE_FILE,
    BN_ROW_BUTTON_EDIT_LINES,
    BN_ROW_BUTTON_REMOVE,
} BnFormRowButton;

/* The form reuses a row's widget while `key`, `kind`, `button` and the pointers to the field's
 * label and help stay equal. */
typedef struct {
    BnField field;   /* Its strings must be static or interned. */
    const void *key; /* Chosen by the source. */
    BnFormRowKind kind;
    BnFormRowButton button;
} BnFormRow;

/* The receiver frees both strings. */
typedef struct {
    char *text;
    char *origin;     /* Describes where an inherited value comes from, or is NULL. */
    bool is_explicit; /* The value is neither inherited nor the default, so it can be reset. */
} BnFormValue;

typedef struct BnFormSource BnFormSource;

/* `index` is always an index into the source's `rows`. */
typedef struct {
    /* Appends a BnFormRow to `rows` for each row to show. Called once. */
    void (*list_rows)(BnFormSource *source, GArray *rows);
    /* Returns the value of a row that has a control. */
    BnFormValue (*get_value)(BnFormSource *source, guint index);
    /* Returns the values that a BN_ROW_CHOICE row offers. The caller frees them. */
    GStrv (*list_choices)(BnFormSource *source, guint index);
    /* Sets the value as one undo step, or resets it if `text` is NULL. Returns NULL, or an error
     * message that the caller frees. `form` is the parent for any dialog. */
    char *(*set_value)(BnFormSource *source, guint index, const char *text, GtkWidget *form);
    /* For rows with a file button: returns the directory in which the chooser starts. The caller
     * frees it. */
    char *(*dup_directory)(BnFormSource *source);
    /* For rows with a file button: returns the value that refers to the file at `path`, after
     * copying it into the pack if necessary, or NULL with `error` set. The caller frees it. */
    char *(*import_file)(BnFormSource *source, guint index, const char *path, GError **error);
    /* Frees the implementation's own members. */
    void (*clear)(BnFormSource *source);
} BnFormSourceClass;

struct BnFormSource {
    const BnFormSourceClass *klass;
    BnWorkspace *workspace;
    GArray *rows; /* BnFormRow. Filled by bn_form_set_source(). */
};

/* Returns a zero-filled source of `size` bytes with one reference. It references `workspace`. */
gpointer bn_form_source_new(const BnFormSourceClass *klass, size_t size, BnWorkspace *workspace);
BnFormSource *bn_form_source_ref(BnFormSource *source);
void bn_form_source_unref(BnFormSource *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BnFormSource, bn_form_source_unref)

/* Returns the row at `index`, which `source` owns. */
const BnFormRow *bn_form_source_get_row(const BnFormSource *source, guint index);
/* Implements list_choices() for a row whose field refers to a record, a ship or a map. */
GStrv bn_form_source_list_referable_ids(BnFormSource *source, guint index);
