#include "ui/common/palette.h"

#include "model/pack/contents.h"
#include "model/schema/elements.h"
#include "model/ship/design.h"
#include "ui/common/thumbnail.h"
#include "ui/widgets/drop-down.h"
#include "ui/widgets/item-list.h"
#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

#define MAX_TOOLTIP_STATS 14

struct _BnPalette {
    GtkBox parent_instance;
    BnWorkspace *workspace;
    BnView view;
    GPtrArray *all_items; /* BnListItem: kind, id, name and category. */
    GListStore *visible_items;
    GtkSingleSelection *selection;
    GtkEditable *search;
    GtkDropDown *category;
    GtkGridView *grid;
    BnKind kind;
    char *selected_id;
    bool is_updating;
};

G_DEFINE_FINAL_TYPE(BnPalette, bn_palette, GTK_TYPE_BOX)

static guint chosen_signal;

static void update_selection(BnPalette *self)
{
    guint position = GTK_INVALID_LIST_POSITION;
    for (guint i = 0;
         self->selected_id && i < g_list_model_get_n_items(G_LIST_MODEL(self->visible_items));
         i++) {
        g_autoptr(BnListItem) item = g_list_model_get_item(G_LIST_MODEL(self->visible_items), i);
        if (item->kind == (int)self->kind && g_str_equal(item->key, self->selected_id))
            position = i;
    }
    self->is_updating = true;
    gtk_single_selection_set_selected(self->selection, position);
    self->is_updating = false;
}

static void apply_filter(BnPalette *self)
{
    const char *query = gtk_editable_get_text(self->search);
    const char *category = gtk_drop_down_get_selected(self->category) > 0
                               ? bn_drop_down_get_text(self->category)
                               : NULL;
    g_autoptr(GPtrArray) items = g_ptr_array_new();
    for (guint i = 0; i < self->all_items->len; i++) {
        BnListItem *item = self->all_items->pdata[i];
        if ((*query || !category || g_str_equal(category, item->detail)) &&
            bn_query_matches(query, item->key, item->title, item->detail, NULL))
            g_ptr_array_add(items, item);
    }
    self->is_updating = true;
    bn_list_store_update(self->visible_items, items);
    update_selection(self);
}

static void choose_item(BnPalette *self, const BnListItem *item)
{
    bn_palette_select_item(self, item->kind, item->key);
    g_signal_emit(self, chosen_signal, 0);
}

static void on_selection_changed(BnPalette *self)
{
    const BnListItem *item = gtk_single_selection_get_selected_item(self->selection);
    if (item && !self->is_updating)
        choose_item(self, item);
}

static void on_search_activated(BnPalette *self)
{
    apply_filter(self);
    const char *query = gtk_editable_get_text(self->search);
    /* Selects the first match, unless the id or name of another equals the query. */
    for (guint i = g_list_model_get_n_items(G_LIST_MODEL(self->visible_items)); i > 0; i--) {
        g_autoptr(BnListItem) item =
            g_list_model_get_item(G_LIST_MODEL(self->visible_items), i - 1);
        if (i == 1 || g_ascii_strcasecmp(item->key, query) == 0 ||
            g_ascii_strcasecmp(item->title, query) == 0) {
            choose_item(self, item);
            return;
        }
    }
}

static void describe_record(GString *text, const BnRecord *record)
{
    if (*record->description)
        g_string_append_printf(text, "\n%s\n", record->description);
    const BnTable *table = bn_stats_get_table(record->kind);
    for (int i = 0, stat_count = 0; i < table->count && stat_count < MAX_TOOLTIP_STATS; i++) {
        const BnField *field = &table->fields[i];
        if (!bn_record_get_source(record, field) ||
            !(bn_field_is_number(field) || field->type == BN_FIELD_REFERENCE))
            continue;
        g_autofree char *value = bn_record_dup_value(record, field);
        g_string_append_printf(text, "\n%s: %s %s", _(field->label), value,
                               field->unit ? _(field->unit) : "");
        stat_count++;
    }
}

static gboolean on_tooltip(GtkWidget *cell, int x, int y, gboolean keyboard, GtkTooltip *tooltip,
                           BnListItem *item)
{
    BnPalette *self = BN_PALETTE(gtk_widget_get_ancestor(cell, BN_TYPE_PALETTE));
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(self->workspace);
    g_autoptr(GString) text = g_string_new(item->title);
    if (item->kind != BN_KIND_BLUEPRINT && bn_catalogue_find(catalogue, item->kind, item->key))
        describe_record(text, bn_catalogue_find(catalogue, item->kind, item->key));
    gtk_tooltip_set_text(tooltip, g_strchomp(text->str));
    return TRUE;
}

static GtkWidget *create_cell(BnListItem *item, GtkListItem *row, gpointer data)
{
    BnPalette *self = data;
    GtkWidget *cell = bn_widget_set_accessible_name(
        bn_thumbnail_new(self->workspace, item->kind, item->key, self->view), item->title);
    gtk_widget_set_has_tooltip(cell, TRUE);
    g_signal_connect_object(cell, "query-tooltip", G_CALLBACK(on_tooltip), item, 0);
    GtkDragSource *drag = gtk_drag_source_new();
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_typed(BN_TYPE_LIST_ITEM, item);
    g_autoptr(GdkPaintable) icon = gdk_paintable_new_empty(1, 1);
    gtk_drag_source_set_content(drag, content);
    /* The icon is empty because the canvas previews the item under the pointer. */
    gtk_drag_source_set_icon(drag, icon, 0, 0);
    gtk_widget_add_controller(cell, GTK_EVENT_CONTROLLER(drag));
    return cell;
}

static void bn_palette_finalize(GObject *object)
{
    BnPalette *self = BN_PALETTE(object);
    g_ptr_array_unref(self->all_items);
    g_object_unref(self->selection);
    g_clear_object(&self->workspace);
    g_free(self->selected_id);
    G_OBJECT_CLASS(bn_palette_parent_class)->finalize(object);
}

static void bn_palette_class_init(BnPaletteClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = bn_palette_finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/ballonet/Ballonet/common/palette.ui");
    gtk_widget_class_bind_template_child(widget_class, BnPalette, search);
    gtk_widget_class_bind_template_child(widget_class, BnPalette, category);
    gtk_widget_class_bind_template_child(widget_class, BnPalette, grid);
    chosen_signal = g_signal_new("chosen", BN_TYPE_PALETTE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void bn_palette_init(BnPalette *self)
{
    self->all_items = bn_items_new();
    self->visible_items = g_list_store_new(BN_TYPE_LIST_ITEM);
    self->selection = gtk_single_selection_new(G_LIST_MODEL(self->visible_items));
    g_object_set(self->selection, "autoselect", FALSE, "can-unselect", TRUE, NULL);
    bn_init_template(self);
    bn_drop_down_configure(self->category);
    g_autoptr(GtkListItemFactory) factory = bn_item_factory_new(create_cell, self);
    g_object_set(self->grid, "model", self->selection, "factory", factory, NULL);
    g_signal_connect_object(self->search, "changed", G_CALLBACK(apply_filter), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->search, "activate", G_CALLBACK(on_search_activated), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->category, "notify::selected", G_CALLBACK(apply_filter), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->selection, "notify::selected", G_CALLBACK(on_selection_changed),
                            self, G_CONNECT_SWAPPED);
}

void bn_palette_set_workspace(BnPalette *self, BnWorkspace *workspace)
{
    g_return_if_fail(!self->workspace);
    self->workspace = g_object_ref(workspace);
}

GtkWidget *bn_palette_new(BnWorkspace *workspace)
{
    BnPalette *self = g_object_new(BN_TYPE_PALETTE, NULL);
    bn_palette_set_workspace(self, workspace);
    return GTK_WIDGET(self);
}

static void add_ships(BnPalette *self)
{
    g_auto(GStrv) ids = bn_list_ships_for_view(self->workspace, self->view);
    for (char **id = ids; *id; id++) {
        g_autofree char *path = bn_content_find(self->workspace, BN_DOCUMENT_SHIP, *id);
        g_autofree char *title = bn_file_dup_title(self->workspace, path);
        bn_items_add(self->all_items, BN_KIND_BLUEPRINT, *id, title,
                     bn_kind_get_label(BN_KIND_BLUEPRINT));
    }
}

void bn_palette_set_kinds(BnPalette *self, unsigned kinds, BnView view)
{
    if (view != self->view)
        g_list_store_remove_all(self->visible_items);
    self->view = view;
    g_ptr_array_set_size(self->all_items, 0);
    if (kinds & (1U << BN_KIND_BLUEPRINT))
        add_ships(self);
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(self->workspace);
    for (BnKind kind = 0; kind < BN_STAT_KIND_COUNT; kind++) {
        for (int i = 0; (kinds & (1U << kind)) && i < bn_catalogue_get_count(catalogue, kind);
             i++) {
            const BnRecord *record = bn_catalogue_get_record(catalogue, kind, i);
            bn_items_add(self->all_items, kind, record->id, record->name,
                         *record->category ? record->category : bn_kind_get_label(kind));
        }
    }
    g_autoptr(GPtrArray) categories = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    g_ptr_array_add(categories, _("All"));
    for (guint i = 0; i < self->all_items->len; i++) {
        char *category = ((BnListItem *)self->all_items->pdata[i])->detail;
        if (!g_ptr_array_find_with_equal_func(categories, category, g_str_equal, NULL))
            g_ptr_array_add(categories, category);
    }
    bn_drop_down_set_items(self->category, (const char *const *)categories->pdata);
    apply_filter(self);
}

const char *bn_palette_get_selected_id(BnPalette *self, BnKind *kind)
{
    if (kind)
        *kind = self->kind;
    return self->selected_id;
}

void bn_palette_select_item(BnPalette *self, BnKind kind, const char *id)
{
    char *selected_id = g_strdup(id);
    g_free(self->selected_id);
    self->selected_id = selected_id;
    self->kind = kind;
    update_selection(self);
}
