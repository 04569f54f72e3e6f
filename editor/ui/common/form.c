#include "ui/common/form.h"

#include "model/schema/field-text.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/field-row.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

struct _BnForm {
    GtkBox parent_instance;
    BnWorkspace *workspace;
    BnFormSource *source;  /* NULL while the form is hidden. */
    GArray *rows;          /* BnFormRow, of the latest source. */
    GPtrArray *widgets;    /* One for each of `rows`. */
    GtkWidget *dialog_row; /* Weak. The row widget that the latest dialog edits. */
};

G_DEFINE_FINAL_TYPE(BnForm, bn_form, GTK_TYPE_BOX)

static const BnFormRow *get_row(const BnForm *self, guint index)
{
    return &g_array_index(self->rows, BnFormRow, index);
}

/* Finds the row that is or contains `widget`. Returns false if the form no longer shows it: an
 * entry commits its text as it is removed, and a dialog can outlive its row. */
static bool find_row_index(const BnForm *self, GtkWidget *widget, guint *index)
{
    while (widget && !g_ptr_array_find(self->widgets, widget, index))
        widget = gtk_widget_get_parent(widget);
    return widget && self->source;
}

static void update_values(BnForm *self)
{
    for (guint i = 0; self->source && i < self->rows->len; i++) {
        if (!BN_IS_FIELD_ROW(self->widgets->pdata[i]))
            continue;
        if (get_row(self, i)->kind == BN_ROW_CHOICE) {
            g_auto(GStrv) choices = self->source->klass->list_choices(self->source, i);
            bn_field_row_set_choices(self->widgets->pdata[i], (const char *const *)choices);
        }
        const BnFormValue value = self->source->klass->get_value(self->source, i);
        bn_field_row_show(self->widgets->pdata[i], value.text, value.is_explicit, value.origin);
        g_free(value.text);
        g_free(value.origin);
    }
}

static void set_row_value(BnForm *self, GtkWidget *widget, const char *text)
{
    guint index;
    if (!find_row_index(self, widget, &index))
        return;
    /* The edit refreshes the form, which replaces the source. */
    g_autoptr(BnFormSource) source = bn_form_source_ref(self->source);
    g_autofree char *error_message =
        source->klass->set_value(source, index, text, GTK_WIDGET(self));
    bn_show_error_toast(self, error_message);
    BnHistory *history = bn_workspace_get_history(self->workspace);
    if (bn_history_is_open(history))
        bn_history_flush(history);
    else
        update_values(self);
}

static void on_row_edited(GtkWidget *widget, const char *text, BnForm *self)
{
    /* A refresh that moves the focus out of an entry is no request to commit its text. */
    if (bn_history_is_locked(bn_workspace_get_history(self->workspace)))
        return;
    /* The edit may remove this row. */
    g_autoptr(GtkWidget) retained = g_object_ref(widget);
    set_row_value(self, retained, text);
}

/* Makes the edits of one slider drag a single undo step. */
static void on_row_dragging(BnFieldRow *row, gboolean is_dragging, BnHistory *history)
{
    g_autofree char *label = bn_field_dup_undo_label(bn_field_row_get_field(row));
    if (is_dragging)
        bn_history_begin(history, label);
    else
        bn_history_commit(history);
}

static void on_remove_clicked(GtkWidget *button, BnForm *self)
{
    on_row_edited(button, NULL, self);
}

static void on_file_chosen(const char *path, gpointer data)
{
    BnForm *self = data;
    guint index;
    if (!find_row_index(self, self->dialog_row, &index))
        return;
    g_autoptr(BnFormSource) source = bn_form_source_ref(self->source);
    g_autoptr(GError) error = NULL;
    g_autofree char *value = source->klass->import_file(source, index, path, &error);
    if (error)
        bn_show_error_toast(self, error->message);
    else if (value)
        set_row_value(self, self->dialog_row, value);
}

static void on_choose_file_clicked(GtkWidget *button, BnForm *self)
{
    guint index;
    if (!find_row_index(self, button, &index))
        return;
    g_set_weak_pointer(&self->dialog_row, self->widgets->pdata[index]);
    const bool is_image = get_row(self, index)->button == BN_ROW_BUTTON_CHOOSE_IMAGE;
    g_autofree char *directory = self->source->klass->dup_directory(self->source);
    const BnFileQuestion question = {.action = GTK_FILE_CHOOSER_ACTION_OPEN,
                                     .title = is_image ? _("Choose an Image") : _("Choose a File"),
                                     .directory = directory,
                                     .pattern = is_image ? "*.svg *.png" : NULL};
    bn_dialog_choose_file(self, &question, on_file_chosen);
}

static void on_lines_answered(BnAnswer answer, GtkWidget *scrolled_window, gpointer data)
{
    g_autoptr(BnForm) self = data;
    GtkWidget *view = gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(scrolled_window));
    g_autofree char *text = NULL;
    g_object_get(gtk_text_view_get_buffer(GTK_TEXT_VIEW(view)), "text", &text, NULL);
    if (answer == BN_ANSWER_ACCEPT)
        set_row_value(self, self->dialog_row, text);
}

static void on_edit_lines_clicked(GtkWidget *button, BnForm *self)
{
    guint index;
    if (!find_row_index(self, button, &index))
        return;
    g_set_weak_pointer(&self->dialog_row, self->widgets->pdata[index]);
    GtkWidget *view = g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR,
                                   "accepts-tab", FALSE, NULL);
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(GTK_TEXT_VIEW(view)),
                             bn_field_row_get_value(BN_FIELD_ROW(self->dialog_row)), -1);
    const BnQuestion question = {
        .heading = _(get_row(self, index)->field.label),
        .extra = bn_scrolled_window_new(bn_widget_set_accessible_name(view, _("Lines"))),
        .accept = _("_Apply")};
    gtk_widget_set_size_request(question.extra, 300, 160);
    bn_dialog_ask(self, &question, on_lines_answered, g_object_ref(self));
}

/* Returns NULL for a row with no button. */
static GtkWidget *create_row_button(BnForm *self, const BnFormRow *row)
{
    static const struct {
        const char *icon;
        const char *name_format; /* May take the field's label. */
        void (*on_clicked)(GtkWidget *button, BnForm *self);
    } buttons[] = {
        [BN_ROW_BUTTON_CHOOSE_IMAGE] = {"document-open-symbolic", N_("Choose an Image"),
                                        on_choose_file_clicked},
        [BN_ROW_BUTTON_CHOOSE_FILE] = {"document-open-symbolic", N_("Choose a File for %s"),
                                       on_choose_file_clicked},
        [BN_ROW_BUTTON_EDIT_LINES] = {"document-edit-symbolic", N_("Edit the Lines of %s"),
                                      on_edit_lines_clicked},
        [BN_ROW_BUTTON_REMOVE] = {"edit-clear-symbolic", N_("Remove %s"), on_remove_clicked},
    };
    if (row->button == BN_ROW_BUTTON_NONE)
        return NULL;
    g_autofree char *name =
        g_strdup_printf(_(buttons[row->button].name_format), _(row->field.label));
    GtkWidget *button = bn_icon_button_new(buttons[row->button].icon, name, NULL);
    g_signal_connect_object(button, "clicked", G_CALLBACK(buttons[row->button].on_clicked), self,
                            0);
    return button;
}

static GtkWidget *create_row_widget(BnForm *self, const BnFormRow *row)
{
    if (row->kind == BN_ROW_HEADING)
        return bn_heading_new(_(row->field.label));
    GtkWidget *button = create_row_button(self, row);
    if (row->kind == BN_ROW_CONTAINER) {
        GtkWidget *label = bn_label_new(row->field.label, "dim-label");
        gtk_widget_set_hexpand(label, TRUE);
        GtkWidget *box = bn_box_new(GTK_ORIENTATION_HORIZONTAL, 2, label, button, NULL);
        gtk_widget_add_css_class(box, "field");
        return box;
    }
    GtkWidget *widget = bn_field_row_new(&row->field, row->kind == BN_ROW_CHOICE);
    if (row->kind == BN_ROW_FIELD_NO_SLIDER)
        bn_field_row_hide_slider(BN_FIELD_ROW(widget));
    if (button)
        bn_field_row_append(BN_FIELD_ROW(widget), button);
    g_signal_connect_object(widget, "edited", G_CALLBACK(on_row_edited), self, 0);
    g_signal_connect_object(widget, "dragging", G_CALLBACK(on_row_dragging),
                            bn_workspace_get_history(self->workspace), 0);
    return widget;
}

static bool can_reuse_widget(const BnFormRow *a, const BnFormRow *b)
{
    return a->key == b->key && a->kind == b->kind && a->button == b->button &&
           a->field.label == b->field.label && a->field.help == b->field.help;
}

/* Reuses the widgets of the rows that remain, since one may have the focus or an open menu. */
static void update_widgets(BnForm *self, const GArray *previous_rows)
{
    g_autoptr(GPtrArray) previous_widgets = self->widgets;
    self->widgets = g_ptr_array_new();
    GtkWidget *sibling = NULL;
    guint search_start = 0;
    for (guint i = 0; i < self->rows->len; i++) {
        guint match = search_start;
        while (match < previous_rows->len &&
               !can_reuse_widget(&g_array_index(previous_rows, BnFormRow, match), get_row(self, i)))
            match++;
        GtkWidget *widget;
        if (match < previous_rows->len) {
            widget = g_steal_pointer(&previous_widgets->pdata[match]);
            search_start = match + 1;
        } else {
            widget = create_row_widget(self, get_row(self, i));
            gtk_box_insert_child_after(GTK_BOX(self), widget, sibling);
        }
        g_ptr_array_add(self->widgets, widget);
        sibling = widget;
    }
    for (guint i = 0; i < previous_widgets->len; i++) {
        if (previous_widgets->pdata[i])
            gtk_box_remove(GTK_BOX(self), previous_widgets->pdata[i]);
    }
}

void bn_form_set_source(BnForm *self, BnFormSource *source)
{
    g_clear_pointer(&self->source, bn_form_source_unref);
    gtk_widget_set_visible(GTK_WIDGET(self), source != NULL);
    if (!source)
        return;
    g_assert(source->rows->len == 0);
    source->klass->list_rows(source, source->rows);
    g_autoptr(GArray) previous_rows = self->rows;
    self->rows = g_array_ref(source->rows);
    update_widgets(self, previous_rows);
    self->source = source;
    update_values(self);
}

BnFormSource *bn_form_get_source(BnForm *self)
{
    return self->source;
}

void bn_form_set_slider_range(BnForm *self, const char *field_name, double min, double max)
{
    for (guint i = 0; i < self->rows->len; i++) {
        if (BN_IS_FIELD_ROW(self->widgets->pdata[i]) &&
            g_str_equal(get_row(self, i)->field.name, field_name))
            bn_field_row_set_slider_range(self->widgets->pdata[i], min, max);
    }
}

static void bn_form_dispose(GObject *object)
{
    BnForm *self = BN_FORM(object);
    /* An entry that loses the focus as it is destroyed must not commit its text. */
    g_clear_pointer(&self->source, bn_form_source_unref);
    g_clear_weak_pointer(&self->dialog_row);
    G_OBJECT_CLASS(bn_form_parent_class)->dispose(object);
}

static void bn_form_finalize(GObject *object)
{
    BnForm *self = BN_FORM(object);
    g_array_unref(self->rows);
    g_ptr_array_unref(self->widgets);
    g_clear_object(&self->workspace);
    G_OBJECT_CLASS(bn_form_parent_class)->finalize(object);
}

static void bn_form_class_init(BnFormClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = bn_form_dispose;
    G_OBJECT_CLASS(klass)->finalize = bn_form_finalize;
}

static void bn_form_init(BnForm *self)
{
    self->rows = g_array_new(FALSE, FALSE, sizeof(BnFormRow));
    self->widgets = g_ptr_array_new();
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
}

void bn_form_set_workspace(BnForm *self, BnWorkspace *workspace)
{
    g_return_if_fail(!self->workspace);
    self->workspace = g_object_ref(workspace);
}

BnWorkspace *bn_form_get_workspace(BnForm *self)
{
    return self->workspace;
}

GtkWidget *bn_form_new(BnWorkspace *workspace)
{
    BnForm *self = g_object_new(BN_TYPE_FORM, NULL);
    bn_form_set_workspace(self, workspace);
    return GTK_WIDGET(self);
}
