#include "ui/widgets/field-row.h"

#include "model/document/number.h"
#include "model/schema/record.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/drop-down.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>
#include <math.h>

/* A field's range can be very large, so a slider spans at most this multiple of the current value.
 */
#define SLIDER_RANGE_FACTOR 3
#define SLIDER_MIN_SPAN 10
#define SLIDER_STEPS 200
/* A slider keeps a range up to this many times as wide as its value needs. */
#define SLIDER_MAX_EXCESS 4
#define LABEL_WIDTH 96
#define NO_VALUE "—"

typedef struct {
    double min;
    double max;
} Interval;

struct _BnFieldRow {
    GtkBox parent_instance;
    BnField field;
    GtkWidget *header; /* The label, the buttons, and a control that fits beside them. */
    GtkWidget *control;
    GtkWidget *reset_button;
    GtkWidget *origin;
    GtkRange *slider;
    char *value;
    Interval preferred_range; /* Of the slider; empty where it follows the value. */
    double step;              /* Of the slider; 0 until its range is set. */
    bool is_updating;
    bool has_pending_text;
    bool is_dragging;
};

G_DEFINE_FINAL_TYPE(BnFieldRow, bn_field_row, GTK_TYPE_BOX)

enum { EDITED, DRAGGING, SIGNAL_COUNT };
static guint signals[SIGNAL_COUNT];

static void emit_edited(BnFieldRow *self, const char *text)
{
    if (!self->is_updating)
        g_signal_emit(self, signals[EDITED], 0, text);
}

static void on_reset_clicked(BnFieldRow *self)
{
    emit_edited(self, NULL);
}

static void on_text_changed(BnFieldRow *self)
{
    self->has_pending_text = !self->is_updating;
}

void bn_field_row_commit_text(BnFieldRow *self)
{
    if (!self->has_pending_text)
        return;
    self->has_pending_text = false;
    g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->control)));
    emit_edited(self, *text || !bn_field_is_number(&self->field) ? text : NULL);
}

static void on_toggled(BnFieldRow *self)
{
    emit_edited(self,
                gtk_check_button_get_active(GTK_CHECK_BUTTON(self->control)) ? "true" : "false");
}

/* A field's own choices are translated; ids are not. */
static const char *get_choice_label(const BnFieldRow *self, const char *value)
{
    return !*value ? NO_VALUE : self->field.type == BN_FIELD_CHOICE ? _(value) : value;
}

static void on_choice_selected(BnFieldRow *self)
{
    const char *label = bn_drop_down_get_text(self->control);
    const char *const *choice = self->field.choices;
    while (choice && *choice && g_strcmp0(get_choice_label(self, *choice), label) != 0)
        choice++;
    g_autofree char *text = g_strdup(choice && *choice ? *choice : label);
    if (text)
        emit_edited(self, g_str_equal(text, NO_VALUE) ? "" : text);
}

static GtkWidget *get_flag_button(BnFieldRow *self, int index)
{
    return gtk_flow_box_child_get_child(
        gtk_flow_box_get_child_at_index(GTK_FLOW_BOX(self->control), index));
}

static void on_flag_toggled(BnFieldRow *self)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; self->field.choices[i]; i++) {
        if (gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(get_flag_button(self, i))))
            g_string_append_printf(text, " %s", self->field.choices[i]);
    }
    emit_edited(self, text->str);
}

static void on_slider_moved(BnFieldRow *self)
{
    const double value = round(gtk_range_get_value(self->slider) / self->step) * self->step;
    emit_edited(self, bn_number_format_float(CLAMP(value, self->field.min, self->field.max)).text);
}

static void set_dragging(BnFieldRow *self, bool is_dragging)
{
    if (self->is_dragging == is_dragging)
        return;
    self->is_dragging = is_dragging;
    g_signal_emit(self, signals[DRAGGING], 0, is_dragging);
}

/* The slider's own gesture claims the pointer, so only raw events show when a drag ends. */
static gboolean on_slider_event(GtkEventController *controller, GdkEvent *event, BnFieldRow *self)
{
    const GdkEventType type = gdk_event_get_event_type(event);
    if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
        set_dragging(self, true);
    else if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END || type == GDK_TOUCH_CANCEL ||
             type == GDK_GRAB_BROKEN)
        set_dragging(self, false);
    return FALSE;
}

static void on_drag_cancelled(BnFieldRow *self)
{
    set_dragging(self, false);
}

static void add_slider(BnFieldRow *self)
{
    GtkWidget *slider = gtk_scale_new(GTK_ORIENTATION_HORIZONTAL, NULL);
    g_autofree char *name = g_strdup_printf(_("%s slider"), _(self->field.label));
    self->slider = GTK_RANGE(bn_widget_set_accessible_name(slider, name));
    gtk_widget_set_focusable(slider, FALSE);
    /* Scrolling the form must not change the values that pass under the pointer. */
    bn_set_controller_phase(slider, GTK_TYPE_EVENT_CONTROLLER_SCROLL, GTK_PHASE_NONE);
    /* A dialog or popover that opens during a drag takes the release, and cancels the gesture. */
    g_autoptr(GPtrArray) drags = bn_list_controllers(slider, GTK_TYPE_GESTURE_DRAG);
    for (guint i = 0; i < drags->len; i++)
        g_signal_connect_object(drags->pdata[i], "cancel", G_CALLBACK(on_drag_cancelled), self,
                                G_CONNECT_SWAPPED);
    GtkEventController *events = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
    g_signal_connect(events, "event", G_CALLBACK(on_slider_event), self);
    g_signal_connect_swapped(slider, "value-changed", G_CALLBACK(on_slider_moved), self);
    GtkWidget *slider_box = bn_box_new(GTK_ORIENTATION_VERTICAL, 0, slider, NULL);
    gtk_widget_add_controller(slider_box, events);
    gtk_box_append(GTK_BOX(self), slider_box);
}

static Interval get_slider_range(const BnFieldRow *self, double value)
{
    const BnField *field = &self->field;
    if (self->preferred_range.min < self->preferred_range.max)
        return (Interval){MIN(self->preferred_range.min, value),
                          MAX(self->preferred_range.max, value)};
    const double max_magnitude =
        MAX(fabs(value != 0 ? value : field->default_value) * SLIDER_RANGE_FACTOR, SLIDER_MIN_SPAN);
    if (field->max - field->min <= 1000 && field->max <= max_magnitude * 10)
        return (Interval){field->min, field->max};
    return (Interval){MAX(field->min, -max_magnitude), MIN(field->max, max_magnitude)};
}

/* A new range moves the handle, so the range changes only for a value that did not come from the
 * slider, and that it cannot show or shows too coarsely. */
static bool can_keep_slider_range(const BnFieldRow *self, double value, Interval new_range)
{
    GtkAdjustment *adjustment = gtk_range_get_adjustment(self->slider);
    const double min = gtk_adjustment_get_lower(adjustment);
    const double max = gtk_adjustment_get_upper(adjustment);
    if (self->step == 0)
        return false;
    return fabs(value - gtk_adjustment_get_value(adjustment)) < self->step ||
           (min < value && value < max &&
            max - min <= (new_range.max - new_range.min) * SLIDER_MAX_EXCESS);
}

static void update_slider(BnFieldRow *self)
{
    double value;
    if (self->is_dragging || !bn_number_parse(self->value, &value))
        return;
    const Interval range = get_slider_range(self, value);
    if (!can_keep_slider_range(self, value, range)) {
        self->step = pow(10, floor(log10(MAX(range.max - range.min, 1e-3) / SLIDER_STEPS)));
        self->step = self->field.type == BN_FIELD_REAL ? self->step : MAX(self->step, 1);
        gtk_range_set_range(self->slider, range.min, range.max);
        gtk_range_set_increments(self->slider, self->step, self->step * 10);
    }
    gtk_range_set_value(self->slider, value);
}

static GtkWidget *create_flag_buttons(BnFieldRow *self)
{
    GtkWidget *box = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                  "max-children-per-line", 8, NULL);
    for (const char *const *choice = self->field.choices; *choice; choice++) {
        GtkWidget *button = gtk_toggle_button_new_with_label(*choice);
        g_autofree char *name = g_strdup_printf("%s: %s", _(self->field.label), *choice);
        gtk_flow_box_append(GTK_FLOW_BOX(box), bn_widget_set_accessible_name(button, name));
        gtk_widget_set_focusable(gtk_widget_get_parent(button), FALSE);
        g_signal_connect_swapped(button, "toggled", G_CALLBACK(on_flag_toggled), self);
    }
    return box;
}

static GtkWidget *create_entry(BnFieldRow *self)
{
    const bool is_number = bn_field_is_number(&self->field);
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", 6, "max-width-chars", 6,
                                    "xalign", is_number ? 1.0F : 0.0F, NULL);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(bn_field_row_commit_text), self);
    gtk_widget_add_controller(entry, focus);
    g_signal_connect_swapped(entry, "activate", G_CALLBACK(bn_field_row_commit_text), self);
    g_signal_connect_swapped(entry, "changed", G_CALLBACK(on_text_changed), self);
    return entry;
}

static GtkWidget *create_control(BnFieldRow *self, bool has_choices)
{
    GtkWidget *control;
    if (has_choices || self->field.type == BN_FIELD_CHOICE) {
        control = bn_drop_down_new(_(self->field.label));
        gtk_widget_set_size_request(control, 124, -1);
        gtk_widget_set_has_tooltip(control, FALSE);
        g_signal_connect_swapped(control, "notify::selected", G_CALLBACK(on_choice_selected), self);
    } else if (self->field.type == BN_FIELD_BOOL) {
        control = gtk_check_button_new();
        g_signal_connect_swapped(control, "toggled", G_CALLBACK(on_toggled), self);
    } else {
        control =
            self->field.type == BN_FIELD_FLAGS ? create_flag_buttons(self) : create_entry(self);
    }
    return bn_widget_set_accessible_name(control, _(self->field.label));
}

static void bn_field_row_unmap(GtkWidget *widget)
{
    set_dragging(BN_FIELD_ROW(widget), false);
    GTK_WIDGET_CLASS(bn_field_row_parent_class)->unmap(widget);
}

static void bn_field_row_finalize(GObject *object)
{
    g_free(BN_FIELD_ROW(object)->value);
    G_OBJECT_CLASS(bn_field_row_parent_class)->finalize(object);
}

static void bn_field_row_class_init(BnFieldRowClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = bn_field_row_finalize;
    GTK_WIDGET_CLASS(klass)->unmap = bn_field_row_unmap;
    signals[EDITED] = g_signal_new("edited", BN_TYPE_FIELD_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
    signals[DRAGGING] = g_signal_new("dragging", BN_TYPE_FIELD_ROW, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

static void bn_field_row_init(BnFieldRow *self)
{
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "field");
}

GtkWidget *bn_field_row_new(const BnField *field, bool has_choices)
{
    BnFieldRow *self = g_object_new(BN_TYPE_FIELD_ROW, NULL);
    self->field = *field;
    self->control = create_control(self, has_choices);
    g_autofree char *reset_name = g_strdup_printf(_("Reset %s"), _(field->label));
    self->reset_button = bn_icon_button_new("edit-clear-symbolic", reset_name, NULL);
    g_signal_connect_swapped(self->reset_button, "clicked", G_CALLBACK(on_reset_clicked), self);
    gtk_widget_add_css_class(self->reset_button, "reset");
    self->origin = bn_label_new("", "origin");

    g_autofree char *title = field->unit
                                 ? g_strdup_printf("%s (%s)", _(field->label), _(field->unit))
                                 : g_strdup(_(field->label));
    GtkWidget *label = bn_label_new(title, NULL);
    const bool is_text = GTK_IS_ENTRY(self->control) && !bn_field_is_number(field);
    g_object_set(label, "hexpand", !is_text, "width-request", is_text ? LABEL_WIDTH : -1, "valign",
                 GTK_ALIGN_CENTER, NULL);
    gtk_widget_set_hexpand(self->control, is_text);
    self->header = bn_box_new(GTK_ORIENTATION_HORIZONTAL, 2, label, self->reset_button, NULL);
    gtk_box_append(GTK_BOX(self), self->header);
    gtk_box_append(GTK_BOX(self), self->origin);
    gtk_widget_set_valign(self->control, GTK_ALIGN_CENTER);
    const bool needs_full_width =
        field->type == BN_FIELD_FLAGS || g_str_equal(field->name, "description");
    gtk_box_append(GTK_BOX(needs_full_width ? GTK_WIDGET(self) : self->header), self->control);
    if (bn_field_is_number(field) && field->max < BN_MAP_OBJECT_IDS)
        add_slider(self);
    if (field->type == BN_FIELD_CHOICE)
        bn_field_row_set_choices(self, field->choices);
    g_autofree char *help = bn_field_dup_help(field);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), help);
    return GTK_WIDGET(self);
}

const BnField *bn_field_row_get_field(BnFieldRow *self)
{
    return &self->field;
}

const char *bn_field_row_get_value(BnFieldRow *self)
{
    return self->value;
}

void bn_field_row_set_choices(BnFieldRow *self, const char *const *values)
{
    g_autoptr(GPtrArray) list = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    if (self->field.type != BN_FIELD_CHOICE)
        g_ptr_array_add(list, NO_VALUE);
    for (; *values; values++)
        g_ptr_array_add(list, (char *)get_choice_label(self, *values));
    self->is_updating = true;
    bn_drop_down_set_items(self->control, (const char *const *)list->pdata);
    self->is_updating = false;
}

static void update_control(BnFieldRow *self)
{
    if (GTK_IS_DROP_DOWN(self->control)) {
        bn_drop_down_select(self->control, get_choice_label(self, self->value));
    } else if (GTK_IS_CHECK_BUTTON(self->control)) {
        gtk_check_button_set_active(GTK_CHECK_BUTTON(self->control),
                                    g_str_equal(self->value, "true"));
    } else if (GTK_IS_FLOW_BOX(self->control)) {
        g_auto(GStrv) words = g_strsplit(self->value, " ", -1);
        for (int i = 0; self->field.choices[i]; i++)
            gtk_toggle_button_set_active(
                GTK_TOGGLE_BUTTON(get_flag_button(self, i)),
                g_strv_contains((const char *const *)words, self->field.choices[i]));
    } else if (!g_str_equal(gtk_editable_get_text(GTK_EDITABLE(self->control)), self->value)) {
        gtk_editable_set_text(GTK_EDITABLE(self->control), self->value);
    }
    if (self->slider)
        update_slider(self);
}

void bn_field_row_show(BnFieldRow *self, const char *value, bool is_explicit, const char *origin)
{
    /* An unrelated change must not discard the text that the user is typing. */
    if (self->has_pending_text && g_strcmp0(value, self->value) == 0)
        return;
    g_free(self->value);
    self->value = g_strdup(value);
    self->is_updating = true;
    update_control(self);
    self->is_updating = false;
    /* Showing or hiding the reset button or the origin would move the slider under the pointer. */
    if (self->is_dragging)
        return;
    gtk_widget_set_child_visible(self->reset_button, is_explicit && !self->field.required);
    gtk_widget_set_visible(self->reset_button, gtk_widget_get_child_visible(self->reset_button) ||
                                                   gtk_widget_get_hexpand(self->control));
    gtk_label_set_text(GTK_LABEL(self->origin), origin ? origin : "");
    gtk_widget_set_visible(self->origin, origin != NULL);
    (is_explicit ? gtk_widget_remove_css_class : gtk_widget_add_css_class)(GTK_WIDGET(self),
                                                                           "inherited");
}

BnFieldRow *bn_field_row_find_pending(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    BnFieldRow *row =
        focus ? BN_FIELD_ROW(gtk_widget_get_ancestor(focus, BN_TYPE_FIELD_ROW)) : NULL;
    return row && row->has_pending_text ? row : NULL;
}

void bn_field_row_discard_text(BnFieldRow *self)
{
    self->is_updating = true;
    update_control(self);
    self->is_updating = false;
    self->has_pending_text = false;
}

void bn_field_row_set_slider_range(BnFieldRow *self, double min, double max)
{
    if (self->is_dragging || (min == self->preferred_range.min && max == self->preferred_range.max))
        return;
    self->preferred_range = (Interval){min, max};
    self->step = 0;
    self->is_updating = true;
    if (self->slider && self->value)
        update_slider(self);
    self->is_updating = false;
}

void bn_field_row_hide_slider(BnFieldRow *self)
{
    if (self->slider)
        gtk_widget_hide(GTK_WIDGET(self->slider));
}

void bn_field_row_append(BnFieldRow *self, GtkWidget *button)
{
    gtk_box_append(GTK_BOX(self->header), button);
}
