#include "model/document/history.h"

#include "model/document/number.h"

#include <string.h>

/* One edit. It stores the value that is currently not in the document. */
typedef struct {
    BnChangeKind kind;
    BnDocument *document;
    BnRevision revision;
    BnNode *node;
    union {
        struct {
            BnAttribute attribute;
            int index;
        };
        struct {
            BnNode *parent;
            BnNode *before;
        };
        BnGrid *patch;
    };
} Edit;

typedef struct {
    char *label;
    GArray *edits;
    int64_t transition_time; /* The monotonic time of its last commit, undo or redo. */
} Step;

struct _BnHistory {
    GObject parent_instance;
    GPtrArray *steps;
    int position;
    Step *open_step;
    GArray *pair_starts;          /* For each open pair, the edit count at its begin. */
    GHashTable *edited_documents; /* The set for the next BnChangeSet; holds references. */
    bool has_preview;             /* Whether the open step has emitted BN_PHASE_PREVIEW. */
    int lock_count;
};

G_DEFINE_FINAL_TYPE(BnHistory, bn_history, G_TYPE_OBJECT)

static guint changed_signal;

static void edit_clear(gpointer data)
{
    Edit *edit = data;
    if (edit->kind == BN_CHANGE_ATTRIBUTE)
        g_free(edit->attribute.value);
    else if (edit->kind == BN_CHANGE_CELLS)
        bn_grid_free(edit->patch);
    else
        bn_node_unref(edit->parent);
    bn_node_unref(edit->node);
    g_clear_object(&edit->document);
}

static void step_free(gpointer data)
{
    Step *step = data;
    g_array_unref(step->edits);
    g_free(step->label);
    g_free(step);
}

static void swap_edit(BnHistory *self, Edit *edit)
{
    BnChange change = {.kind = edit->kind, .node = edit->node};
    switch (edit->kind) {
    case BN_CHANGE_ATTRIBUTE:
        change.attribute = edit->attribute.name;
        bn_node_swap_attribute(edit->node, &edit->attribute, &edit->index);
        break;
    case BN_CHANGE_CELLS:
        change.area = bn_grid_swap(edit->node->cells, edit->patch);
        break;
    case BN_CHANGE_CHILDREN:
        change.node = edit->parent;
        if (edit->node->parent)
            bn_node_remove(edit->node);
        else
            bn_node_insert(edit->parent, edit->before, bn_node_ref(edit->node));
        break;
    }
    if (!edit->document)
        return;
    g_hash_table_add(self->edited_documents, g_object_ref(edit->document));
    bn_document_record_change(edit->document, &change, &edit->revision);
}

static void revert_edits(BnHistory *self, Step *step, guint first_index)
{
    for (guint i = step->edits->len; i > first_index; i--)
        swap_edit(self, &g_array_index(step->edits, Edit, i - 1));
}

static void apply_edit(BnHistory *self, Edit edit)
{
    g_assert(self->open_step);
    g_assert(!bn_history_is_locked(self));
    const bool is_child_edit = edit.kind == BN_CHANGE_CHILDREN;
    BnDocument *document =
        bn_node_get_document(is_child_edit ? bn_node_ref(edit.parent) : edit.node);
    edit.document = document ? g_object_ref(document) : NULL;
    bn_node_ref(edit.node);
    swap_edit(self, &edit);
    g_array_append_val(self->open_step->edits, edit);
}

static void bn_history_finalize(GObject *object)
{
    BnHistory *self = BN_HISTORY(object);
    g_clear_pointer(&self->open_step, step_free);
    g_ptr_array_unref(self->steps);
    g_array_unref(self->pair_starts);
    g_hash_table_unref(self->edited_documents);
    G_OBJECT_CLASS(bn_history_parent_class)->finalize(object);
}

static void bn_history_class_init(BnHistoryClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = bn_history_finalize;
    changed_signal = g_signal_new("changed", BN_TYPE_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void bn_history_init(BnHistory *self)
{
    self->steps = g_ptr_array_new_with_free_func(step_free);
    self->pair_starts = g_array_new(FALSE, FALSE, sizeof(guint));
    self->edited_documents = g_hash_table_new_full(NULL, NULL, g_object_unref, NULL);
}

BnHistory *bn_history_new(void)
{
    return g_object_new(BN_TYPE_HISTORY, NULL);
}

void bn_history_begin(BnHistory *self, const char *label)
{
    g_assert(!bn_history_is_locked(self));
    if (!self->open_step) {
        self->open_step = g_new(Step, 1);
        self->open_step->label = g_strdup(label);
        self->open_step->edits = g_array_new(FALSE, FALSE, sizeof(Edit));
        g_array_set_clear_func(self->open_step->edits, edit_clear);
    }
    g_array_append_val(self->pair_starts, self->open_step->edits->len);
}

/* Emits "changed" with the edited documents, and resets that set unless the step is still open. */
static void emit_changed(BnHistory *self, BnChangePhase phase)
{
    BnChangeSet changes = {.phase = phase};
    g_autoptr(GHashTable) documents = g_hash_table_ref(self->edited_documents);
    g_autofree gpointer *array = g_hash_table_get_keys_as_array(documents, &changes.document_count);
    changes.documents = (BnDocument **)array;
    self->has_preview = self->open_step != NULL;
    if (!self->open_step) {
        self->edited_documents = g_hash_table_new_similar(documents);
        g_hash_table_unref(documents);
    }
    g_signal_emit(self, changed_signal, 0, &changes);
}

/* Ends the innermost pair. If that is the outermost, closes the step and emits `phase`; a step
 * without edits emits only if `always_emit` is set or a preview has to be withdrawn. */
static void end_pair(BnHistory *self, BnChangePhase phase, bool always_emit)
{
    g_return_if_fail(self->open_step);
    g_array_set_size(self->pair_starts, self->pair_starts->len - 1);
    if (self->pair_starts->len > 0)
        return;
    Step *step = g_steal_pointer(&self->open_step);
    if (step->edits->len > 0) {
        step->transition_time = g_get_monotonic_time();
        g_ptr_array_set_size(self->steps, self->position++);
        g_ptr_array_add(self->steps, step);
        emit_changed(self, phase);
        return;
    }
    step_free(step);
    if (always_emit || self->has_preview)
        emit_changed(self, always_emit ? phase : BN_PHASE_ROLLBACK);
    else
        g_hash_table_remove_all(self->edited_documents);
}

void bn_history_commit(BnHistory *self)
{
    end_pair(self, BN_PHASE_COMMIT, false);
}

void bn_history_commit_reload(BnHistory *self)
{
    end_pair(self, BN_PHASE_RELOAD, true);
}

void bn_history_rollback(BnHistory *self)
{
    g_return_if_fail(self->open_step);
    const guint first_index = g_array_index(self->pair_starts, guint, self->pair_starts->len - 1);
    const bool has_edits = self->open_step->edits->len > first_index;
    revert_edits(self, self->open_step, first_index);
    g_array_set_size(self->open_step->edits, first_index);
    end_pair(self, BN_PHASE_ROLLBACK, has_edits);
}

void bn_history_end(BnHistory *self, bool should_commit)
{
    if (should_commit)
        bn_history_commit(self);
    else
        bn_history_rollback(self);
}

void bn_history_flush(BnHistory *self)
{
    g_return_if_fail(self->open_step);
    emit_changed(self, BN_PHASE_PREVIEW);
}

bool bn_history_is_open(BnHistory *self)
{
    return self->open_step != NULL;
}

void bn_history_lock(BnHistory *self)
{
    self->lock_count++;
}

void bn_history_unlock(BnHistory *self)
{
    g_assert(self->lock_count > 0);
    self->lock_count--;
}

bool bn_history_is_locked(BnHistory *self)
{
    return self->lock_count > 0;
}

void bn_edit_set(BnHistory *self, BnNode *node, const char *name, const char *value)
{
    if (g_strcmp0(bn_node_get(node, name), value) == 0)
        return;
    /* Where attributes have a line each, a new one goes above the last, whose line ends the tag:
     * no other line then changes. */
    int index = node->attribute_count;
    const char *gap = index > 0 ? node->attributes[index - 1].gap : NULL;
    if (gap && strchr(gap, '\n'))
        index--;
    apply_edit(self, (Edit){.kind = BN_CHANGE_ATTRIBUTE,
                            .node = node,
                            .attribute = {g_intern_string(name), g_strdup(value), gap, false},
                            .index = index});
}

BnNode *bn_edit_insert(BnHistory *self, BnNode *parent, BnNode *before, BnNode *node)
{
    apply_edit(
        self, (Edit){.kind = BN_CHANGE_CHILDREN, .node = node, .parent = parent, .before = before});
    bn_node_unref(node);
    return node;
}

void bn_edit_remove(BnHistory *self, BnNode *node)
{
    apply_edit(self, (Edit){.kind = BN_CHANGE_CHILDREN,
                            .node = node,
                            .parent = node->parent,
                            .before = node->next});
}

void bn_edit_patch_cells(BnHistory *self, BnNode *node, BnGrid *patch)
{
    apply_edit(self, (Edit){.kind = BN_CHANGE_CELLS, .node = node, .patch = patch});
}

void bn_edit_set_number(BnHistory *self, BnNode *node, const char *name, double value)
{
    bn_edit_set(self, node, name, bn_number_format(value).text);
}

void bn_edit_move(BnHistory *self, BnNode *node, BnNode *parent, BnNode *before)
{
    if (node == before || (node->parent == parent && node->next == before))
        return;
    bn_edit_remove(self, bn_node_ref(node));
    bn_edit_insert(self, parent, before, node);
}

static void remove_children(BnHistory *self, BnNode *node)
{
    while (node->last)
        bn_edit_remove(self, node->last);
}

void bn_edit_set_text(BnHistory *self, BnNode *node, const char *text)
{
    remove_children(self, node);
    if (text)
        bn_edit_insert(self, node, NULL, bn_node_new(BN_NODE_TEXT, text));
}

void bn_edit_replace_document(BnHistory *self, BnDocument *document, BnNode *top)
{
    remove_children(self, bn_document_get_top(document));
    for (int i = 0; top && i < top->attribute_count; i++)
        bn_edit_set(self, bn_document_get_top(document), top->attributes[i].name,
                    top->attributes[i].value);
    while (top && top->first) {
        BnNode *child = bn_node_ref(top->first);
        bn_node_remove(child);
        bn_edit_insert(self, bn_document_get_top(document), NULL, child);
    }
    g_clear_pointer(&top, bn_node_unref);
}

int bn_history_get_step_count(BnHistory *self)
{
    return (int)self->steps->len;
}

int bn_history_get_position(BnHistory *self)
{
    return self->position;
}

const char *bn_history_get_label(BnHistory *self, int step)
{
    g_assert(step >= 0 && step < bn_history_get_step_count(self));
    return ((Step *)self->steps->pdata[step])->label;
}

BnDocument *bn_history_get_document(BnHistory *self, int step)
{
    g_assert(step >= 0 && step < bn_history_get_step_count(self));
    return g_array_index(((Step *)self->steps->pdata[step])->edits, Edit, 0).document;
}

static bool is_unsaved(const Step *step, BnDocument *document)
{
    return document && bn_document_is_modified(document) &&
           step->transition_time >= bn_document_get_save_time(document);
}

static bool has_unsaved_document(const Step *step, GHashTable *documents)
{
    for (guint i = 0; i < step->edits->len; i++) {
        BnDocument *document = g_array_index(step->edits, Edit, i).document;
        if (is_unsaved(step, document) && g_hash_table_contains(documents, document))
            return true;
    }
    return false;
}

/* Adds each unsaved document of `step` that is not yet in `linked` to `linked` and `documents`. */
static void add_unsaved_documents(const Step *step, GHashTable *linked, GPtrArray *documents)
{
    for (guint i = 0; i < step->edits->len; i++) {
        BnDocument *document = g_array_index(step->edits, Edit, i).document;
        if (is_unsaved(step, document) && g_hash_table_add(linked, document))
            g_ptr_array_add(documents, document);
    }
}

void bn_history_add_linked(BnHistory *self, GPtrArray *documents)
{
    g_autoptr(GHashTable) linked = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < documents->len; i++)
        g_hash_table_add(linked, documents->pdata[i]);
    for (guint previous_count = 0; previous_count < g_hash_table_size(linked);) {
        previous_count = g_hash_table_size(linked);
        for (guint i = 0; i < self->steps->len; i++) {
            if (has_unsaved_document(self->steps->pdata[i], linked))
                add_unsaved_documents(self->steps->pdata[i], linked, documents);
        }
    }
}

void bn_history_seek(BnHistory *self, int position)
{
    g_assert(!bn_history_is_locked(self));
    if (self->open_step || position == self->position || position < 0 ||
        position > bn_history_get_step_count(self))
        return;
    for (int i = MIN(position, self->position); i < MAX(position, self->position); i++)
        ((Step *)self->steps->pdata[i])->transition_time = g_get_monotonic_time();
    const BnChangePhase phase = position < self->position ? BN_PHASE_UNDO : BN_PHASE_REDO;
    while (self->position > position)
        revert_edits(self, self->steps->pdata[--self->position], 0);
    while (self->position < position) {
        Step *step = self->steps->pdata[self->position++];
        for (guint i = 0; i < step->edits->len; i++)
            swap_edit(self, &g_array_index(step->edits, Edit, i));
    }
    emit_changed(self, phase);
}

void bn_history_undo(BnHistory *self)
{
    bn_history_seek(self, self->position - 1);
}

void bn_history_redo(BnHistory *self)
{
    bn_history_seek(self, self->position + 1);
}
