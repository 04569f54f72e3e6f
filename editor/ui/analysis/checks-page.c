/* Lists the scene's notes, expectations and skipped orders, and verifies its checkpoints. */
#include "model/analysis/checkpoints.h"
#include "model/analysis/describe.h"
#include "model/analysis/expect.h"
#include "model/pack/contents.h"
#include "ui/analysis/row-list.h"
#include "ui/analysis/widgets.h"
#include "ui/widgets/template.h"

#include <glib/gi18n.h>

typedef enum {
    STATUS_NOTE,
    STATUS_PASSED,
    STATUS_WARNING,
    STATUS_FAILED,
    STATUS_PENDING
} RowStatus;

static const struct {
    const char *icon;
    const char *style;
} status_styles[] = {
    [STATUS_NOTE] = {"document-edit-symbolic", "accent"},
    [STATUS_PASSED] = {"object-select-symbolic", "success"},
    [STATUS_WARNING] = {"dialog-warning-symbolic", "warning"},
    [STATUS_FAILED] = {"dialog-error-symbolic", "error"},
    [STATUS_PENDING] = {"content-loading-symbolic", "dim-label"},
};

typedef struct {
    RowStatus status;
    char *text;
    char *detail;
    int tick;
    BnSelection selection;
    BnNode *node; /* The element that the row's button removes, or NULL. */
} Row;

typedef struct {
    BnPage page;
    GtkWidget *list;
    GtkWidget *empty_hint;
    GtkWidget *controls;
    GtkWidget *image_button;
    GArray *rows;
} BnChecksPage;

BN_DEFINE_PAGE_TYPE(BnChecksPage, bn_checks_page)

static void row_clear(gpointer data)
{
    Row *row = data;
    g_free(row->text);
    g_free(row->detail);
    g_clear_pointer(&row->node, bn_node_unref);
}

static void add_notes(BnChecksPage *self, const BnNode *scene)
{
    BN_FOR_EACH_CHILD (node, scene, "note") {
        const BnNote note = bn_note_read(node);
        const Row row = {STATUS_NOTE,
                         g_strstrip(bn_node_dup_text(node)),
                         bn_describe_tick(note.tick),
                         note.tick,
                         {.unit = note.unit},
                         bn_node_ref(node)};
        g_array_append_val(self->rows, row);
    }
}

static void add_expectations(BnChecksPage *self, const BnNode *scene)
{
    BN_FOR_EACH_CHILD (node, scene, "expect") {
        g_autoptr(BnProblems) problems = bn_problems_new();
        BnExpectation expectation;
        Row row = {STATUS_FAILED, .node = bn_node_ref(node)};
        if (bn_expectation_read(node, &expectation, problems)) {
            const BnVerdict verdict = bn_expectation_evaluate(&expectation, self->page.run);
            g_autofree char *condition = bn_expectation_describe(&expectation);
            row.status = bn_verdict_is_failure(verdict)   ? STATUS_FAILED
                         : verdict.kind == BN_VERDICT_MET ? STATUS_PASSED
                                                          : STATUS_PENDING;
            row.text = g_strdup_printf(_("Expected: %s"), condition);
            row.detail = bn_verdict_describe(verdict, bn_run_get_scene(self->page.run));
            row.tick = verdict.tick;
            row.selection =
                (BnSelection){MAX(expectation.unit, expectation.target), expectation.module};
        } else {
            row.text = g_strdup(_("An expectation is invalid"));
            row.detail = g_strdup(bn_problems_get(problems, 0)->message);
        }
        g_array_append_val(self->rows, row);
    }
}

static void add_skipped_orders(BnChecksPage *self)
{
    const BnCompiled *scene = bn_run_get_scene(self->page.run);
    int count;
    const BnEvent *events = bn_run_get_events(self->page.run, 0, G_MAXINT, &count);
    for (int i = 0; i < count; i++) {
        if (events[i].kind != BN_EVENT_SKIPPED)
            continue;
        const Row row = {
            STATUS_WARNING,
            bn_describe_event(scene, bn_run_get_latest_battle(self->page.run), &events[i]),
            bn_describe_tick(events[i].tick), events[i].tick,
            .node = bn_node_ref(scene->orders->pdata[events[i].detail])};
        g_array_append_val(self->rows, row);
    }
}

static void add_checkpoint_status(BnChecksPage *self, const BnNode *saved)
{
    BnRun *run = self->page.run;
    const bool uses_embedded_data = bn_scene_uses_embedded_data(
        bn_playback_get_workspace(self->page.playback), bn_run_get_scene(run)->scene);
    Row row = {STATUS_WARNING,
               g_strdup(uses_embedded_data
                            ? _("Playing the data saved in the scene")
                            : _("Playing the pack as it is now, not the saved data")),
               .tick = MAX(0, bn_checkpoints_get_last_tick(saved))};
    if (!uses_embedded_data) {
        row.detail = g_strdup(_("Its hashes are not compared"));
    } else if (bn_saved_element_get_rules_version(saved) != BN_RULES_VERSION) {
        row.detail =
            g_strdup(_("It was saved with another rules version, so the battle may differ"));
    } else if (row.tick > bn_run_get_length(run) && !bn_run_is_complete(run)) {
        row.status = STATUS_PENDING;
    } else {
        g_autoptr(BnProblems) problems = bn_problems_new();
        const int matched = bn_checkpoints_verify(saved, run, problems);
        const bool all_matched = bn_problems_get_error_count(problems) == 0;
        row.status = all_matched ? STATUS_PASSED : STATUS_WARNING;
        row.tick = MIN(row.tick, matched * BN_TICKS_PER_SECOND);
        row.detail = g_strdup_printf(
            all_matched ? _("Checkpoints matched: all %d")
                        : _("The battle has diverged. Checkpoints matched: the first %d"),
            matched);
    }
    g_array_append_val(self->rows, row);
}

static void refresh_checks(BnPage *page)
{
    BnChecksPage *self = (BnChecksPage *)page;
    g_array_set_size(self->rows, 0);
    const BnNode *scene =
        page->run ? bn_document_get_root(bn_run_get_scene(page->run)->scene) : NULL;
    if (scene) {
        add_notes(self, scene);
        add_expectations(self, scene);
        if (bn_scene_get_saved_element(scene))
            add_checkpoint_status(self, bn_scene_get_saved_element(scene));
        add_skipped_orders(self);
    }
    bn_row_list_set_count(self->list, (int)self->rows->len);
    gtk_widget_set_visible(self->empty_hint, self->rows->len == 0);
    gtk_widget_set_sensitive(self->controls, scene != NULL);
    gtk_widget_set_visible(self->image_button,
                           bn_node_get_child(bn_scene_get_saved_element(scene), "picture") != NULL);
}

static void on_remove_clicked(GtkButton *button, GtkListItem *item)
{
    const BnChecksPage *self = (BnChecksPage *)bn_page_find_for_widget(button);
    BnNode *node = g_array_index(self->rows, Row, gtk_list_item_get_position(item)).node;
    /* Rows are refreshed after a delay, so `node` may have been removed already. */
    if (bn_node_get_document(node))
        bn_playback_remove(self->page.playback, node, _("Remove from the Scene"));
}

static GtkWidget *create_row(GtkListItem *item)
{
    GtkWidget *labels = bn_box_new(GTK_ORIENTATION_VERTICAL, 0, bn_paragraph_new("", NULL),
                                   bn_paragraph_new("", "dim-label"), NULL);
    gtk_widget_set_hexpand(labels, TRUE);
    GtkWidget *button =
        bn_icon_button_new("user-trash-symbolic", _("Remove this from the scene"), NULL);
    g_signal_connect(button, "clicked", G_CALLBACK(on_remove_clicked), item);
    return bn_box_new(GTK_ORIENTATION_HORIZONTAL, 6, gtk_image_new(), labels, button, NULL);
}

static void fill_row(BnPage *page, GtkWidget *widget, int index)
{
    const Row *row = &g_array_index(((BnChecksPage *)page)->rows, Row, index);
    GtkWidget *icon = gtk_widget_get_first_child(widget);
    GtkWidget *labels = gtk_widget_get_next_sibling(icon);
    GtkWidget *button = gtk_widget_get_last_child(widget);
    gtk_image_set_from_icon_name(GTK_IMAGE(icon), status_styles[row->status].icon);
    gtk_widget_set_css_classes(icon, (const char *[]){status_styles[row->status].style, NULL});
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_first_child(labels)), row->text);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_last_child(labels)), row->detail);
    gtk_widget_set_visible(button, row->node != NULL);
}

static void activate_row(BnPage *page, int index)
{
    const Row *row = &g_array_index(((BnChecksPage *)page)->rows, Row, index);
    bn_page_seek_and_select(page, row->tick, row->selection);
}

static void add_note(BnPage *page, GtkEditable *entry)
{
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(entry)));
    const BnNote note = {bn_playback_get_tick(page->playback),
                         bn_playback_get_selection(page->playback).unit};
    if (*text)
        bn_playback_annotate(page->playback, bn_note_new(note, text), _("Add a Note"));
    gtk_editable_set_text(entry, "");
}

static void add_expectation(BnPage *page)
{
    bn_ask_expectation(GTK_WIDGET(page), page->playback);
}

static void show_image(BnPage *page)
{
    const BnNode *saved =
        bn_scene_get_saved_element(bn_document_get_root(bn_run_get_scene(page->run)->scene));
    if (bn_node_get_child(saved, "picture"))
        bn_saved_image_show(GTK_WIDGET(page), saved);
}

static void bn_checks_page_finalize(GObject *object)
{
    g_array_unref(((BnChecksPage *)object)->rows);
    G_OBJECT_CLASS(bn_checks_page_parent_class)->finalize(object);
}

static void bn_checks_page_class_init(BnPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/ballonet/Ballonet/analysis/checks-page.ui");
    gtk_widget_class_bind_template_child(widget_class, BnChecksPage, list);
    gtk_widget_class_bind_template_child(widget_class, BnChecksPage, empty_hint);
    gtk_widget_class_bind_template_child(widget_class, BnChecksPage, controls);
    gtk_widget_class_bind_template_child(widget_class, BnChecksPage, image_button);
    gtk_widget_class_bind_template_callback(widget_class, add_note);
    gtk_widget_class_bind_template_callback(widget_class, add_expectation);
    gtk_widget_class_bind_template_callback(widget_class, show_image);
    klass->refresh = refresh_checks;
    G_OBJECT_CLASS(klass)->finalize = bn_checks_page_finalize;
}

static void bn_checks_page_init(BnChecksPage *self)
{
    bn_init_template(self);
    static const BnRowCallbacks callbacks = {create_row, fill_row, activate_row};
    self->rows = g_array_new(FALSE, FALSE, sizeof(Row));
    g_array_set_clear_func(self->rows, row_clear);
    bn_row_list_configure(self->list, &self->page, &callbacks);
}
