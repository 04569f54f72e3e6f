/* The pane's actions, and the bar and menus that offer them. */
#include "ui/battle/pane-private.h"

#include "io/storage/files.h"
#include "model/schema/replay-elements.h"
#include "render/common/raster.h"
#include "ui/analysis/widgets.h"
#include "ui/battle/card.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

static const double speeds[] = {BN_SPEED_MIN, 0.25, 0.5, 1, 2, 4, 8, 32, BN_SPEED_UNLIMITED};
static const char *const camera_names[] = {"whole", "follow", "free"};

typedef enum { IN_NO_MENU, IN_CAMERA_MENU, IN_MORE_MENU } Menu;

static const struct {
    const char *action;
    const char *label;
    const char *keys;
    Menu menu;
} commands[] = {
    {"pane.play", N_("Play or Pause"), "space", IN_NO_MENU},
    {"pane.restart", N_("Restart the Battle"), "Home", IN_NO_MENU},
    {"pane.step(-1)", N_("Step Back"), "comma", IN_NO_MENU},
    {"pane.step(1)", N_("Step Forward"), "period", IN_NO_MENU},
    {"pane.change-speed(-1)", N_("Play Slower"), "bracketleft", IN_NO_MENU},
    {"pane.change-speed(1)", N_("Play Faster"), "bracketright", IN_NO_MENU},
    {"pane.camera::whole", N_("Show the Whole Battle"), "0", IN_CAMERA_MENU},
    {"pane.camera::follow", N_("Follow the Selection"), "c", IN_CAMERA_MENU},
    {"pane.camera::free", N_("Free Camera"), NULL, IN_CAMERA_MENU},
    {"pane.select-next(1)", N_("Select the Next Unit"), "n", IN_NO_MENU},
    {"pane.select-next(-1)", N_("Select the Previous Unit"), "<Shift>n", IN_NO_MENU},
    {"pane.manual-control", N_("Control the Selection Manually"), "h", IN_NO_MENU},
    {"pane.orders", N_("Give the Selection an Order"), "r", IN_NO_MENU},
    {"pane.show-damage", N_("Show What Damaged the Selection"), "y", IN_NO_MENU},
    {"pane.edit-selection", N_("Edit the Selection"), NULL, IN_NO_MENU},
    {"pane.analysis", N_("Events and Reports"), "l", IN_NO_MENU},
    {"pane.fills-window", N_("Fill the Window with the Battle"), NULL, IN_NO_MENU},
    {"pane.save-moment", N_("Save This Moment…"), "<Control>m", IN_MORE_MENU},
    {"pane.export-frame", N_("Export the Frame as PNG…"), NULL, IN_MORE_MENU},
    {"pane.loop-from", N_("Loop from Here"), "i", IN_MORE_MENU},
    {"pane.loop-to", N_("Loop to Here"), "o", IN_MORE_MENU},
    {"pane.clear-loop", N_("Clear the Loop"), "<Shift>o", IN_MORE_MENU},
    {"pane.muted", N_("Mute the Battle"), "m", IN_MORE_MENU},
};

static BnPlayback *get_playback(gpointer pane)
{
    return BN_PANE(pane)->playback;
}

static void on_play(GSimpleAction *action, GVariant *parameter, gpointer pane)
{
    bn_playback_set_playing(get_playback(pane), !bn_playback_is_playing(get_playback(pane)));
}

static void on_restart(GSimpleAction *action, GVariant *parameter, gpointer pane)
{
    bn_playback_seek(get_playback(pane), 0);
}

static void on_step(GSimpleAction *action, GVariant *ticks, gpointer pane)
{
    bn_playback_step(get_playback(pane), g_variant_get_int32(ticks));
}

static void on_loop_from(GSimpleAction *action, GVariant *parameter, gpointer pane)
{
    const int tick = bn_playback_get_tick(get_playback(pane));
    int first;
    int last;
    bn_playback_get_loop(get_playback(pane), &first, &last);
    bn_playback_set_loop(get_playback(pane), tick, last > tick ? last : BN_LAST_TICK);
}

static void on_loop_to(GSimpleAction *action, GVariant *parameter, gpointer pane)
{
    const int tick = bn_playback_get_tick(get_playback(pane));
    int first;
    int last;
    const bool loops = bn_playback_get_loop(get_playback(pane), &first, &last);
    bn_playback_set_loop(get_playback(pane), loops && first < tick ? first : 0, tick);
}

static void on_clear_loop(GSimpleAction *action, GVariant *parameter, gpointer pane)
{
    bn_playback_set_loop(get_playback(pane), 0, 0);
}

static int get_speed_index(BnPlayback *playback)
{
    int index = 0;
    while (speeds[index] < bn_playback_get_speed(playback))
        index++;
    return index;
}

static void set_speed(gpointer pane, int index)
{
    bn_playback_set_speed(get_playback(pane),
                          speeds[CLAMP(index, 0, (int)G_N_ELEMENTS(speeds) - 1)]);
}

static void on_speed(GSimpleAction *action, GVariant *index, gpointer pane)
{
    set_speed(pane, g_variant_get_int32(index));
}

static void on_change_speed(GSimpleAction *action, GVariant *steps, gpointer pane)
{
    set_speed(pane, get_speed_index(get_playback(pane)) + g_variant_get_int32(steps));
}

/* Cycles through the ships, and then the troops that are outside ships. */
static void on_select_next(GSimpleAction *action, GVariant *direction, gpointer pane)
{
    const BnBattle *battle = bn_playback_get_battle(get_playback(pane));
    int32_t ship_count;
    int32_t troop_count;
    const BnShip *ships = bn_battle_ships(battle, &ship_count);
    const BnTroop *troops = bn_battle_get_troops(battle, &troop_count);
    const BnRef selected =
        bn_selection_resolve(battle, bn_playback_get_selection(get_playback(pane)));
    const int total = ship_count + troop_count;
    const int step = g_variant_get_int32(direction) < 0 ? -1 : 1;
    int index = selected.kind == BN_UNIT_NONE
                    ? -(step > 0)
                    : selected.index + (selected.kind == BN_UNIT_TROOP ? ship_count : 0);
    for (int attempt = 0; attempt < total; attempt++) {
        index = (index + step + total) % total;
        const BnTroop *troop = index < ship_count ? NULL : &troops[index - ship_count];
        if (troop ? bn_troop_is_outside(troop) : ships[index].state != BN_SHIP_GONE) {
            bn_playback_select(get_playback(pane),
                               (BnSelection){troop ? troop->id : ships[index].id, 0});
            return;
        }
    }
}

static void on_deselect(GSimpleAction *action, GVariant *parameter, gpointer pane)
{
    bn_playback_select(get_playback(pane), (BnSelection){0});
}

static void on_orders(GSimpleAction *action, GVariant *parameter, gpointer pane)
{
    bn_card_open_orders(BN_CARD(BN_PANE(pane)->card));
}

static void on_show_damage(GSimpleAction *action, GVariant *parameter, gpointer pane)
{
    g_action_group_change_action_state(bn_pane_get_actions(pane), "analysis",
                                       g_variant_new_boolean(true));
    bn_analysis_panel_explain(BN_PANE(pane)->analysis,
                              bn_playback_get_selection(get_playback(pane)));
}

static void on_edit_selection(GSimpleAction *action, GVariant *parameter, gpointer pane)
{
    const BnBattle *battle = bn_playback_get_battle(get_playback(pane));
    const BnNode *node = bn_ref_get_node(
        bn_run_get_scene(bn_playback_get_run(get_playback(pane))), battle,
        bn_selection_resolve(battle, bn_playback_get_selection(get_playback(pane))));
    if (node && bn_node_get_document(node))
        bn_reveal_node(pane, node);
}

static void on_camera(GSimpleAction *action, GVariant *name, gpointer pane)
{
    BnCameraMode mode = BN_CAMERA_WHOLE;
    while (mode < BN_CAMERA_FREE &&
           !g_str_equal(camera_names[mode], g_variant_get_string(name, NULL)))
        mode++;
    if (mode == BN_CAMERA_FOLLOW && !bn_playback_get_selection(get_playback(pane)).unit)
        g_action_group_activate_action(bn_pane_get_actions(pane), "select-next",
                                       g_variant_new_int32(1));
    bn_pane_set_camera_mode(pane, mode);
}

static void on_manual_control(GSimpleAction *action, GVariant *state, gpointer pane)
{
    bn_pane_set_manual_control(pane, g_variant_get_boolean(state));
}

static void on_overlay(GSimpleAction *action, GVariant *state, gpointer pane)
{
    const char *name = g_action_get_name(G_ACTION(action)) + strlen("overlay-");
    const BnOverlays others = BN_PANE(pane)->overlays & ~bn_overlay_find_by_name(name);
    g_autofree char *names = bn_overlays_format(
        others | (g_variant_get_boolean(state) ? bn_overlay_find_by_name(name) : 0));
    g_object_set(pane, "overlays", names, NULL);
}

/* Returns a new surface, or NULL if there is no battle or after showing an error. */
static cairo_surface_t *render_screenshot(BnPane *self, int density)
{
    const BnBattleView view = bn_pane_get_view(self);
    if (!view.battle)
        return NULL;
    g_autoptr(GError) error = NULL;
    cairo_surface_t *image = bn_battle_render(self->renderer, &view, density, &error);
    if (error)
        bn_dialog_show_message(self, _("The Frame Could Not Be Drawn"), error->message);
    return image;
}

static void export_frame(const char *path, gpointer pane)
{
    cairo_surface_t *image = render_screenshot(pane, gtk_widget_get_scale_factor(pane));
    if (!image)
        return;
    g_autoptr(GBytes) bytes = bn_raster_encode_png(image);
    cairo_surface_destroy(image);
    g_autoptr(GError) error = NULL;
    g_autofree char *name = g_filename_display_basename(path);
    if (bn_file_write(path, bytes, &error))
        bn_show_toast(pane, _("Exported %s"), name);
    else
        bn_dialog_show_message(pane, _("The Frame Could Not Be Exported"), error->message);
}

static void on_export_frame(GSimpleAction *action, GVariant *parameter, gpointer pane)
{
    bn_playback_set_playing(get_playback(pane), false);
    g_autofree char *name = g_strdup_printf(
        "%s-%d.png", bn_run_get_scene(bn_playback_get_run(get_playback(pane)))->name,
        bn_playback_get_tick(get_playback(pane)));
    const BnFileQuestion question = {.action = GTK_FILE_CHOOSER_ACTION_SAVE,
                                     .title = _("Export Frame"),
                                     .name = g_strdelimit(name, "/", '-'),
                                     .pattern = "*.png"};
    bn_dialog_choose_file(pane, &question, export_frame);
}

static void on_save_moment(GSimpleAction *action, GVariant *parameter, gpointer pane)
{
    BnPane *self = pane;
    bn_playback_set_playing(self->playback, false);
    g_autofree char *overlays = bn_overlays_format(self->overlays);
    BnViewState state = bn_pane_get_view_state(self);
    state.overlays = overlays;
    cairo_surface_t *image = render_screenshot(self, 1);
    bn_pane_save_moment(self, &state, image);
    cairo_surface_destroy(image);
}

static void on_property(GSimpleAction *action, GVariant *state, gpointer pane)
{
    g_object_set(pane, g_action_get_name(G_ACTION(action)), g_variant_get_boolean(state), NULL);
}

static void on_analysis(GSimpleAction *action, GVariant *state, gpointer pane)
{
    g_simple_action_set_state(action, state);
    gtk_widget_set_visible(BN_PANE(pane)->analysis, g_variant_get_boolean(state));
    bn_pane_refresh(pane);
}

static const GActionEntry layout_entries[] = {
    {.name = "muted", .state = "false", .change_state = on_property},
    {.name = "fills-window", .state = "false", .change_state = on_property},
    {.name = "analysis", .state = "false", .change_state = on_analysis},
};

/* These actions are enabled only while a battle is shown. */
static const GActionEntry battle_entries[] = {
    {.name = "play", .activate = on_play},
    {.name = "restart", .activate = on_restart},
    {.name = "step", .activate = on_step, .parameter_type = "i"},
    {.name = "speed", .activate = on_speed, .parameter_type = "i", .state = "0"},
    {.name = "change-speed", .activate = on_change_speed, .parameter_type = "i"},
    {.name = "camera", .activate = on_camera, .parameter_type = "s", .state = "'whole'"},
    {.name = "select-next", .activate = on_select_next, .parameter_type = "i"},
    {.name = "deselect", .activate = on_deselect},
    {.name = "orders", .activate = on_orders},
    {.name = "show-damage", .activate = on_show_damage},
    {.name = "edit-selection", .activate = on_edit_selection},
    {.name = "loop-from", .activate = on_loop_from},
    {.name = "loop-to", .activate = on_loop_to},
    {.name = "clear-loop", .activate = on_clear_loop},
    {.name = "manual-control", .state = "false", .change_state = on_manual_control},
    {.name = "save-moment", .activate = on_save_moment},
    {.name = "export-frame", .activate = on_export_frame},
};

static char *format_overlay_action(const BnOverlay *overlay, const char *prefix)
{
    return g_strconcat(prefix, "overlay-", overlay->name, NULL);
}

void bn_pane_add_actions(BnPane *self)
{
    self->actions = bn_add_actions(self, "pane", battle_entries, G_N_ELEMENTS(battle_entries));
    g_action_map_add_action_entries(self->actions, layout_entries, G_N_ELEMENTS(layout_entries),
                                    self);
    for (int i = 0; bn_overlay_get(i); i++) {
        g_autofree char *name = format_overlay_action(bn_overlay_get(i), "");
        const GActionEntry entry = {.name = name, .state = "false", .change_state = on_overlay};
        g_action_map_add_action_entries(self->actions, &entry, 1, self);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        if (commands[i].keys)
            bn_add_shortcut(self, commands[i].keys, commands[i].action);
}

static GSimpleAction *find_action(BnPane *self, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(self->actions, name));
}

static void set_boolean_state(BnPane *self, const char *name, bool state)
{
    g_simple_action_set_state(find_action(self, name), g_variant_new_boolean(state));
}

static char *format_speed(int index)
{
    if (speeds[index] == BN_SPEED_UNLIMITED)
        return g_strdup(_("Max"));
    return speeds[index] < 1 ? g_strdup_printf("1/%.0f×", 1 / speeds[index])
                             : g_strdup_printf("%.0f×", speeds[index]);
}

void bn_pane_refresh_actions(BnPane *self)
{
    const BnBattle *battle = bn_playback_get_battle(self->playback);
    for (size_t i = 0; i < G_N_ELEMENTS(battle_entries); i++)
        bn_enable_action(self->actions, battle_entries[i].name, battle != NULL);
    const bool has_selection = battle && bn_playback_get_selection(self->playback).unit;
    bn_enable_action(self->actions, "orders", has_selection);
    bn_enable_action(self->actions, "show-damage", has_selection);
    bn_enable_action(self->actions, "edit-selection", has_selection);
    bn_enable_action(self->actions, "clear-loop",
                     bn_playback_get_loop(self->playback, &(int){0}, &(int){0}));
    for (int i = 0; bn_overlay_get(i); i++) {
        g_autofree char *name = format_overlay_action(bn_overlay_get(i), "");
        set_boolean_state(self, name, self->overlays >> i & 1);
    }
    set_boolean_state(self, "manual-control", self->input.controlled_unit != 0);
    set_boolean_state(self, "muted", self->muted);
    set_boolean_state(self, "fills-window", self->fills_window);
    g_simple_action_set_state(find_action(self, "camera"),
                              g_variant_new_string(camera_names[self->camera_controller.mode]));
    g_simple_action_set_state(find_action(self, "speed"),
                              g_variant_new_int32(get_speed_index(self->playback)));

    g_autofree char *speed = format_speed(get_speed_index(self->playback));
    gtk_label_set_text(GTK_LABEL(gtk_menu_button_get_child(GTK_MENU_BUTTON(self->speed_button))),
                       speed);
    gtk_button_set_icon_name(GTK_BUTTON(self->play_button), bn_playback_is_playing(self->playback)
                                                                ? "media-playback-pause-symbolic"
                                                                : "media-playback-start-symbolic");
}

static void append_command(GMenu *menu, size_t index)
{
    g_autoptr(GMenuItem) item = g_menu_item_new(_(commands[index].label), commands[index].action);
    if (commands[index].keys)
        g_menu_item_set_attribute(item, "accel", "s", commands[index].keys);
    g_menu_append_item(menu, item);
}

GMenuModel *bn_pane_create_command_menu(void)
{
    GMenu *menu = g_menu_new();
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        append_command(menu, i);
    for (int i = 0; bn_overlay_get(i); i++) {
        g_autofree char *label = g_strdup_printf(_("Overlay: %s"), _(bn_overlay_get(i)->label));
        g_autofree char *action = format_overlay_action(bn_overlay_get(i), "pane.");
        g_menu_append(menu, label, action);
    }
    return G_MENU_MODEL(menu);
}

static void hide_popover_arrow(GtkWidget *button)
{
    /* Without a compositor, the strip that holds an arrow is black. */
    gtk_popover_set_has_arrow(gtk_menu_button_get_popover(GTK_MENU_BUTTON(button)), FALSE);
}

static void set_button_menu(GtkWidget *button, GMenu *menu)
{
    gtk_menu_button_set_menu_model(GTK_MENU_BUTTON(button), G_MENU_MODEL(menu));
    hide_popover_arrow(button);
}

static void set_command_menu(GtkWidget *button, Menu menu_id)
{
    g_autoptr(GMenu) menu = g_menu_new();
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        if (commands[i].menu == menu_id)
            append_command(menu, i);
    set_button_menu(button, menu);
}

static void set_speed_menu(GtkWidget *button)
{
    g_autoptr(GMenu) menu = g_menu_new();
    for (int i = G_N_ELEMENTS(speeds) - 1; i >= 0; i--) {
        g_autofree char *label = format_speed(i);
        g_autofree char *action = g_strdup_printf("pane.speed(%d)", i);
        g_menu_append(menu, label, action);
    }
    set_button_menu(button, menu);
}

/* Unlike a menu, it stays open while several overlays are switched. */
static GtkWidget *create_overlay_popover(void)
{
    const int min_column_rows = 8;
    GtkWidget *columns = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    GtkWidget *column = NULL;
    int rows = 0;
    for (int i = 0; bn_overlay_get(i); i++, rows++) {
        const BnOverlay *overlay = bn_overlay_get(i);
        if (i == 0 || !g_str_equal(overlay->group, bn_overlay_get(i - 1)->group)) {
            if (!column || rows >= min_column_rows) {
                column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
                gtk_box_append(GTK_BOX(columns), column);
                rows = 0;
            }
            gtk_box_append(GTK_BOX(column),
                           g_object_new(GTK_TYPE_LABEL, "label", _(overlay->group), "xalign", 0.0,
                                        "css-classes",
                                        (const char *[]){"heading", "pane-group", NULL}, NULL));
        }
        GtkWidget *check = bn_widget_set_accessible_name(
            gtk_check_button_new_with_label(_(overlay->label)), _(overlay->label));
        g_autofree char *action = format_overlay_action(overlay, "pane.");
        gtk_actionable_set_action_name(GTK_ACTIONABLE(check), action);
        gtk_widget_set_tooltip_text(check, _(overlay->help));
        gtk_box_append(GTK_BOX(column), check);
    }
    return g_object_new(GTK_TYPE_POPOVER, "child", columns, "halign", GTK_ALIGN_END, NULL);
}

void bn_pane_populate_bar(BnPane *self)
{
    set_command_menu(self->camera_button, IN_CAMERA_MENU);
    set_command_menu(self->more_button, IN_MORE_MENU);
    set_speed_menu(self->speed_button);
    gtk_menu_button_set_popover(GTK_MENU_BUTTON(self->overlay_button), create_overlay_popover());
    hide_popover_arrow(self->overlay_button);
    gtk_box_insert_child_after(GTK_BOX(self->bar), bn_timeline_strip_new(self->playback),
                               self->speed_button);
}
