#include "ui/pack/browser.h"

#include "model/pack/contents.h"
#include "model/pack/manifest.h"
#include "model/schema/record.h"
#include "ui/common/new-dialogs.h"
#include "ui/common/thumbnail.h"
#include "ui/widgets/item-list.h"
#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

/* An item's kind is a BnDocumentKind, or one of these. A heading's key is its root element. */
enum { ITEM_EXPANDED_HEADING = BN_DOCUMENT_KIND_COUNT, ITEM_COLLAPSED_HEADING };

struct _BnBrowser {
    GtkBox parent_instance;
    BnWorkspace *workspace;
    GListStore *store;
    GtkEditable *search;
    GtkMenuButton *new_button;
    GtkScrolledWindow *scrolled_window;
    bool is_collapsed[BN_DOCUMENT_KIND_COUNT];
    guint idle;
};

G_DEFINE_FINAL_TYPE(BnBrowser, bn_browser, GTK_TYPE_BOX)

static void add_file(BnBrowser *self, GPtrArray *items, int kind, const char *path)
{
    const BnPack *pack = bn_workspace_find_pack(self->workspace, path);
    g_autofree char *title = bn_file_dup_title(self->workspace, path);
    g_autofree char *detail = pack == bn_workspace_get_own_pack(self->workspace)
                                  ? NULL
                                  : g_strdup_printf(_("from %s"), bn_pack_get_id(pack));
    if (bn_query_matches(gtk_editable_get_text(self->search), title, path + strlen(pack->directory),
                         NULL))
        bn_items_add(items, kind, path, title, detail);
}

/* The own pack's files come first, and hide those of the same id. */
static void add_section(BnBrowser *self, GPtrArray *items, BnDocumentKind kind)
{
    const BnDocumentDescriptor *descriptor = bn_document_kind_get_descriptor(kind);
    const bool searching = *gtk_editable_get_text(self->search);
    const bool is_collapsed = self->is_collapsed[kind] && !searching;
    const guint heading = items->len;
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int i = bn_workspace_get_pack_count(self->workspace) - 1; i >= 0; i--) {
        g_autoptr(GPtrArray) paths =
            bn_content_list_paths(self->workspace, bn_workspace_get_pack(self->workspace, i), kind);
        for (guint k = 0; k < paths->len; k++) {
            if (g_hash_table_add(seen, bn_content_dup_id(self->workspace, kind, paths->pdata[k])) &&
                !is_collapsed)
                add_file(self, items, kind, paths->pdata[k]);
        }
    }
    const guint count = is_collapsed ? g_hash_table_size(seen) : items->len - heading;
    if (count == 0)
        return;
    g_autofree char *count_text = g_strdup_printf("%u", count);
    bn_items_add(items, is_collapsed ? ITEM_COLLAPSED_HEADING : ITEM_EXPANDED_HEADING,
                 descriptor->root_name, _(descriptor->section_label), count_text);
    g_ptr_array_insert(items, (int)heading, g_ptr_array_steal_index(items, items->len - 1));
}

static void update_items(BnBrowser *self)
{
    g_autoptr(GPtrArray) items = bn_items_new();
    g_autofree char *manifest =
        g_build_filename(bn_workspace_get_own_pack(self->workspace)->directory, "pack.xml", NULL);
    add_file(self, items, BN_DOCUMENT_PACK, manifest);
    for (int i = 0; bn_document_kind_find_by_section(i) != BN_DOCUMENT_UNKNOWN; i++)
        add_section(self, items, bn_document_kind_find_by_section(i));
    bn_list_store_update(self->store, items);
}

static gboolean on_idle(gpointer data)
{
    BnBrowser *self = data;
    self->idle = 0;
    update_items(self);
    return G_SOURCE_REMOVE;
}

static void on_workspace_changed(BnBrowser *self, const BnChangeSet *changes)
{
    if (!self->idle && changes->phase != BN_PHASE_PREVIEW && bn_change_set_affects_content(changes))
        self->idle = g_idle_add(on_idle, self);
}

static void on_chosen(gpointer data, BnListItem *item)
{
    BnBrowser *self = data;
    if (item->kind < ITEM_EXPANDED_HEADING) {
        gtk_widget_activate_action(data, "win.open", "s", item->key);
        return;
    }
    for (BnDocumentKind kind = BN_FIRST_DOCUMENT_KIND; kind < BN_DOCUMENT_KIND_COUNT; kind++)
        self->is_collapsed[kind] ^=
            g_str_equal(bn_document_kind_get_descriptor(kind)->root_name, item->key);
    update_items(self);
}

static void on_search_accepted(BnBrowser *self)
{
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(self->store)); i++) {
        g_autoptr(BnListItem) item = g_list_model_get_item(G_LIST_MODEL(self->store), i);
        if (item->kind < ITEM_EXPANDED_HEADING) {
            on_chosen(self, item);
            return;
        }
    }
}

static void append_menu_item(GMenu *menu, const char *label, const char *action, const char *path)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(label, NULL);
    g_menu_item_set_action_and_target(item, action, "s", path);
    g_menu_append_item(menu, item);
}

/* A menu is costly to build, so each waits until it is opened. */
static void create_menu(GtkMenuButton *button, gpointer data)
{
    const BnListItem *item = data;
    g_autoptr(GMenu) menu = g_menu_new();
    if (item->kind == BN_DOCUMENT_SCENE)
        append_menu_item(menu, _("_Play"), "win.play", item->key);
    append_menu_item(menu, _("_Duplicate…"), "win.duplicate", item->key);
    if (*item->detail) {
        append_menu_item(menu, _("_Override in This Pack"), "win.override", item->key);
    } else {
        append_menu_item(menu, _("_Rename…"), "win.rename", item->key);
        append_menu_item(menu, _("De_lete"), "win.delete", item->key);
    }
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static GtkWidget *create_image(BnBrowser *self, const BnListItem *item)
{
    if (item->kind == BN_DOCUMENT_SHIP) {
        g_autofree char *id = bn_content_dup_id(self->workspace, BN_DOCUMENT_SHIP, item->key);
        return bn_thumbnail_new(self->workspace, BN_KIND_BLUEPRINT, id, BN_VIEW_SIDE);
    }
    if (item->kind == BN_DOCUMENT_MAP || item->kind == BN_DOCUMENT_SCENE)
        return bn_thumbnail_new_for_map(self->workspace, item->key);
    return gtk_image_new_from_icon_name(bn_file_get_icon_name(self->workspace, item->key));
}

static GtkWidget *create_row(BnListItem *item, GtkListItem *row, gpointer data)
{
    GtkWidget *title =
        bn_label_new(item->title, item->kind < ITEM_EXPANDED_HEADING ? NULL : "heading");
    if (item->kind >= ITEM_EXPANDED_HEADING) {
        GtkWidget *arrow = gtk_image_new_from_icon_name(
            item->kind == ITEM_EXPANDED_HEADING ? "pan-down-symbolic" : "pan-end-symbolic");
        return bn_widget_set_accessible_name(bn_box_new(GTK_ORIENTATION_HORIZONTAL, 6, arrow, title,
                                                        bn_label_new(item->detail, "dim-label"),
                                                        NULL),
                                             item->title);
    }
    GtkWidget *image = create_image(data, item);
    if (item->kind != BN_DOCUMENT_PACK)
        gtk_widget_set_size_request(image, 52, 30);
    GtkWidget *names =
        bn_box_new(GTK_ORIENTATION_VERTICAL, 0, title,
                   *item->detail ? bn_label_new(item->detail, "origin") : NULL, NULL);
    g_object_set(names, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *box = bn_box_new(GTK_ORIENTATION_HORIZONTAL, 8, image, names, NULL);
    if (bn_document_kind_has_flag(item->kind, BN_DOCUMENT_FLAG_OVERRIDABLE)) {
        g_autofree char *name = g_strdup_printf(_("Actions for %s"), item->title);
        GtkWidget *menu_button = bn_menu_button_new("view-more-symbolic", name, NULL);
        gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(menu_button), create_menu,
                                              g_object_ref(item), g_object_unref);
        gtk_box_append(GTK_BOX(box), menu_button);
    }
    return bn_widget_set_accessible_name(box, item->title);
}

static void bn_browser_finalize(GObject *object)
{
    BnBrowser *self = BN_BROWSER(object);
    g_clear_handle_id(&self->idle, g_source_remove);
    g_object_unref(self->workspace);
    G_OBJECT_CLASS(bn_browser_parent_class)->finalize(object);
}

static void bn_browser_class_init(BnBrowserClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = bn_browser_finalize;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/ballonet/Ballonet/pack/browser.ui");
    gtk_widget_class_bind_template_child(widget_class, BnBrowser, search);
    gtk_widget_class_bind_template_child(widget_class, BnBrowser, new_button);
    gtk_widget_class_bind_template_child(widget_class, BnBrowser, scrolled_window);
}

static void bn_browser_init(BnBrowser *self)
{
    /* Only one section starts expanded, so that every heading is visible. */
    for (BnDocumentKind kind = BN_FIRST_DOCUMENT_KIND; kind < BN_DOCUMENT_KIND_COUNT; kind++)
        self->is_collapsed[kind] = !bn_document_kind_has_flag(kind, BN_DOCUMENT_FLAG_PRIMARY);
    self->store = g_list_store_new(BN_TYPE_LIST_ITEM);
    bn_init_template(self);
    g_autoptr(GMenu) menu = g_menu_new();
    BnDocumentKind kinds[BN_DOCUMENT_KIND_COUNT];
    const int kind_count = bn_list_creatable_kinds(kinds);
    for (int i = 0; i < kind_count; i++)
        g_menu_append(menu, _(bn_document_kind_get_descriptor(kinds[i])->new_menu_label),
                      bn_get_new_action_name(kinds[i]));
    gtk_menu_button_set_menu_model(self->new_button, G_MENU_MODEL(menu));
    gtk_scrolled_window_set_child(
        self->scrolled_window,
        bn_item_list_new(_("Files"), self->store, create_row, on_chosen, self));
    g_signal_connect_object(self->search, "changed", G_CALLBACK(update_items), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->search, "activate", G_CALLBACK(on_search_accepted), self,
                            G_CONNECT_SWAPPED);
}

GtkWidget *bn_browser_new(BnWorkspace *workspace)
{
    BnBrowser *self = g_object_new(BN_TYPE_BROWSER, NULL);
    self->workspace = g_object_ref(workspace);
    g_signal_connect_object(workspace, "changed", G_CALLBACK(on_workspace_changed), self,
                            G_CONNECT_SWAPPED);
    update_items(self);
    return GTK_WIDGET(self);
}
