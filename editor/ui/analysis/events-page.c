/* The event log, and why a unit or a module was lost. */
#include "model/analysis/describe.h"

#include "ui/analysis/row-list.h"
#include "ui/widgets/template.h"

#include <glib/gi18n.h>

#define FUTURE_OPACITY 0.5

/* The rows of the kind filter. One for each BnEventKind follows. */
enum { KEY_EVENTS, ALL_EVENTS, FIRST_KIND };

typedef struct {
    BnPage page;
    GtkWidget *stack;
    GtkWidget *kind_filter;
    GtkWidget *selection_filter;
    GtkWidget *list;
    GtkWidget *empty_hint;
    GtkWidget *causes_title;
    GtkWidget *ship_button;
    GtkWidget *causes;
    const BnRun *listed_run;
    GArray *rows;       /* Indices of the run's events. */
    int past_row_count; /* The number of rows at or before the playhead. */
    guint scroll_callback;
    BnSelection explained; /* The subject of the "causes" view while it is shown. */
    BnSelection filter;
    BnSelection clicked; /* A selection that the log made, which must not change its filter. */
} BnEventsPage;

BN_DEFINE_PAGE_TYPE(BnEventsPage, bn_events_page)

static const BnEvent *get_row_event(const BnEventsPage *self, int row)
{
    int count;
    return &bn_run_get_events(self->page.run, 0, G_MAXINT,
                              &count)[g_array_index(self->rows, int, row)];
}

/* With `by_unit`, the key events include all of the unit's losses. */
static bool passes_kind_filter(const BnRun *run, guint filter, bool by_unit, const BnEvent *event)
{
    if (filter != KEY_EVENTS)
        return filter == ALL_EVENTS || filter - FIRST_KIND == event->kind;
    return (by_unit && event->kind == BN_EVENT_DESTROYED) ||
           bn_event_is_key(bn_run_get_scene(run), bn_run_get_latest_battle(run), event);
}

static void filter_events(BnEventsPage *self)
{
    const BnRun *run = self->page.run;
    const guint kind = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->kind_filter));
    const bool by_unit = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->selection_filter));
    const BnRef unit = bn_selection_resolve(bn_run_get_latest_battle(run), self->filter);
    if (by_unit && unit.kind == BN_UNIT_NONE)
        return;
    int count;
    const BnEvent *events = bn_run_get_events(run, 0, G_MAXINT, &count);
    for (int i = 0; i < count; i++) {
        if (passes_kind_filter(run, kind, by_unit, &events[i]) &&
            (!by_unit || bn_ref_is_within(events[i].source, unit) ||
             bn_ref_is_within(events[i].target, unit)))
            g_array_append_val(self->rows, i);
    }
}

/* Returns whether the count changed. */
static bool update_past_row_count(BnEventsPage *self)
{
    const int previous_count = self->past_row_count;
    const int tick = bn_playback_get_tick(self->page.playback);
    self->past_row_count = MIN(self->past_row_count, (int)self->rows->len);
    while (self->past_row_count > 0 && get_row_event(self, self->past_row_count - 1)->tick > tick)
        self->past_row_count--;
    while (self->past_row_count < (int)self->rows->len &&
           get_row_event(self, self->past_row_count)->tick <= tick)
        self->past_row_count++;
    return self->past_row_count != previous_count;
}

static gboolean scroll_to_playhead(GtkWidget *list, GdkFrameClock *clock, gpointer data)
{
    BnEventsPage *self = data;
    const int rows = (int)self->rows->len;
    /* A list that is scrolled before it has a size loses all its rows but one. */
    if (rows > 0 && gtk_widget_get_mapped(list) && gtk_widget_get_height(list) == 0)
        return G_SOURCE_CONTINUE;
    if (rows > 0 && gtk_widget_get_mapped(list))
        gtk_widget_activate_action(list, "list.scroll-to-item", "u",
                                   (guint)MAX(self->past_row_count - 1, 0));
    self->scroll_callback = 0;
    return G_SOURCE_REMOVE;
}

static void follow_playhead(BnEventsPage *self)
{
    if (!self->scroll_callback)
        self->scroll_callback =
            gtk_widget_add_tick_callback(self->list, scroll_to_playhead, self, NULL);
}

static void show_log(BnEventsPage *self)
{
    self->explained = (BnSelection){0};
    gtk_stack_set_visible_child_name(GTK_STACK(self->stack), "log");
    follow_playhead(self);
}

/* Refreshed after each edit, so that the edit's effect on the damage is visible. */
static void refresh_causes(BnEventsPage *self)
{
    BnRun *run = self->page.run;
    const BnRef victim =
        run ? bn_selection_resolve(bn_run_get_latest_battle(run), self->explained) : (BnRef){0};
    if (victim.kind == BN_UNIT_NONE) {
        if (self->explained.unit && (!run || bn_run_is_complete(run)))
            show_log(self);
        return;
    }
    g_autofree char *title =
        bn_describe_ref(bn_run_get_scene(run), bn_run_get_latest_battle(run), victim);
    gtk_label_set_text(GTK_LABEL(self->causes_title), title);
    gtk_widget_set_visible(self->ship_button, self->explained.module != 0);
    bn_damage_causes_fill(self->causes, run, victim);
    gtk_stack_set_visible_child_name(GTK_STACK(self->stack), "causes");
}

void bn_events_page_explain(BnPage *page, BnSelection victim)
{
    BnEventsPage *self = (BnEventsPage *)page;
    self->explained = victim;
    refresh_causes(self);
    gtk_widget_grab_focus(gtk_widget_get_prev_sibling(self->causes_title));
}

static void refresh_events(BnPage *page)
{
    BnEventsPage *self = (BnEventsPage *)page;
    const BnSelection selection = bn_playback_get_selection(page->playback);
    if (!selection.unit || selection.unit != self->clicked.unit ||
        selection.module != self->clicked.module) {
        self->filter = selection;
        self->clicked = (BnSelection){0};
    }

    const bool is_new = self->listed_run != page->run;
    self->listed_run = page->run;
    g_array_set_size(self->rows, 0);
    if (page->run)
        filter_events(self);
    update_past_row_count(self);
    bn_row_list_set_count(self->list, (int)self->rows->len);
    if (is_new)
        follow_playhead(self);
    refresh_causes(self);

    const bool lacks_unit =
        gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->selection_filter)) &&
        !self->filter.unit;
    gtk_label_set_text(GTK_LABEL(self->empty_hint),
                       lacks_unit ? _("Click a unit or a module in the battle to see its events.")
                                  : _("No such events in this battle."));
    gtk_widget_set_visible(self->empty_hint, self->rows->len == 0);
}

static void on_moved(BnPage *page)
{
    BnEventsPage *self = (BnEventsPage *)page;
    if (!update_past_row_count(self))
        return;
    bn_row_list_set_count(self->list, (int)self->rows->len);
    follow_playhead(self);
}

static void on_explain_clicked(GtkButton *button, GtkListItem *item)
{
    BnEventsPage *self = (BnEventsPage *)bn_page_find_for_widget(button);
    const BnEvent *event = get_row_event(self, (int)gtk_list_item_get_position(item));
    self->clicked = bn_ref_get_selection(bn_run_get_latest_battle(self->page.run), event->target);
    bn_page_seek_and_select(&self->page, event->tick, self->clicked);
    bn_events_page_explain(&self->page, self->clicked);
}

static void explain_ship(BnEventsPage *self)
{
    bn_events_page_explain(&self->page, (BnSelection){self->explained.unit, 0});
}

static GtkWidget *create_row(GtkListItem *item)
{
    GtkWidget *text = bn_label_new("", NULL);
    gtk_widget_set_hexpand(text, TRUE);
    GtkWidget *causes = g_object_new(GTK_TYPE_BUTTON, "label", _("Why?"), "has-frame", FALSE, NULL);
    gtk_widget_add_css_class(causes, "accent");
    g_signal_connect(causes, "clicked", G_CALLBACK(on_explain_clicked), item);
    return bn_box_new(
        GTK_ORIENTATION_HORIZONTAL, 4, bn_number_label_new("", 5), bn_number_label_new("", 1), text,
        bn_widget_set_accessible_name_and_tooltip(causes, _("List what damaged it")), NULL);
}

/* Returns the unit that `event` is mainly about. */
static BnRef get_event_subject(const BnEvent *event)
{
    const bool is_passive = bn_event_get_descriptor(event->kind)->flags & BN_EVENT_FLAG_PASSIVE;
    return is_passive || event->source.kind == BN_UNIT_NONE ? event->target : event->source;
}

static void fill_row(BnPage *page, GtkWidget *row, int index)
{
    const BnEventsPage *self = (BnEventsPage *)page;
    const BnEvent *event = get_row_event(self, index);
    const BnBattle *battle = bn_run_get_latest_battle(page->run);
    GtkWidget *time_label = gtk_widget_get_first_child(row);
    GtkWidget *causes = gtk_widget_get_last_child(row);
    g_autofree char *time = bn_describe_tick(event->tick);
    g_autofree char *text = bn_describe_event(bn_run_get_scene(page->run), battle, event);
    gtk_widget_set_opacity(row, index < self->past_row_count ? 1 : FUTURE_OPACITY);
    gtk_label_set_text(GTK_LABEL(time_label), time);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_prev_sibling(causes)), text);
    gtk_widget_set_tooltip_text(row, text);
    const bool is_decisive = bn_event_get_descriptor(event->kind)->flags & BN_EVENT_FLAG_DECISIVE;
    (is_decisive ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(row, "strong");
    bn_label_set_side(gtk_widget_get_next_sibling(time_label), bn_run_get_scene(page->run),
                      bn_ref_get_side(battle, get_event_subject(event)));
    gtk_widget_set_visible(causes,
                           event->kind == BN_EVENT_DESTROYED || event->kind == BN_EVENT_DEFEATED);
}

static void activate_row(BnPage *page, int index)
{
    BnEventsPage *self = (BnEventsPage *)page;
    const BnEvent *event = get_row_event(self, index);
    const BnSelection subject =
        bn_ref_get_selection(bn_run_get_latest_battle(page->run), get_event_subject(event));
    if (subject.unit)
        self->clicked = subject;
    bn_page_seek_and_select(page, event->tick, subject);
}

static void on_filter_changed(BnEventsPage *self)
{
    self->clicked = (BnSelection){0};
    refresh_events(&self->page);
    follow_playhead(self);
}

static void bn_events_page_finalize(GObject *object)
{
    g_array_unref(((BnEventsPage *)object)->rows);
    G_OBJECT_CLASS(bn_events_page_parent_class)->finalize(object);
}

static void bn_events_page_class_init(BnPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/ballonet/Ballonet/analysis/events-page.ui");
    gtk_widget_class_bind_template_child(widget_class, BnEventsPage, stack);
    gtk_widget_class_bind_template_child(widget_class, BnEventsPage, kind_filter);
    gtk_widget_class_bind_template_child(widget_class, BnEventsPage, selection_filter);
    gtk_widget_class_bind_template_child(widget_class, BnEventsPage, list);
    gtk_widget_class_bind_template_child(widget_class, BnEventsPage, empty_hint);
    gtk_widget_class_bind_template_child(widget_class, BnEventsPage, causes_title);
    gtk_widget_class_bind_template_child(widget_class, BnEventsPage, ship_button);
    gtk_widget_class_bind_template_child(widget_class, BnEventsPage, causes);
    gtk_widget_class_bind_template_callback(widget_class, show_log);
    gtk_widget_class_bind_template_callback(widget_class, explain_ship);
    klass->refresh = refresh_events;
    klass->moved = on_moved;
    G_OBJECT_CLASS(klass)->finalize = bn_events_page_finalize;
}

static void bn_events_page_init(BnEventsPage *self)
{
    bn_init_template(self);
    static const BnRowCallbacks callbacks = {create_row, fill_row, activate_row};
    self->rows = g_array_new(FALSE, FALSE, sizeof(int));
    bn_row_list_configure(self->list, &self->page, &callbacks);
    g_autoptr(GtkStringList) kinds =
        gtk_string_list_new((const char *[]){_("Key events"), _("All events"), NULL});
    for (BnEventKind kind = 0; kind < BN_EVENT_KIND_COUNT; kind++)
        gtk_string_list_append(kinds, _(bn_event_get_label(kind)));
    gtk_drop_down_set_model(GTK_DROP_DOWN(self->kind_filter), G_LIST_MODEL(kinds));
    /* Connected only now, because setting the model changes the selected item. */
    g_signal_connect_swapped(self->kind_filter, "notify::selected", G_CALLBACK(on_filter_changed),
                             self);
    g_signal_connect_swapped(self->selection_filter, "toggled", G_CALLBACK(on_filter_changed),
                             self);
}
