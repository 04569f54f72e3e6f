#include "ui/stats/table.h"

#include "ui/widgets/actions.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define PADDING 6
/* Widths, in digits. */
#define NUMBER_WIDTH 6
#define TEXT_WIDTH 15
#define HEADER_ROW (-1)

typedef struct {
    int column;
    int row;
} Cell;

struct _BnStatTable {
    BnScrollable parent_instance;
    BnStatSheet *sheet;
    GArray *column_offsets; /* The x offset of each column, and then the total width. */
    int row_height;
    Cell cursor;
    Cell anchor;
    char *cursor_id; /* Of the record in the cursor's row; NULL if there are no rows. */
    GtkWidget *entry;
};

G_DEFINE_FINAL_TYPE(BnStatTable, bn_stat_table, BN_TYPE_SCROLLABLE)

static guint selected_signal;

static int get_column_offset(const BnStatTable *self, int column)
{
    return g_array_index(self->column_offsets, int, column);
}

static int get_scroll_offset(const BnStatTable *self, GtkOrientation orientation)
{
    return (int)bn_scrollable_get_offset(self, orientation);
}

/* The header and the first column stay in view. */
static GdkRectangle get_cell_bounds(const BnStatTable *self, Cell cell)
{
    return (GdkRectangle){
        get_column_offset(self, cell.column) -
            (cell.column > 0 ? get_scroll_offset(self, GTK_ORIENTATION_HORIZONTAL) : 0),
        (cell.row + 1) * self->row_height -
            (cell.row >= 0 ? get_scroll_offset(self, GTK_ORIENTATION_VERTICAL) : 0),
        get_column_offset(self, cell.column + 1) - get_column_offset(self, cell.column),
        self->row_height};
}

static Cell get_cell_at(const BnStatTable *self, double x, double y)
{
    Cell cell = {
        0,
        y < self->row_height
            ? HEADER_ROW
            : ((int)y + get_scroll_offset(self, GTK_ORIENTATION_VERTICAL)) / self->row_height - 1};
    x += x < get_column_offset(self, 1) ? 0 : get_scroll_offset(self, GTK_ORIENTATION_HORIZONTAL);
    while (cell.column + 1 < bn_stat_sheet_get_column_count(self->sheet) &&
           x >= get_column_offset(self, cell.column + 1))
        cell.column++;
    return cell;
}

static Cell clamp_cell(const BnStatTable *self, Cell cell)
{
    return (Cell){CLAMP(cell.column, 0, bn_stat_sheet_get_column_count(self->sheet) - 1),
                  MAX(MIN(cell.row, bn_stat_sheet_get_row_count(self->sheet) - 1), 0)};
}

BnRect bn_stat_table_get_selection(BnStatTable *self)
{
    if (bn_stat_sheet_get_row_count(self->sheet) == 0)
        return (BnRect){0};
    return (BnRect){MIN(self->cursor.column, self->anchor.column),
                    MIN(self->cursor.row, self->anchor.row),
                    abs(self->cursor.column - self->anchor.column) + 1,
                    abs(self->cursor.row - self->anchor.row) + 1};
}

static bool is_numeric_column(const BnStatColumn *column)
{
    return !column->field || bn_field_is_number(column->field);
}

static void measure_columns(BnStatTable *self)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), "0");
    int digit_width;
    pango_layout_get_pixel_size(layout, &digit_width, &self->row_height);
    self->row_height += PADDING;
    g_array_set_size(self->column_offsets, 1);
    for (int i = 0, x = 0; i < bn_stat_sheet_get_column_count(self->sheet); i++) {
        const BnStatColumn *column = bn_stat_sheet_get_column(self->sheet, i);
        const bool narrow = is_numeric_column(column) || column->field->type == BN_FIELD_BOOL;
        int title_width;
        pango_layout_set_text(layout, column->label, -1);
        pango_layout_get_pixel_size(layout, &title_width, NULL);
        x +=
            MAX(title_width + 2 * digit_width, digit_width * (narrow ? NUMBER_WIDTH : TEXT_WIDTH)) +
            2 * PADDING;
        g_array_append_val(self->column_offsets, x);
    }
}

static double bn_stat_table_get_content_size(BnScrollable *scrollable, GtkOrientation orientation,
                                             int width)
{
    const BnStatTable *self = BN_STAT_TABLE(scrollable);
    return orientation == GTK_ORIENTATION_HORIZONTAL
               ? get_column_offset(self, (int)self->column_offsets->len - 1)
               : (bn_stat_sheet_get_row_count(self->sheet) + 1) * self->row_height;
}

static void scroll_to_cursor(BnStatTable *self)
{
    const Cell cursor = self->cursor;
    if (gtk_widget_get_height(GTK_WIDGET(self)) == 0)
        return;
    if (cursor.column > 0)
        bn_scrollable_reveal(self, GTK_ORIENTATION_HORIZONTAL,
                             get_column_offset(self, cursor.column) - get_column_offset(self, 1),
                             get_column_offset(self, cursor.column + 1));
    bn_scrollable_reveal(self, GTK_ORIENTATION_VERTICAL, cursor.row * self->row_height,
                         (cursor.row + 2) * self->row_height);
}

static void notify_selection_changed(BnStatTable *self)
{
    g_clear_pointer(&self->cursor_id, g_free);
    if (bn_stat_sheet_get_row_count(self->sheet) > 0)
        self->cursor_id = g_strdup(bn_stat_sheet_get_record(self->sheet, self->cursor.row)->id);
    gtk_widget_queue_draw(GTK_WIDGET(self));
    if (bn_stat_sheet_get_row_count(self->sheet) > 0) {
        g_autofree char *value =
            bn_stat_sheet_dup_cell(self->sheet, self->cursor.column, self->cursor.row);
        g_autofree char *text = g_strdup_printf(
            "%s, %s: %s", bn_stat_sheet_get_record(self->sheet, self->cursor.row)->name,
            bn_stat_sheet_get_column(self->sheet, self->cursor.column)->label, value);
        gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       text, -1);
    }
    g_signal_emit(self, selected_signal, 0);
}

static void move_cursor(BnStatTable *self, Cell cell, bool extend)
{
    self->cursor = clamp_cell(self, cell);
    self->anchor = extend ? self->anchor : self->cursor;
    scroll_to_cursor(self);
    notify_selection_changed(self);
}

static void enter_into_selection(BnStatTable *self, const char *text)
{
    g_autofree char *error_message =
        bn_stat_sheet_get_row_count(self->sheet) > 0
            ? bn_stat_sheet_enter_text(self->sheet, bn_stat_table_get_selection(self), text)
            : NULL;
    bn_show_error_toast(self, error_message);
}

static void end_editing(BnStatTable *self, bool should_commit)
{
    if (!gtk_widget_get_child_visible(self->entry))
        return;
    g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->entry)));
    const bool had_focus = gtk_widget_get_focus_child(GTK_WIDGET(self));
    gtk_widget_set_child_visible(self->entry, FALSE);
    if (had_focus && gtk_widget_get_root(GTK_WIDGET(self)))
        gtk_widget_grab_focus(GTK_WIDGET(self));
    if (should_commit)
        enter_into_selection(self, *text ? text : NULL);
}

static void on_entry_focus_leave(BnStatTable *self)
{
    if (!gtk_widget_get_child_visible(self->entry))
        return;
    /* The focus is moving to another widget, and must not be grabbed back. */
    gtk_widget_set_focus_child(GTK_WIDGET(self), NULL);
    BnHistory *history = bn_workspace_get_history(bn_stat_sheet_get_workspace(self->sheet));
    end_editing(self, !bn_history_is_locked(history));
}

static void on_entry_activated(BnStatTable *self)
{
    end_editing(self, true);
    if (self->cursor.row == self->anchor.row && self->cursor.column == self->anchor.column)
        move_cursor(self, (Cell){self->cursor.column, self->cursor.row + 1}, false);
}

/* Opens the cell editor with `initial_text`, or with the cell's value if it is NULL. */
static void begin_editing(BnStatTable *self, const char *initial_text)
{
    if (bn_stat_sheet_get_row_count(self->sheet) == 0)
        return;
    g_autofree char *value =
        bn_stat_sheet_dup_cell(self->sheet, self->cursor.column, self->cursor.row);
    scroll_to_cursor(self);
    gtk_editable_set_text(GTK_EDITABLE(self->entry), initial_text ? initial_text : value);
    gtk_widget_set_child_visible(self->entry, TRUE);
    gtk_widget_queue_allocate(GTK_WIDGET(self));
    gtk_widget_grab_focus(self->entry);
    if (initial_text)
        gtk_editable_set_position(GTK_EDITABLE(self->entry), -1);
}

static bool find_key_destination(const BnStatTable *self, guint key, bool to_end, Cell *cell)
{
    const int page = MAX(gtk_widget_get_height(GTK_WIDGET(self)) / self->row_height - 2, 1);
    const int distance = to_end ? G_MAXINT / 2 : 1;
    const int dx = distance * ((key == GDK_KEY_Right) - (key == GDK_KEY_Left)) +
                   G_MAXINT / 2 * ((key == GDK_KEY_End) - (key == GDK_KEY_Home));
    const int dy = distance * ((key == GDK_KEY_Down) - (key == GDK_KEY_Up)) +
                   page * ((key == GDK_KEY_Page_Down) - (key == GDK_KEY_Page_Up));
    *cell = (Cell){self->cursor.column + dx, self->cursor.row + dy};
    return dx || dy;
}

static gboolean on_key_pressed(GtkEventController *controller, guint key, guint code,
                               GdkModifierType modifiers, BnStatTable *self)
{
    const gunichar character = gdk_keyval_to_unicode(key);
    Cell cell;
    if (gtk_widget_get_child_visible(self->entry)) {
        if (key != GDK_KEY_Escape && key != GDK_KEY_Tab)
            return FALSE;
        end_editing(self, key == GDK_KEY_Tab);
        if (key == GDK_KEY_Tab)
            move_cursor(self, (Cell){self->cursor.column + 1, self->cursor.row}, false);
    } else if (find_key_destination(self, key, modifiers & GDK_CONTROL_MASK, &cell)) {
        move_cursor(self, cell, modifiers & GDK_SHIFT_MASK);
    } else if (bn_key_is_enter(key) || key == GDK_KEY_F2) {
        begin_editing(self, NULL);
    } else if (key == GDK_KEY_Delete) {
        enter_into_selection(self, NULL);
    } else if (g_unichar_isgraph(character) && !(modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))) {
        char initial_text[8] = {0};
        g_unichar_to_utf8(character, initial_text);
        begin_editing(self, initial_text);
    } else {
        return FALSE;
    }
    return TRUE;
}

static void on_pressed(GtkGesture *gesture, int clicks, double x, double y, BnStatTable *self)
{
    const Cell cell = get_cell_at(self, x, y);
    if (gtk_widget_get_child_visible(self->entry) && cell.row == self->cursor.row &&
        cell.column == self->cursor.column)
        return;
    end_editing(self, true);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    if (cell.row == HEADER_ROW) {
        bn_stat_sheet_sort(self->sheet, cell.column);
        move_cursor(self, (Cell){cell.column, 0}, false);
        return;
    }
    move_cursor(self, cell,
                gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture)) &
                    GDK_SHIFT_MASK);
    if (clicks == 2)
        begin_editing(self, NULL);
}

static void on_drag_update(GtkGestureDrag *gesture, double dx, double dy, BnStatTable *self)
{
    double x;
    double y;
    gtk_gesture_drag_get_start_point(gesture, &x, &y);
    const Cell cell = get_cell_at(self, x + dx, MAX(y + dy, self->row_height));
    if (y >= self->row_height && !gtk_widget_get_child_visible(self->entry) &&
        (cell.row != self->cursor.row || cell.column != self->cursor.column))
        move_cursor(self, cell, true);
}

static gboolean bn_stat_table_query_tooltip(GtkWidget *widget, int x, int y, gboolean keyboard,
                                            GtkTooltip *tooltip)
{
    BnStatTable *self = BN_STAT_TABLE(widget);
    const Cell cell = get_cell_at(self, x, y);
    const BnField *field = bn_stat_sheet_get_column(self->sheet, cell.column)->field;
    g_autofree char *help =
        field ? bn_field_dup_help(field) : g_strdup(_("Derived from the other stats."));
    gtk_tooltip_set_text(tooltip, help);
    return cell.row == HEADER_ROW;
}

typedef struct {
    GtkSnapshot *snapshot;
    PangoLayout *layout;
    GdkRGBA foreground;
    GdkRGBA background;
    GdkRGBA accent;
    BnRect selection;
} Painter;

static void fill_rectangle(const Painter *painter, GdkRectangle box, GdkRGBA colour, float opacity)
{
    colour.alpha *= opacity;
    gtk_snapshot_append_color(painter->snapshot, &colour,
                              &GRAPHENE_RECT_INIT(box.x, box.y, box.width, box.height));
}

static void draw_cell(BnStatTable *self, const Painter *painter, Cell cell)
{
    const GdkRectangle box = get_cell_bounds(self, cell);
    const BnStatColumn *column = bn_stat_sheet_get_column(self->sheet, cell.column);
    const BnRecord *record =
        cell.row == HEADER_ROW ? NULL : bn_stat_sheet_get_record(self->sheet, cell.row);
    const BnRect block = painter->selection;
    const bool in_rows = cell.row >= block.y && cell.row < block.y + block.height;
    const bool selected = in_rows && cell.column >= block.x && cell.column < block.x + block.width;
    if (!record || cell.column == 0)
        fill_rectangle(painter, box, painter->background, 1);
    if (!record || in_rows)
        fill_rectangle(painter, box, record ? painter->accent : painter->foreground,
                       selected ? 0.3F : 0.07F);
    fill_rectangle(painter, (GdkRectangle){box.x + box.width - 1, box.y, 1, box.height},
                   painter->foreground, 0.1F);
    fill_rectangle(painter, (GdkRectangle){box.x, box.y + box.height - 1, box.width, 1},
                   painter->foreground, 0.1F);

    static const char *const arrows[] = {" ▾", "", " ▴"};
    g_autofree char *text =
        record
            ? bn_stat_sheet_dup_cell(self->sheet, cell.column, cell.row)
            : g_strconcat(column->label,
                          arrows[1 + bn_stat_sheet_get_sort_order(self->sheet, cell.column)], NULL);
    const BnNode *source =
        record && column->field ? bn_record_get_source(record, column->field) : NULL;
    const bool inherited = source && !g_ptr_array_find(record->nodes, source, NULL);
    g_autoptr(PangoAttrList) style = pango_attr_list_new();
    pango_attr_list_insert(
        style, pango_attr_style_new(inherited ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL));
    pango_layout_set_attributes(painter->layout, style);
    pango_layout_set_text(painter->layout, text, -1);
    pango_layout_set_width(painter->layout, (box.width - 2 * PADDING) * PANGO_SCALE);
    pango_layout_set_alignment(painter->layout,
                               is_numeric_column(column) ? PANGO_ALIGN_RIGHT : PANGO_ALIGN_LEFT);
    GdkRGBA colour = column->field ? painter->foreground : painter->accent;
    colour.alpha *= !record || !column->field ? 1 : inherited ? 0.65F : source ? 1 : 0.35F;
    gtk_snapshot_save(painter->snapshot);
    gtk_snapshot_translate(painter->snapshot,
                           &GRAPHENE_POINT_INIT(box.x + PADDING, box.y + PADDING / 2.0F));
    gtk_snapshot_append_layout(painter->snapshot, painter->layout, &colour);
    gtk_snapshot_restore(painter->snapshot);
    if (record && cell.row == self->cursor.row && cell.column == self->cursor.column)
        fill_rectangle(painter, (GdkRectangle){box.x, box.y + box.height - 2, box.width, 2},
                       painter->accent, 1);
}

static void bn_stat_table_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    BnStatTable *self = BN_STAT_TABLE(widget);
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, NULL);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    const Painter painter = {snapshot,
                             layout,
                             bn_get_theme_colour(widget, "view_fg_color"),
                             bn_get_theme_colour(widget, "view_bg_color"),
                             bn_get_theme_colour(widget, "accent_color"),
                             bn_stat_table_get_selection(self)};
    fill_rectangle(
        &painter, (GdkRectangle){0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)},
        painter.background, 1);
    const Cell first = get_cell_at(self, get_column_offset(self, 1), self->row_height);
    const Cell last =
        get_cell_at(self, gtk_widget_get_width(widget), gtk_widget_get_height(widget));
    /* Backwards, so that the header and the first column cover what scrolls under them. */
    for (int row = MIN(last.row, bn_stat_sheet_get_row_count(self->sheet) - 1);
         row >= first.row - 1 || row == HEADER_ROW; row--) {
        const int drawn_row = row < first.row ? HEADER_ROW : row;
        for (int column = last.column; column >= MAX(first.column, 1); column--)
            draw_cell(self, &painter, (Cell){column, drawn_row});
        draw_cell(self, &painter, (Cell){0, drawn_row});
        if (drawn_row == HEADER_ROW)
            break;
    }
    gtk_widget_snapshot_child(widget, self->entry, snapshot);
}

static void bn_stat_table_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    BnStatTable *self = BN_STAT_TABLE(widget);
    const bool is_first_allocation =
        gtk_adjustment_get_page_size(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self))) == 0;
    bn_scrollable_configure(self, self->row_height, 1);
    if (is_first_allocation)
        scroll_to_cursor(self);
    GdkRectangle box = get_cell_bounds(self, self->cursor);
    GtkRequisition minimum_size;
    gtk_widget_get_preferred_size(self->entry, &minimum_size, NULL);
    box.width = MAX(box.width, minimum_size.width);
    box.height = MAX(box.height, minimum_size.height);
    gtk_widget_size_allocate(self->entry, &box, -1);
}

/* Moves the cell editor with its cell. */
static void bn_stat_table_offset_changed(BnScrollable *self)
{
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static void bn_stat_table_dispose(GObject *object)
{
    BnStatTable *self = BN_STAT_TABLE(object);
    if (self->entry)
        gtk_widget_set_child_visible(self->entry, FALSE);
    g_clear_pointer(&self->entry, gtk_widget_unparent);
    g_clear_pointer(&self->cursor_id, g_free);
    g_clear_pointer(&self->column_offsets, g_array_unref);
    G_OBJECT_CLASS(bn_stat_table_parent_class)->dispose(object);
}

static void bn_stat_table_class_init(BnStatTableClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    object_class->dispose = bn_stat_table_dispose;
    widget_class->snapshot = bn_stat_table_snapshot;
    BN_SCROLLABLE_CLASS(klass)->get_content_size = bn_stat_table_get_content_size;
    BN_SCROLLABLE_CLASS(klass)->offset_changed = bn_stat_table_offset_changed;
    widget_class->size_allocate = bn_stat_table_size_allocate;
    widget_class->query_tooltip = bn_stat_table_query_tooltip;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GRID);
    selected_signal = g_signal_new("selected", BN_TYPE_STAT_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void bn_stat_table_init(BnStatTable *self)
{
    self->column_offsets = g_array_new(FALSE, TRUE, sizeof(int));
    self->entry = bn_widget_set_accessible_name(
        g_object_new(GTK_TYPE_ENTRY, "width-chars", 4, NULL), _("Cell"));
    gtk_widget_set_parent(self->entry, GTK_WIDGET(self));
    gtk_widget_set_child_visible(self->entry, FALSE);
    gtk_widget_add_css_class(GTK_WIDGET(self), "sheet");
    g_object_set(self, "focusable", TRUE, "has-tooltip", TRUE, "overflow", GTK_OVERFLOW_HIDDEN,
                 NULL);
    g_signal_connect_swapped(self->entry, "activate", G_CALLBACK(on_entry_activated), self);
    g_signal_connect_swapped(bn_add_controller(self->entry, gtk_event_controller_focus_new()),
                             "leave", G_CALLBACK(on_entry_focus_leave), self);
    g_signal_connect(bn_add_controller(self, gtk_event_controller_key_new()), "key-pressed",
                     G_CALLBACK(on_key_pressed), self);
    g_signal_connect(bn_add_controller(self, gtk_gesture_click_new()), "pressed",
                     G_CALLBACK(on_pressed), self);
    g_signal_connect(bn_add_controller(self, gtk_gesture_drag_new()), "drag-update",
                     G_CALLBACK(on_drag_update), self);
}

/* Keeps the cursor on its record when a reload adds or removes rows, so that text being typed is
 * not entered into another record. A selection of several rows keeps its indices. */
static void follow_cursor_record(BnStatTable *self)
{
    const int row =
        self->cursor_id ? bn_stat_sheet_find_row(self->sheet, self->cursor_id) : BN_NONE;
    if (row != BN_NONE && self->anchor.row == self->cursor.row)
        self->cursor.row = self->anchor.row = row;
    else if (row != self->cursor.row)
        end_editing(self, false);
}

void bn_stat_table_show(BnStatTable *self, BnStatSheet *sheet)
{
    if (sheet != self->sheet) {
        end_editing(self, false);
        self->cursor = self->anchor = (Cell){0};
    } else {
        follow_cursor_record(self);
    }
    self->sheet = sheet;
    self->cursor = clamp_cell(self, self->cursor);
    self->anchor = clamp_cell(self, self->anchor);
    measure_columns(self);
    bn_scrollable_configure(self, self->row_height, 1);
    gtk_widget_queue_resize(GTK_WIDGET(self));
    notify_selection_changed(self);
}

void bn_stat_table_select_cell(BnStatTable *self, int column, int row)
{
    move_cursor(self,
                (Cell){column == BN_NONE ? self->cursor.column : column,
                       row == BN_NONE ? self->cursor.row : row},
                false);
}

void bn_stat_table_select_all(BnStatTable *self)
{
    /* The first call selects the column, which an expression can be applied to; the second selects
     * all cells. */
    const bool has_column =
        bn_stat_table_get_selection(self).height == bn_stat_sheet_get_row_count(self->sheet);
    self->anchor = clamp_cell(self, (Cell){has_column ? G_MAXINT : self->anchor.column, G_MAXINT});
    move_cursor(self, (Cell){has_column ? 0 : self->cursor.column, 0}, true);
}
