#include "ui/battle/pane-private.h"

#include "model/pack/contents.h"
#include "model/schema/replay-elements.h"
#include "ui/analysis/widgets.h"
#include "ui/battle/card.h"
#include "ui/widgets/template.h"
#include "ui/widgets/widgets.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* Sound is off above this speed, where it would only be noise. */
#define MAX_AUDIBLE_SPEED 2

G_DEFINE_FINAL_TYPE(BnPane, bn_pane, GTK_TYPE_WIDGET)

enum { PROP_FILLS_WINDOW = 1, PROP_MUTED, PROP_OVERLAYS, PROP_COUNT };

static guint reveal_problem_signal;

bool bn_pane_shows_ghost(BnPane *self)
{
    /* Under manual control each key starts a new run, so an unpinned ghost would only repeat the
     * last second. */
    return self->overlays & bn_overlay_find_by_name("ghost") &&
           (!self->input.controlled_unit || bn_playback_is_pinned(self->playback));
}

BnBattleView bn_pane_get_view(BnPane *self)
{
    return (BnBattleView){
        .run = bn_playback_get_run(self->playback),
        .battle = bn_playback_get_battle(self->playback),
        .ghost = bn_playback_get_ghost(self->playback),
        .ghost_battle = bn_playback_get_ghost_battle(self->playback),
        .camera = *bn_canvas_get_camera(self->canvas),
        .overlays = self->overlays,
        .selection = bn_playback_get_selection(self->playback),
        .probe = self->probe,
    };
}

static void on_draw(BnPane *self, cairo_t *cr)
{
    if (!bn_playback_get_battle(self->playback))
        return;
    bn_pane_update_camera(self);
    const BnBattleView view = bn_pane_get_view(self);
    bn_battle_draw(self->renderer, cr, &view);
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    BnPane *self = BN_PANE(widget);
    const gint64 now = gdk_frame_clock_get_frame_time(clock);
    const double seconds = self->frame_time ? (double)(now - self->frame_time) / G_USEC_PER_SEC : 0;
    self->frame_time = now;
    const int tick_count = bn_playback_advance(self->playback, seconds);
    if (tick_count > 0 && self->tick_callback && !self->muted &&
        bn_playback_get_speed(self->playback) <= MAX_AUDIBLE_SPEED) {
        const int tick = bn_playback_get_tick(self->playback);
        bn_sound_play_ticks(self->sound, bn_playback_get_run(self->playback), tick - tick_count + 1,
                            tick, bn_canvas_get_camera(self->canvas));
    }
    return G_SOURCE_CONTINUE;
}

/* The frame clock runs only while the battle does, so that a paused pane costs nothing. */
static void update_tick_callback(BnPane *self)
{
    const bool playing =
        bn_playback_is_playing(self->playback) && bn_playback_get_battle(self->playback);
    if (playing && !self->tick_callback) {
        self->frame_time = 0;
        self->tick_callback = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
    } else if (!playing && self->tick_callback) {
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->tick_callback);
        self->tick_callback = 0;
    }
    if (!playing || self->muted)
        bn_sound_stop(self->sound);
}

static void refresh_banner(BnPane *self)
{
    const BnProblem *error = bn_playback_get_error(self->playback);
    const bool has_battle = bn_playback_get_battle(self->playback) != NULL;
    gtk_widget_set_visible(self->banner, error != NULL);
    gtk_widget_set_visible(self->empty, !has_battle && !bn_playback_get_scene(self->playback));
    if (!error)
        return;
    g_autofree char *file = g_filename_display_basename(error->path ? error->path : "");
    g_autofree char *text =
        g_strdup_printf(has_battle ? _("Showing the last battle that could be played. %s: %s")
                                   : _("This scene cannot be played. %s: %s"),
                        file, error->message);
    gtk_label_set_text(GTK_LABEL(self->banner_text), text);
}

static void on_moved(BnPane *self)
{
    bn_card_update(BN_CARD(self->card));
    bn_pane_refresh_notes(self);
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

void bn_pane_refresh(BnPane *self)
{
    self->refresh_count++;
    if (g_set_object(&self->scene, bn_playback_get_scene(self->playback))) {
        self->input = (BnOrderInput){0};
        bn_pane_restore_view(self);
    }
    bn_playback_set_ghost_hidden(self->playback, !bn_pane_shows_ghost(self));
    update_tick_callback(self);
    bn_pane_refresh_captions(self);
    refresh_banner(self);
    bn_pane_refresh_actions(self);
    const bool is_space_limited = gtk_widget_get_visible(self->analysis) && !self->fills_window;
    bn_card_set_collapsed(BN_CARD(self->card), self->input.controlled_unit || is_space_limited);
    on_moved(self);
}

static void on_replaced(BnPane *self)
{
    if (!bn_playback_is_playing(self->playback))
        self->camera_controller.tick = BN_NONE;
    /* Deferred until the first run, because the window shows its editors again while it finishes
     * opening the file. */
    if (bn_playback_get_run(self->playback) && self->camera_controller.saved_view.fills_window) {
        self->camera_controller.saved_view.fills_window = false;
        if (bn_scene_uses_embedded_data(bn_playback_get_workspace(self->playback), self->scene))
            g_object_set(self, "fills-window", TRUE, NULL);
    }
}

static void on_selection_changed(BnPane *self)
{
    if (self->input.controlled_unit != bn_playback_get_selection(self->playback).unit)
        bn_pane_set_manual_control(self, false);
}

/* Saving changes the list of unsaved files, but not the battle. A replay refreshes everything when
 * it is shown. */
static void on_workspace_changed(BnPane *self)
{
    if (!bn_playback_is_replaying(self->playback))
        bn_pane_refresh_scene_caption(self);
}

static void on_show_problem(BnPane *self)
{
    const BnProblem *error = bn_playback_get_error(self->playback);
    if (error)
        g_signal_emit(self, reveal_problem_signal, 0, error);
}

static void fill_order_menu(GtkMenuButton *button, gpointer self)
{
    g_autoptr(GMenuModel) menu = bn_pane_create_order_menu(self);
    gtk_menu_button_set_menu_model(button, menu);
    gtk_popover_set_has_arrow(gtk_menu_button_get_popover(button), FALSE);
}

static void populate_viewport(BnPane *self)
{
    self->canvas = BN_CANVAS(bn_canvas_new(_("Battle"), BN_MIN_ZOOM, BN_MAX_ZOOM));
    bn_canvas_set_pan_on_drag(self->canvas, true);
    gtk_widget_set_size_request(GTK_WIDGET(self->canvas), 240, 100);
    g_signal_connect_swapped(self->canvas, "draw", G_CALLBACK(on_draw), self);
    g_signal_connect_swapped(self->canvas, "moved", G_CALLBACK(bn_pane_on_camera_moved), self);

    gtk_overlay_set_child(GTK_OVERLAY(self->viewport), GTK_WIDGET(self->canvas));

    self->card = bn_card_new(self->playback, fill_order_menu, self);
    gtk_overlay_add_overlay(GTK_OVERLAY(self->viewport), self->card);
    bn_page_set_playback(self->captions.difference, self->playback);
}

static void bn_pane_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    BnPane *self = BN_PANE(object);
    if (id == PROP_OVERLAYS)
        g_value_take_string(value, bn_overlays_format(self->overlays));
    else
        g_value_set_boolean(value, id == PROP_MUTED ? self->muted : self->fills_window);
}

static void bn_pane_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    BnPane *self = BN_PANE(object);
    if (id == PROP_OVERLAYS)
        self->overlays = bn_overlays_parse(g_value_get_string(value));
    else if (id == PROP_MUTED)
        self->muted = g_value_get_boolean(value);
    else
        self->fills_window = g_value_get_boolean(value);
    bn_pane_refresh(self);
}

static void bn_pane_dispose(GObject *object)
{
    BnPane *self = BN_PANE(object);
    if (self->playback) {
        g_signal_handlers_disconnect_by_data(self->playback, self);
        g_signal_handlers_disconnect_by_data(bn_playback_get_workspace(self->playback), self);
    }
    self->input = (BnOrderInput){0};
    g_clear_handle_id(&self->captions.timer, g_source_remove);
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self)));)
        gtk_widget_unparent(child);
    g_clear_pointer(&self->renderer, bn_battle_renderer_free);
    g_clear_pointer(&self->sound, bn_sound_free);
    g_clear_pointer(&self->save_request, bn_save_request_free);
    g_clear_object(&self->scene);
    g_clear_object(&self->playback);
    G_OBJECT_CLASS(bn_pane_parent_class)->dispose(object);
}

static void bn_pane_class_init(BnPaneClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    object_class->get_property = bn_pane_get_property;
    object_class->set_property = bn_pane_set_property;
    object_class->dispose = bn_pane_dispose;
    const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
    GParamSpec *properties[PROP_COUNT] = {
        [PROP_FILLS_WINDOW] = g_param_spec_boolean("fills-window", NULL, NULL, FALSE, flags),
        [PROP_MUTED] = g_param_spec_boolean("muted", NULL, NULL, FALSE, flags),
        [PROP_OVERLAYS] = g_param_spec_string("overlays", NULL, NULL, BN_DEFAULT_OVERLAYS, flags),
    };
    for (guint id = PROP_FILLS_WINDOW; id < PROP_COUNT; id++)
        g_object_class_install_property(object_class, id, properties[id]);
    reveal_problem_signal = g_signal_new("reveal-problem", BN_TYPE_PANE, G_SIGNAL_RUN_LAST, 0, NULL,
                                         NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

    g_type_ensure(bn_difference_get_type());
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/ballonet/Ballonet/battle/pane.ui");
    gtk_widget_class_bind_template_child(widget_class, BnPane, content);
    gtk_widget_class_bind_template_child(widget_class, BnPane, viewport);
    gtk_widget_class_bind_template_child(widget_class, BnPane, bar);
    gtk_widget_class_bind_template_child(widget_class, BnPane, banner);
    gtk_widget_class_bind_template_child(widget_class, BnPane, banner_text);
    gtk_widget_class_bind_template_child(widget_class, BnPane, empty);
    gtk_widget_class_bind_template_child(widget_class, BnPane, play_button);
    gtk_widget_class_bind_template_child(widget_class, BnPane, speed_button);
    gtk_widget_class_bind_template_child(widget_class, BnPane, camera_button);
    gtk_widget_class_bind_template_child(widget_class, BnPane, overlay_button);
    gtk_widget_class_bind_template_child(widget_class, BnPane, more_button);
    gtk_widget_class_bind_template_child(widget_class, BnPane, captions.scene);
    gtk_widget_class_bind_template_child(widget_class, BnPane, captions.data);
    gtk_widget_class_bind_template_child(widget_class, BnPane, captions.hint);
    gtk_widget_class_bind_template_child(widget_class, BnPane, captions.notes);
    gtk_widget_class_bind_template_child(widget_class, BnPane, captions.difference);
    gtk_widget_class_bind_template_child(widget_class, BnPane, captions.spinner);
    gtk_widget_class_bind_template_callback(widget_class, on_show_problem);
    gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BIN_LAYOUT);

    g_autoptr(GtkCssProvider) style = gtk_css_provider_new();
    gtk_css_provider_load_from_resource(style, "/org/ballonet/Ballonet/pane.css");
    gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(style),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void bn_pane_init(BnPane *self)
{
    self->overlays = bn_overlays_parse(BN_DEFAULT_OVERLAYS);
    self->sound = bn_sound_new();
    bn_pane_add_actions(self);
    bn_init_template(self);
}

GtkWidget *bn_pane_new(BnPlayback *playback)
{
    BnPane *self = g_object_new(BN_TYPE_PANE, NULL);
    BnWorkspace *workspace = bn_playback_get_workspace(playback);
    self->playback = g_object_ref(playback);
    self->renderer = bn_battle_renderer_new(workspace);
    self->analysis = bn_analysis_panel_new(playback);
    gtk_widget_set_visible(self->analysis, false);
    gtk_box_append(GTK_BOX(self->content), self->analysis);
    populate_viewport(self);
    bn_pane_populate_bar(self);
    bn_pane_add_order_actions(self);
    bn_pane_add_pointer_input(self);
    bn_pane_add_keyboard_input(self);

    g_signal_connect_swapped(playback, "moved", G_CALLBACK(on_moved), self);
    g_signal_connect_swapped(playback, "replaced", G_CALLBACK(on_replaced), self);
    g_signal_connect_swapped(playback, "changed", G_CALLBACK(bn_pane_refresh), self);
    g_signal_connect_swapped(playback, "replay-started", G_CALLBACK(bn_pane_refresh_spinner), self);
    g_signal_connect_swapped(playback, "selection-changed", G_CALLBACK(on_selection_changed), self);
    g_signal_connect_swapped(workspace, "changed", G_CALLBACK(on_workspace_changed), self);
    bn_pane_refresh(self);
    return GTK_WIDGET(self);
}

unsigned bn_pane_get_refresh_count(const BnPane *self)
{
    return self->refresh_count;
}

GActionGroup *bn_pane_get_actions(BnPane *self)
{
    return G_ACTION_GROUP(self->actions);
}
