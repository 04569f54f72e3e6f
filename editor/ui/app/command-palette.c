#include "ui/app/command-palette.h"

#include "model/pack/contents.h"
#include "model/stats/catalogue.h"
#include "ui/app/window-private.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/item-list.h"
#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

#define MAX_RESULT_COUNT 60

struct _BnCommandPalette {
    GtkBox parent_instance;
    BnWindow *window;
    GtkPopover *popover;
    GtkEditable *search;
    GtkSingleSelection *results;
    GtkWidget *list;
    GPtrArray *items;
};

G_DEFINE_FINAL_TYPE(BnCommandPalette, bn_command_palette, GTK_TYPE_BOX)

static void add_contents(BnWorkspace *workspace, GPtrArray *items)
{
    for (int i = bn_workspace_get_pack_count(workspace) - 1; i >= 0; i--) {
        const BnPack *pack = bn_workspace_get_pack(workspace, i);
        g_autoptr(GPtrArray) paths = bn_content_list_files(workspace, pack);
        for (guint k = 0; k < paths->len; k++) {
            const char *relative = bn_pack_get_relative_path(pack, paths->pdata[k]);
            g_autofree char *effective_path = bn_workspace_find(workspace, relative);
            g_autofree char *title = bn_file_dup_title(workspace, paths->pdata[k]);
            if (g_strcmp0(effective_path, paths->pdata[k]) == 0)
                bn_items_add(items, BN_ENTRY_PACK_FILE, effective_path, title, relative);
        }
    }
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(workspace);
    for (BnKind kind = 0; kind < BN_STAT_KIND_COUNT; kind++) {
        for (int i = 0; i < bn_catalogue_get_count(catalogue, kind); i++) {
            const BnRecord *record = bn_catalogue_get_record(catalogue, kind, i);
            g_autofree char *detail = g_strconcat(bn_kind_get_name(kind), " ", record->id, NULL);
            bn_items_add(items, kind, record->id, record->name, detail);
        }
    }
}

static bool is_command(const BnListItem *item)
{
    return item->kind >= BN_ENTRY_WINDOW_COMMAND && item->kind != BN_ENTRY_PACK_FILE;
}

/* An item whose title, id or path is what was typed comes first, then those that start with it. */
static int rank_item(const BnListItem *item, const char *query)
{
    if (!bn_query_matches(query, item->title, is_command(item) ? "" : item->detail, NULL))
        return BN_NONE;
    if (g_ascii_strcasecmp(item->title, query) == 0 ||
        (!is_command(item) && g_ascii_strcasecmp(item->detail, query) == 0))
        return 0;
    return g_ascii_strncasecmp(item->title, query, strlen(query)) == 0 ? 1 : 2;
}

static void filter_items(BnCommandPalette *self)
{
    const char *query = gtk_editable_get_text(self->search);
    g_autoptr(GPtrArray) matches = g_ptr_array_new();
    for (int rank = 0; rank <= 2; rank++) {
        for (guint i = 0; i < self->items->len && matches->len < MAX_RESULT_COUNT; i++) {
            if (rank_item(self->items->pdata[i], query) == rank)
                g_ptr_array_add(matches, self->items->pdata[i]);
        }
    }
    bn_list_store_update(G_LIST_STORE(gtk_single_selection_get_model(self->results)), matches);
    gtk_single_selection_set_selected(self->results, 0);
}

static void run_item(BnCommandPalette *self, guint position)
{
    BnWindow *window = self->window;
    g_autoptr(BnListItem) item = g_list_model_get_item(G_LIST_MODEL(self->results), position);
    if (!item)
        return;
    gtk_popover_popdown(self->popover);
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(window->workspace);
    const BnRecord *record = item->kind < BN_STAT_KIND_COUNT
                                 ? bn_catalogue_find(catalogue, item->kind, item->key)
                                 : NULL;
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    if (record)
        bn_reveal_node(window, bn_record_get_last_node(record));
    else if (item->kind == BN_ENTRY_PACK_FILE)
        bn_window_open(window, item->key);
    else if (is_command(item) && g_action_parse_detailed_name(item->key, &name, &target, NULL))
        gtk_widget_activate_action_variant(item->kind == BN_ENTRY_EDITOR_COMMAND &&
                                                   bn_window_get_shown_editor(window)
                                               ? bn_window_get_shown_editor(window)
                                               : GTK_WIDGET(window),
                                           name, target);
}

static gboolean on_key(GtkEventController *controller, guint key, guint code,
                       GdkModifierType modifiers, BnCommandPalette *self)
{
    const guint selected = gtk_single_selection_get_selected(self->results);
    const guint next = selected + (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
    if (bn_key_is_enter(key)) {
        run_item(self, selected);
    } else if (key == GDK_KEY_Escape) {
        gtk_popover_popdown(self->popover);
    } else if (next == selected) {
        return FALSE;
    } else if (next < g_list_model_get_n_items(G_LIST_MODEL(self->results))) {
        gtk_single_selection_set_selected(self->results, next);
        gtk_widget_activate_action(self->list, "list.scroll-to-item", "u", next);
    }
    return TRUE;
}

static GtkWidget *create_row(BnListItem *item, GtkListItem *row, gpointer data)
{
    guint key = 0;
    GdkModifierType modifiers = 0;
    g_autofree char *first = g_strndup(item->detail, strcspn(item->detail, " "));
    g_autofree char *detail = is_command(item) && gtk_accelerator_parse(first, &key, &modifiers)
                                  ? gtk_accelerator_get_label(key, modifiers)
                                  : g_strdup(item->detail);
    GtkWidget *title = bn_label_new(item->title, NULL);
    gtk_widget_set_hexpand(title, TRUE);
    return bn_box_new(GTK_ORIENTATION_HORIZONTAL, 12, title, bn_label_new(detail, "dim-label"),
                      NULL);
}

static void bn_command_palette_finalize(GObject *object)
{
    BnCommandPalette *self = BN_COMMAND_PALETTE(object);
    g_ptr_array_unref(self->items);
    g_object_unref(self->results);
    G_OBJECT_CLASS(bn_command_palette_parent_class)->finalize(object);
}

static void bn_command_palette_class_init(BnCommandPaletteClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = bn_command_palette_finalize;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/ballonet/Ballonet/app/command-palette.ui");
    gtk_widget_class_bind_template_child(widget_class, BnCommandPalette, search);
    gtk_widget_class_bind_template_child(widget_class, BnCommandPalette, list);
}

static void bn_command_palette_init(BnCommandPalette *self)
{
    bn_init_template(self);
    self->results = gtk_single_selection_new(G_LIST_MODEL(g_list_store_new(BN_TYPE_LIST_ITEM)));
    GtkListItemFactory *factory = bn_item_factory_new(create_row, NULL);
    g_object_set(self->list, "model", self->results, "factory", factory, NULL);
    g_object_unref(factory);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    g_signal_connect_swapped(self->search, "changed", G_CALLBACK(filter_items), self);
    g_signal_connect_swapped(self->list, "activate", G_CALLBACK(run_item), self);
}

void bn_command_palette_show(BnWindow *window)
{
    BnCommandPalette *self = g_object_new(BN_TYPE_COMMAND_PALETTE, NULL);
    self->window = window;
    self->items = bn_window_list_commands(window);
    add_contents(window->workspace, self->items);
    filter_items(self);
    self->popover = bn_popover_show(window->title, GTK_WIDGET(self), NULL);
    gtk_widget_grab_focus(GTK_WIDGET(self->search));
}
