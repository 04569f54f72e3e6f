#include "ui/pack/problems-list.h"

#include "model/pack/contents.h"
#include "model/pack/problem-fix.h"
#include "model/project/check.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/item-list.h"
#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define CHECK_DELAY_MS 400
/* The time budget of one slice of checking, and the interval between slices. */
#define TIME_SLICE_US (3 * G_TIME_SPAN_MILLISECOND)
#define SLICE_INTERVAL_MS 10

struct _BnProblemsList {
    AdwBin parent_instance;
    BnWorkspace *workspace;
    BnProblems *shown_problems;
    BnProblems *found_problems;
    GPtrArray *paths; /* Still to check, the next last. */
    GListStore *store;
    GtkStack *stack;
    GtkScrolledWindow *scrolled_window;
    guint timer;
};

G_DEFINE_FINAL_TYPE(BnProblemsList, bn_problems_list, ADW_TYPE_BIN)

enum { CHECKED, REVEAL_PROBLEM, SIGNAL_COUNT };
static guint signals[SIGNAL_COUNT];

static void show_results(BnProblemsList *self)
{
    bn_problems_free(self->shown_problems);
    self->shown_problems = g_steal_pointer(&self->found_problems);
    g_autoptr(GPtrArray) items = bn_items_new();
    for (int severity = BN_ERROR; severity >= BN_WARNING; severity--) {
        for (int i = 0; i < bn_problems_get_count(self->shown_problems); i++) {
            const BnProblem *problem = bn_problems_get(self->shown_problems, i);
            g_autofree char *name = g_path_get_basename(problem->path);
            g_autofree char *location = g_strdup_printf("%s:%d", name, MAX(problem->line, 1));
            if ((int)problem->severity == severity)
                bn_items_add(items, i, severity == BN_ERROR ? "error" : "warning", problem->message,
                             location);
        }
    }
    bn_list_store_update(self->store, items);
    gtk_stack_set_visible_child_name(self->stack, items->len > 0 ? "list" : "empty");
    g_signal_emit(self, signals[CHECKED], 0);
}

static gboolean check_next_files(gpointer data)
{
    BnProblemsList *self = data;
    const int64_t end = g_get_monotonic_time() + TIME_SLICE_US;
    while (self->paths->len > 0 && g_get_monotonic_time() < end) {
        g_autofree char *path = g_ptr_array_steal_index(self->paths, self->paths->len - 1);
        bn_check_file(self->workspace, path, self->found_problems);
    }
    if (self->paths->len > 0)
        return G_SOURCE_CONTINUE;
    self->timer = 0;
    show_results(self);
    return G_SOURCE_REMOVE;
}

static gboolean start_checking(gpointer data)
{
    BnProblemsList *self = data;
    if (bn_history_is_open(bn_workspace_get_history(self->workspace)))
        return G_SOURCE_CONTINUE;
    g_clear_pointer(&self->found_problems, bn_problems_free);
    self->found_problems = bn_problems_new();
    g_ptr_array_set_size(self->paths, 0);
    g_autoptr(GPtrArray) documents = bn_workspace_list_documents(self->workspace);
    for (guint i = 0; i < documents->len; i++) {
        BnDocument *document = documents->pdata[i];
        const char *path = bn_document_get_path(document);
        const bool is_outside_content =
            bn_content_classify_path(self->workspace, path) == BN_DOCUMENT_UNKNOWN;
        if (bn_document_get_root(document) &&
            (is_outside_content || bn_document_is_modified(document)))
            g_ptr_array_add(self->paths, g_strdup(path));
    }
    g_autoptr(GPtrArray) own_paths =
        bn_content_list_files(self->workspace, bn_workspace_get_own_pack(self->workspace));
    while (own_paths->len > 0)
        g_ptr_array_add(self->paths, g_ptr_array_steal_index(own_paths, own_paths->len - 1));
    self->timer = g_timeout_add(SLICE_INTERVAL_MS, check_next_files, self);
    return G_SOURCE_REMOVE;
}

static void schedule_check(BnProblemsList *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add(CHECK_DELAY_MS, start_checking, self);
}

static void on_workspace_changed(BnProblemsList *self, const BnChangeSet *changes)
{
    /* A save that wrote nothing changes no line number. */
    if (changes->phase != BN_PHASE_SAVE || changes->document_count > 0)
        schedule_check(self);
}

static void on_chosen(gpointer data, BnListItem *item)
{
    g_signal_emit(data, signals[REVEAL_PROBLEM], 0,
                  bn_problems_get(BN_PROBLEMS_LIST(data)->shown_problems, item->kind));
}

static void apply_fix(GtkWidget *widget, const char *action, GVariant *index)
{
    BnProblemsList *self = BN_PROBLEMS_LIST(widget);
    g_autofree char *error = bn_problem_apply_fix(
        bn_problems_get(self->shown_problems, g_variant_get_int32(index)), self->workspace);
    bn_show_error_toast(self, error);
}

static GtkWidget *create_fix_button(const BnProblemFix *fix, int index)
{
    GtkWidget *button = gtk_button_new_with_label(_(fix->label));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "problems.fix");
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", index);
    gtk_widget_set_halign(button, GTK_ALIGN_START);
    return bn_widget_set_accessible_name(button, _(fix->label));
}

static GtkWidget *create_row(BnListItem *item, GtkListItem *row, gpointer data)
{
    g_autofree char *icon_name = g_strdup_printf("dialog-%s-symbolic", item->key);
    GtkWidget *icon = gtk_image_new_from_icon_name(icon_name);
    gtk_widget_add_css_class(icon, item->key);
    GtkWidget *location =
        bn_box_new(GTK_ORIENTATION_HORIZONTAL, 4, icon, bn_label_new(item->detail, "origin"), NULL);
    GtkWidget *box = bn_box_new(GTK_ORIENTATION_VERTICAL, 2, location,
                                bn_paragraph_new(item->title, "caption"), NULL);
    const BnProblemFix *fix =
        bn_problems_get(BN_PROBLEMS_LIST(data)->shown_problems, item->kind)->fix;
    if (fix)
        gtk_box_append(GTK_BOX(box), create_fix_button(fix, item->kind));
    g_object_set(box, "margin-top", 4, "margin-bottom", 4, NULL);
    return bn_widget_set_accessible_name(box, item->detail);
}

static void bn_problems_list_finalize(GObject *object)
{
    BnProblemsList *self = BN_PROBLEMS_LIST(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_pointer(&self->found_problems, bn_problems_free);
    bn_problems_free(self->shown_problems);
    g_ptr_array_unref(self->paths);
    g_object_unref(self->workspace);
    G_OBJECT_CLASS(bn_problems_list_parent_class)->finalize(object);
}

static void bn_problems_list_class_init(BnProblemsListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = bn_problems_list_finalize;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/ballonet/Ballonet/pack/problems-list.ui");
    gtk_widget_class_bind_template_child(widget_class, BnProblemsList, stack);
    gtk_widget_class_bind_template_child(widget_class, BnProblemsList, scrolled_window);
    gtk_widget_class_install_action(widget_class, "problems.fix", "i", apply_fix);
    signals[CHECKED] = g_signal_new("checked", BN_TYPE_PROBLEMS_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
    signals[REVEAL_PROBLEM] =
        g_signal_new("reveal-problem", BN_TYPE_PROBLEMS_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                     NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void bn_problems_list_init(BnProblemsList *self)
{
    self->shown_problems = bn_problems_new();
    self->paths = g_ptr_array_new_with_free_func(g_free);
    self->store = g_list_store_new(BN_TYPE_LIST_ITEM);
    bn_init_template(self);
    gtk_scrolled_window_set_child(
        self->scrolled_window,
        bn_item_list_new(_("Problem list"), self->store, create_row, on_chosen, self));
}

GtkWidget *bn_problems_list_new(BnWorkspace *workspace)
{
    BnProblemsList *self = g_object_new(BN_TYPE_PROBLEMS_LIST, NULL);
    self->workspace = g_object_ref(workspace);
    g_signal_connect_object(workspace, "changed", G_CALLBACK(on_workspace_changed), self,
                            G_CONNECT_SWAPPED);
    schedule_check(self);
    return GTK_WIDGET(self);
}

const BnProblems *bn_problems_list_get_problems(BnProblemsList *self)
{
    return self->shown_problems;
}
