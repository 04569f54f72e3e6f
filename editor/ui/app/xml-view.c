#include "ui/app/xml-view.h"

#include "io/formats/format.h"
#include "io/pack/save.h"
#include "io/storage/files.h"
#include "model/project/check.h"
#include "ui/widgets/template.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <gtksourceview/gtksource.h>

#define APPLY_DELAY_MS 500
/* GtkTextView takes seconds to lay out a larger text. */
#define MAX_TEXT_BYTES (4 << 20)

struct _BnXmlView {
    GtkBox parent_instance;
    BnWorkspace *workspace;
    char *path;
    GtkTextView *view;
    GtkTextBuffer *buffer;
    GtkLabel *message;
    BnProblems *problems;
    BnRevision shown_revision;
    uint64_t base_fingerprint; /* Of the version of the file that the text derives from. */
    /* The document's, at the workspace's last change. */
    BnRevision last_revision;
    uint64_t last_fingerprint;
    guint timer;
    bool loading;
    bool pending;
};

G_DEFINE_FINAL_TYPE(BnXmlView, bn_xml_view, GTK_TYPE_BOX)

static guint changed_signal;
static guint typed_signal;

static void set_pending(BnXmlView *self, bool pending)
{
    if (self->pending == pending)
        return;
    self->pending = pending;
    g_signal_emit(self, changed_signal, 0);
}

static void set_message(BnXmlView *self, const char *text)
{
    gtk_label_set_text(self->message, text ? text : "");
    gtk_widget_set_visible(GTK_WIDGET(self->message), text != NULL);
}

/* Shows the problem on the cursor's line, or else the first problem. */
static void update_message(BnXmlView *self)
{
    GtkTextIter cursor;
    gtk_text_buffer_get_iter_at_mark(self->buffer, &cursor,
                                     gtk_text_buffer_get_insert(self->buffer));
    const BnProblem *chosen = NULL;
    for (int i = 0; i < bn_problems_get_count(self->problems); i++) {
        const BnProblem *problem = bn_problems_get(self->problems, i);
        if (g_str_equal(problem->path, self->path) &&
            (!chosen || problem->line == gtk_text_iter_get_line(&cursor) + 1))
            chosen = problem;
    }
    g_autofree char *text =
        chosen ? g_strdup_printf(_("Line %d: %s"), MAX(chosen->line, 1), chosen->message) : NULL;
    if (gtk_text_view_get_editable(self->view))
        set_message(self, text);
}

static GBytes *get_text_bytes(BnXmlView *self)
{
    char *text;
    g_object_get(self->buffer, "text", &text, NULL);
    /* The buffer is UTF-8, whatever a broken file's declaration said. */
    g_autoptr(GRegex) encoding_pattern =
        g_regex_new("^(<\\?xml[^>]*encoding\\s*=\\s*.)[\\w-]+", 0, 0, NULL);
    char *utf8_text = g_regex_replace(encoding_pattern, text, -1, 0, "\\1UTF-8", 0, NULL);
    g_free(text);
    return g_bytes_new_take(utf8_text, strlen(utf8_text));
}

static BnNode *parse_text(BnXmlView *self)
{
    g_autoptr(GBytes) bytes = get_text_bytes(self);
    g_clear_pointer(&self->problems, bn_problems_free);
    self->problems = bn_problems_new();
    return bn_parse_document(bytes, self->path, self->problems);
}

static void highlight_problems(BnXmlView *self)
{
    GtkTextIter start;
    GtkTextIter end;
    gtk_text_buffer_get_bounds(self->buffer, &start, &end);
    gtk_text_buffer_remove_tag_by_name(self->buffer, "problem", &start, &end);
    for (int i = 0; i < bn_problems_get_count(self->problems); i++) {
        const BnProblem *problem = bn_problems_get(self->problems, i);
        gtk_text_buffer_get_iter_at_line(self->buffer, &start, MAX(problem->line, 1) - 1);
        gtk_text_buffer_get_iter_at_line(self->buffer, &end, MAX(problem->line, 1));
        if (g_str_equal(problem->path, self->path))
            gtk_text_buffer_apply_tag_by_name(self->buffer, "problem", &start, &end);
    }
    update_message(self);
}

static void check_file(BnXmlView *self)
{
    g_clear_pointer(&self->problems, bn_problems_free);
    self->problems = bn_problems_new();
    bn_check_file(self->workspace, self->path, self->problems);
    highlight_problems(self);
}

static void load_text(BnXmlView *self)
{
    BnDocument *document = bn_workspace_get_document(self->workspace, self->path, NULL);
    /* A broken file that is too large to show is not read. */
    GStatBuf status;
    const bool is_unread =
        !document && g_stat(self->path, &status) == 0 && status.st_size > MAX_TEXT_BYTES;
    g_autoptr(GBytes) bytes =
        document    ? bn_serialise_document_for_path(bn_document_get_top(document), self->path)
        : is_unread ? g_bytes_new(NULL, 0)
                    : bn_workspace_read(self->workspace, self->path, NULL);
    if (!bytes ||
        (!document && !is_unread && bn_compute_fingerprint(bytes) == self->base_fingerprint))
        return;
    self->shown_revision = document ? bn_document_get_revision(document) : 0;
    self->base_fingerprint = document    ? bn_document_get_fingerprint(document)
                             : is_unread ? BN_FINGERPRINT_UNKNOWN
                                         : bn_compute_fingerprint(bytes);
    const size_t size = g_bytes_get_size(bytes);
    const char *text = size ? g_bytes_get_data(bytes, NULL) : "";
    const char *error_message =
        is_unread || size > MAX_TEXT_BYTES
            ? _("The file is too large to edit here; use a text editor.")
        : !g_utf8_validate_len(text, size, NULL)
            ? _("The file is broken, and is not UTF-8; fix it in a text editor.")
            : NULL;
    GtkTextIter cursor;
    gtk_text_buffer_get_iter_at_mark(self->buffer, &cursor,
                                     gtk_text_buffer_get_insert(self->buffer));
    const int line = gtk_text_iter_get_line(&cursor) + 1;
    self->loading = true;
    gtk_text_buffer_begin_irreversible_action(self->buffer);
    gtk_text_buffer_set_text(self->buffer, error_message ? "" : text,
                             error_message ? 0 : (int)size);
    gtk_text_buffer_end_irreversible_action(self->buffer);
    self->loading = false;
    gtk_text_view_set_editable(self->view, !error_message);
    set_message(self, error_message);
    bn_xml_view_reveal_line(self, line);
    if (document && !error_message)
        bn_renumber_lines(document, bytes);
}

/* A save changes the document's fingerprint and keeps its revision, and pending text then derives
 * from the saved file. A reload changes both, and pending text does not derive from that. */
static void update_base_fingerprint(BnXmlView *self)
{
    BnDocument *document = bn_workspace_get_document(self->workspace, self->path, NULL);
    if (!document)
        return;
    if (!self->pending || (bn_document_get_revision(document) == self->last_revision &&
                           self->base_fingerprint == self->last_fingerprint))
        self->base_fingerprint = bn_document_get_fingerprint(document);
    self->last_revision = bn_document_get_revision(document);
    self->last_fingerprint = bn_document_get_fingerprint(document);
}

static void update_text(BnXmlView *self)
{
    update_base_fingerprint(self);
    if (self->pending || !gtk_widget_get_mapped(GTK_WIDGET(self)) ||
        !bn_workspace_exists(self->workspace, self->path) ||
        bn_history_is_open(bn_workspace_get_history(self->workspace)))
        return;
    BnDocument *document = bn_workspace_get_document(self->workspace, self->path, NULL);
    if (!document || bn_document_get_revision(document) != self->shown_revision)
        load_text(self);
    check_file(self);
}

static void on_workspace_changed(BnXmlView *self, const BnChangeSet *changes)
{
    if (changes->phase != BN_PHASE_PREVIEW)
        update_text(self);
}

bool bn_xml_view_apply(BnXmlView *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    if (!self->pending)
        return true;
    BnNode *top = parse_text(self);
    if (!top) {
        highlight_problems(self);
        return false;
    }
    BnHistory *history = bn_workspace_get_history(self->workspace);
    bn_history_begin(history, _("Edit XML"));
    BnDocument *document = bn_workspace_create(self->workspace, self->path, top);
    if (bn_document_get_fingerprint(document) != self->base_fingerprint)
        bn_document_mark_diverged(document, self->base_fingerprint);
    self->shown_revision = bn_document_get_revision(document);
    set_pending(self, false);
    bn_history_commit(history);
    return true;
}

static gboolean on_apply_timeout(gpointer data)
{
    BN_XML_VIEW(data)->timer = 0;
    bn_xml_view_apply(data);
    return G_SOURCE_REMOVE;
}

static void on_typed(BnXmlView *self)
{
    if (self->loading)
        return;
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add(APPLY_DELAY_MS, on_apply_timeout, self);
    set_pending(self, true);
    g_signal_emit(self, typed_signal, 0);
}

static void update_style_scheme(BnXmlView *self)
{
    const bool dark = adw_style_manager_get_dark(adw_style_manager_get_default());
    gtk_source_buffer_set_style_scheme(
        GTK_SOURCE_BUFFER(self->buffer),
        gtk_source_style_scheme_manager_get_scheme(gtk_source_style_scheme_manager_get_default(),
                                                   dark ? "Adwaita-dark" : "Adwaita"));
}

static void bn_xml_view_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(bn_xml_view_parent_class)->map(widget);
    update_text(BN_XML_VIEW(widget));
}

static void bn_xml_view_finalize(GObject *object)
{
    BnXmlView *self = BN_XML_VIEW(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->problems, bn_problems_free);
    g_object_unref(self->workspace);
    g_free(self->path);
    G_OBJECT_CLASS(bn_xml_view_parent_class)->finalize(object);
}

static void bn_xml_view_class_init(BnXmlViewClass *klass)
{
    gtk_source_init();
    G_OBJECT_CLASS(klass)->finalize = bn_xml_view_finalize;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/ballonet/Ballonet/app/xml-view.ui");
    gtk_widget_class_bind_template_child(widget_class, BnXmlView, view);
    gtk_widget_class_bind_template_child(widget_class, BnXmlView, message);
    widget_class->map = bn_xml_view_map;
    changed_signal = g_signal_new("changed", BN_TYPE_XML_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
    typed_signal = g_signal_new("typed", BN_TYPE_XML_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void bn_xml_view_init(BnXmlView *self)
{
    bn_init_template(self);
    self->buffer = gtk_text_view_get_buffer(self->view);
    gtk_source_buffer_set_language(
        GTK_SOURCE_BUFFER(self->buffer),
        gtk_source_language_manager_get_language(gtk_source_language_manager_get_default(), "xml"));
    gtk_text_buffer_create_tag(self->buffer, "problem", "paragraph-background",
                               "rgba(224, 27, 36, 0.2)", NULL);
    g_signal_connect_object(self->buffer, "changed", G_CALLBACK(on_typed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->buffer, "notify::cursor-position", G_CALLBACK(update_message),
                            self, G_CONNECT_SWAPPED);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(update_style_scheme), self, G_CONNECT_SWAPPED);
    update_style_scheme(self);
}

GtkWidget *bn_xml_view_new(BnWorkspace *workspace, const char *path)
{
    BnXmlView *self = g_object_new(BN_TYPE_XML_VIEW, NULL);
    self->workspace = g_object_ref(workspace);
    self->path = g_strdup(path);
    g_signal_connect_object(workspace, "changed", G_CALLBACK(on_workspace_changed), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

bool bn_xml_view_is_pending(BnXmlView *self)
{
    return self->pending;
}

BnDraft *bn_xml_view_create_draft(BnXmlView *self)
{
    return bn_draft_new(BN_DRAFT_TEXT, self->path, self->base_fingerprint, get_text_bytes(self));
}

void bn_xml_view_restore_draft(BnXmlView *self, const BnDraft *draft)
{
    /* Undo goes back to the file's text. */
    update_base_fingerprint(self);
    load_text(self);
    size_t size;
    const char *data = g_bytes_get_data(draft->content, &size);
    g_autofree char *text = g_utf8_make_valid(size ? data : "", (gssize)size);
    GtkTextIter start;
    GtkTextIter end;
    gtk_text_view_set_editable(self->view, TRUE);
    gtk_text_buffer_get_bounds(self->buffer, &start, &end);
    gtk_text_buffer_begin_user_action(self->buffer);
    gtk_text_buffer_delete(self->buffer, &start, &end);
    gtk_text_buffer_insert(self->buffer, &start, text, -1);
    gtk_text_buffer_end_user_action(self->buffer);
    self->base_fingerprint = draft->fingerprint;
    /* An empty draft over an empty buffer emits no signal. */
    on_typed(self);
}

void bn_xml_view_undo_typing(BnXmlView *self)
{
    gtk_text_buffer_undo(self->buffer);
}

void bn_xml_view_reveal_line(BnXmlView *self, int line)
{
    GtkTextIter position;
    gtk_text_buffer_get_iter_at_line(self->buffer, &position, MAX(line, 1) - 1);
    gtk_text_buffer_place_cursor(self->buffer, &position);
    gtk_text_view_scroll_to_mark(self->view, gtk_text_buffer_get_insert(self->buffer), 0.2, FALSE,
                                 0, 0);
}
