/* What a window remembers between runs. */
#include "ui/app/window-private.h"

#include "io/storage/settings.h"
#include "model/pack/contents.h"
#include "model/schema/record.h"

#define LAYOUT_GROUP "window"

/* A group's name cannot hold every character that a path can. */
static char *get_pack_settings_group(BnWindow *self)
{
    return g_uri_escape_string(bn_workspace_get_own_pack(self->workspace)->directory, "/", FALSE);
}

static void fill_recent_menu(BnWindow *self, GKeyFile *settings)
{
    g_auto(GStrv) recent = bn_settings_get_list(settings, "packs", "recent");
    for (char **path = recent; *path; path++) {
        /* In a menu's label an underscore marks the mnemonic. */
        g_autoptr(GString) label = g_string_new(*path);
        g_string_replace(label, "_", "__", 0);
        g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
        g_menu_item_set_action_and_target(item, "win.open-pack", "s", *path);
        if (g_file_test(*path, G_FILE_TEST_EXISTS))
            g_menu_append_item(self->recent, item);
    }
}

void bn_window_restore_layout(BnWindow *self)
{
    g_autoptr(GKeyFile) settings = bn_settings_load();
    const int width = bn_settings_get_int(settings, LAYOUT_GROUP, "width", 1280);
    const int height = bn_settings_get_int(settings, LAYOUT_GROUP, "height", 720);
    gtk_window_set_default_size(GTK_WINDOW(self), width, height);
    if (bn_settings_get_int(settings, LAYOUT_GROUP, "maximised", false))
        gtk_window_maximize(GTK_WINDOW(self));
    gtk_paned_set_position(self->left_split,
                           bn_settings_get_int(settings, LAYOUT_GROUP, "sidebar", 216));
    gtk_paned_set_position(
        self->pane_split, bn_settings_get_int(settings, LAYOUT_GROUP, "editor-height", height / 2));
    g_autofree char *overlays = g_key_file_get_string(settings, LAYOUT_GROUP, "overlays", NULL);
    if (overlays)
        g_object_set(self->pane, "overlays", overlays, NULL);
    g_object_set(self->pane, "muted",
                 bn_settings_get_int(settings, LAYOUT_GROUP, "muted", false) != 0, NULL);
    const int mebibytes =
        bn_settings_get_int(settings, LAYOUT_GROUP, "timeline-mib", BN_TIMELINE_BUDGET >> 20);
    bn_playback_set_budget(self->playback, (size_t)MAX(mebibytes, 1) << 20);
    fill_recent_menu(self, settings);
}

/* The own pack's first scene, unless it has the reference battle itself or has none. */
static char *find_default_scene(BnWorkspace *workspace)
{
    g_autoptr(GPtrArray) own_scenes =
        bn_content_list_paths(workspace, bn_workspace_get_own_pack(workspace), BN_DOCUMENT_SCENE);
    g_autofree char *reference = bn_content_find(workspace, BN_DOCUMENT_SCENE, BN_REFERENCE_SCENE);
    if (own_scenes->len == 0 ||
        (reference && g_ptr_array_find_with_equal_func(own_scenes, reference, g_str_equal, NULL)))
        return g_steal_pointer(&reference);
    return g_strdup(own_scenes->pdata[0]);
}

static void open_first_ship(BnWindow *self, BnDocument *scene)
{
    const BnNode *ship =
        bn_node_get_child(bn_node_get_child(bn_document_get_root(scene), "side"), "ship");
    g_autofree char *id = bn_record_dup_word(ship, "blueprint");
    g_autofree char *path = id ? bn_content_find(self->workspace, BN_DOCUMENT_SHIP, id) : NULL;
    if (path)
        bn_window_open(self, path);
}

void bn_window_restore_tabs(BnWindow *self)
{
    g_autoptr(GKeyFile) settings = bn_settings_load();
    g_autofree char *group = get_pack_settings_group(self);
    g_auto(GStrv) tabs = bn_settings_get_list(settings, group, "tabs");
    g_autofree char *selected = g_key_file_get_string(settings, group, "selected", NULL);
    const bool has_file = bn_window_get_current_tab(self);
    for (char **path = tabs; *path && !has_file; path++)
        bn_window_open(self, *path);
    if (selected && !has_file)
        bn_window_open(self, selected);

    BnDocument *shown = bn_window_get_current_tab(self)
                            ? bn_tab_get_document(bn_window_get_current_tab(self))
                            : NULL;
    /* A scene or a map has already put its own battle in the pane. */
    if (shown && (shown == bn_playback_get_scene(self->playback) ||
                  bn_document_get_kind(shown) == BN_DOCUMENT_MAP))
        return;
    g_autofree char *previous_scene = g_key_file_get_string(settings, group, "scene", NULL);
    g_autofree char *path = previous_scene && bn_workspace_exists(self->workspace, previous_scene)
                                ? g_strdup(previous_scene)
                                : find_default_scene(self->workspace);
    BnDocument *scene = path ? bn_workspace_get_document(self->workspace, path, NULL) : NULL;
    if (scene)
        bn_window_play(self, scene);
    if (scene && !bn_window_get_current_tab(self))
        open_first_ship(self, scene);
}

static void store_tabs(BnWindow *self, GKeyFile *settings)
{
    g_autofree char *group = get_pack_settings_group(self);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (int i = 0; bn_window_get_tab_at(self, i); i++)
        g_strv_builder_add(builder, bn_tab_get_path(bn_window_get_tab_at(self, i)));
    g_auto(GStrv) tabs = g_strv_builder_end(builder);
    g_key_file_remove_group(settings, group, NULL);
    bn_settings_set_list(settings, group, "tabs", (const char *const *)tabs);
    if (bn_window_get_current_tab(self))
        g_key_file_set_string(settings, group, "selected",
                              bn_tab_get_path(bn_window_get_current_tab(self)));
    if (bn_playback_get_scene(self->playback))
        g_key_file_set_string(settings, group, "scene",
                              bn_document_get_path(bn_playback_get_scene(self->playback)));
}

void bn_window_save_state(BnWindow *self)
{
    g_autoptr(GKeyFile) settings = bn_settings_load();
    g_autofree char *overlays = NULL;
    gboolean muted;
    int width;
    int height;
    gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
    g_object_get(self->pane, "overlays", &overlays, "muted", &muted, NULL);
    g_key_file_set_integer(settings, LAYOUT_GROUP, "width", width);
    g_key_file_set_integer(settings, LAYOUT_GROUP, "height", height);
    g_key_file_set_integer(settings, LAYOUT_GROUP, "maximised",
                           gtk_window_is_maximized(GTK_WINDOW(self)));
    g_key_file_set_integer(settings, LAYOUT_GROUP, "sidebar",
                           gtk_paned_get_position(self->left_split));
    g_key_file_set_integer(settings, LAYOUT_GROUP, "editor-height",
                           gtk_paned_get_position(self->pane_split));
    g_key_file_set_integer(settings, LAYOUT_GROUP, "muted", muted);
    g_key_file_set_string(settings, LAYOUT_GROUP, "overlays", overlays ? overlays : "");
    store_tabs(self, settings);
    bn_settings_store(settings);
}
