#include "ui/tileset/tmx-form-source.h"

#include "io/pack/map-import.h"
#include "model/document/file-path.h"
#include "model/stats/catalogue.h"
#include "ui/common/reference-dialogs.h"

#include <glib/gi18n.h>

typedef struct {
    BnFormSource base;
    BnTmxSubject subject;
    GArray *tmx_rows; /* One BnTmxRow for each row of the form. */
} TmxSource;

static const BnTmxRow *get_tmx_row(const BnFormSource *source, guint index)
{
    return &g_array_index(((const TmxSource *)source)->tmx_rows, BnTmxRow, index);
}

/* Returns NULL once the subject has been removed from its document. */
static BnDocument *get_document(const BnFormSource *source)
{
    return bn_node_get_document(((const TmxSource *)source)->subject.nodes->pdata[0]);
}

static BnFormRowKind get_row_kind(const BnTmxRow *row)
{
    if (!row->value)
        return BN_ROW_CONTAINER;
    if (row->field.type == BN_FIELD_REFERENCE)
        return BN_ROW_CHOICE;
    /* Sizes and offsets have no slider, since an accidental drag would change a tileset's grid. */
    return g_str_equal(row->field.name, "opacity") || row->storage == BN_TMX_RULE
               ? BN_ROW_FIELD
               : BN_ROW_FIELD_NO_SLIDER;
}

static BnFormRowButton get_row_button(const BnTmxRow *row)
{
    if (!row->value)
        return row->own ? BN_ROW_BUTTON_REMOVE : BN_ROW_BUTTON_NONE;
    if (g_strcmp0(row->type, "file") == 0 || (row->child && g_str_equal(row->field.name, "source")))
        return BN_ROW_BUTTON_CHOOSE_FILE;
    if (row->storage == BN_TMX_CONTENT ||
        (row->storage >= BN_TMX_PROPERTY && row->field.type == BN_FIELD_TEXT))
        return BN_ROW_BUTTON_EDIT_LINES;
    return BN_ROW_BUTTON_NONE;
}

static void list_rows(BnFormSource *source, GArray *rows)
{
    for (guint i = 0; i < ((TmxSource *)source)->tmx_rows->len; i++) {
        const BnTmxRow *tmx_row = get_tmx_row(source, i);
        const BnFormRow row = {tmx_row->field, tmx_row->type, get_row_kind(tmx_row),
                               get_row_button(tmx_row)};
        g_array_append_val(rows, row);
    }
}

static BnFormValue get_value(BnFormSource *source, guint index)
{
    const BnTmxRow *row = get_tmx_row(source, index);
    return (BnFormValue){g_strdup(row->value), g_strdup(row->origin), row->own};
}

static char *set_value(BnFormSource *source, guint index, const char *text, GtkWidget *form)
{
    if (!get_document(source))
        return NULL;
    const BnTmxRow *row = get_tmx_row(source, index);
    BnHistory *history = bn_workspace_get_history(source->workspace);
    g_autofree char *label = bn_field_dup_undo_label(&row->field);
    g_autoptr(BnProblems) warnings = bn_problems_new();
    bn_history_begin(history, label);
    char *error_message =
        bn_tmx_row_set(source->workspace, &((TmxSource *)source)->subject, row, text, warnings);
    bn_history_end(history, !error_message);
    bn_dialog_report_resize(form, source->workspace, warnings);
    return error_message;
}

static char *dup_directory(BnFormSource *source)
{
    return g_path_get_dirname(bn_document_get_path(get_document(source)));
}

static char *import_file(BnFormSource *source, guint index, const char *path, GError **error)
{
    if (!get_document(source))
        return NULL;
    const char *document_path = bn_document_get_path(get_document(source));
    g_autofree char *target = get_tmx_row(source, index)->child
                                  ? bn_import_image(source->workspace, document_path, path, error)
                                  : g_strdup(path);
    return target ? bn_path_make_relative(document_path, target) : NULL;
}

static void clear_source(BnFormSource *source)
{
    TmxSource *self = (TmxSource *)source;
    g_array_unref(self->tmx_rows);
    g_ptr_array_unref(self->subject.nodes);
    g_clear_pointer(&self->subject.tiles, g_array_unref);
    for (size_t i = 0; i < G_N_ELEMENTS(self->subject.inherited); i++)
        g_clear_pointer(&self->subject.inherited[i], bn_node_unref);
}

static const BnFormSourceClass tmx_source_class = {
    .list_rows = list_rows,
    .get_value = get_value,
    .list_choices = bn_form_source_list_referable_ids,
    .set_value = set_value,
    .dup_directory = dup_directory,
    .import_file = import_file,
    .clear = clear_source,
};

static BnTmxSubject copy_subject(const BnTmxSubject *subject)
{
    BnTmxSubject copy = {.nodes = g_ptr_array_new_with_free_func((GDestroyNotify)bn_node_unref),
                         .tiles = subject->tiles ? g_array_copy(subject->tiles) : NULL};
    for (guint i = 0; i < subject->nodes->len; i++)
        g_ptr_array_add(copy.nodes, bn_node_ref(subject->nodes->pdata[i]));
    for (size_t i = 0; i < G_N_ELEMENTS(subject->inherited); i++)
        copy.inherited[i] = subject->inherited[i] ? bn_node_ref(subject->inherited[i]) : NULL;
    return copy;
}

BnFormSource *bn_tmx_form_source_new(BnWorkspace *workspace, const BnTmxSubject *subject)
{
    g_assert(subject->nodes->len > 0);
    TmxSource *self = bn_form_source_new(&tmx_source_class, sizeof *self, workspace);
    self->subject = copy_subject(subject);
    self->tmx_rows = bn_tmx_list_rows(&self->subject);
    return &self->base;
}

void bn_tmx_form_source_add_property(BnFormSource *source, const char *name, const char *type)
{
    g_assert(source->klass == &tmx_source_class);
    if (!get_document(source))
        return;
    BnHistory *history = bn_workspace_get_history(source->workspace);
    bn_history_begin(history, _("Add Property"));
    bn_tmx_add_property(source->workspace, &((TmxSource *)source)->subject, name, type);
    bn_history_commit(history);
}
