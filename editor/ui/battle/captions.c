/* The captions at the top left of the battle: the scene's name, the controls, the current notes,
 * and the effect of the last edit. */
#include "ui/battle/pane-private.h"

#include "model/analysis/checkpoints.h"
#include "model/pack/contents.h"
#include "model/schema/replay-elements.h"

#include <glib/gi18n.h>

#define NOTE_TICKS (4 * BN_TICKS_PER_SECOND)
/* Most replays finish within this delay, and a spinner would only flicker. */
#define SPINNER_MILLISECONDS 250

static void set_text(GtkWidget *label, const char *text)
{
    gtk_widget_set_visible(label, text && *text);
    if (text && !g_str_equal(text, gtk_label_get_text(GTK_LABEL(label))))
        gtk_label_set_text(GTK_LABEL(label), text);
}

static void append_name_if_unsaved(GString *names, BnDocument *document)
{
    if (!document || !bn_document_is_modified(document))
        return;
    g_autofree char *name = g_filename_display_basename(bn_document_get_path(document));
    g_string_append_printf(names, "%s%s", names->len ? ", " : "", name);
}

static char *describe_scene(const BnCompiled *scene)
{
    g_autoptr(GString) unsaved = g_string_new(NULL);
    for (guint i = 0; i < scene->documents->len; i++)
        append_name_if_unsaved(unsaved, scene->documents->pdata[i]);
    for (guint i = 0; i < scene->map->tilesets->len; i++) {
        const BnTileset *tileset = g_array_index(scene->map->tilesets, BnMapTileset, i).tileset;
        if (tileset->node && g_strcmp0(tileset->path, scene->map->path) != 0)
            append_name_if_unsaved(unsaved, bn_node_get_document(tileset->node));
    }
    return unsaved->len ? g_strdup_printf(_("%s, with unsaved %s"), scene->name, unsaved->str)
                        : g_strdup(scene->name);
}

static const char *describe_data_source(BnPane *self)
{
    const BnNode *saved =
        self->scene ? bn_scene_get_saved_element(bn_document_get_root(self->scene)) : NULL;
    if (!saved)
        return NULL;
    if (!bn_scene_uses_embedded_data(bn_playback_get_workspace(self->playback), self->scene))
        return _("Playing the pack as it is now, not the saved data");
    return bn_saved_element_get_rules_version(saved) == BN_RULES_VERSION
               ? NULL
               : _("It was saved with another rules version, so the battle may differ");
}

static void show_spinner(gpointer data)
{
    BnCaptions *captions = data;
    captions->timer = 0;
    gtk_widget_set_visible(captions->spinner, true);
}

void bn_pane_refresh_spinner(BnPane *self)
{
    BnCaptions *captions = &self->captions;
    if (!bn_playback_is_replaying(self->playback)) {
        g_clear_handle_id(&captions->timer, g_source_remove);
        gtk_widget_set_visible(captions->spinner, false);
    } else if (!captions->timer) {
        captions->timer = g_timeout_add_once(SPINNER_MILLISECONDS, show_spinner, captions);
    }
}

void bn_pane_refresh_scene_caption(BnPane *self)
{
    BnCaptions *captions = &self->captions;
    const BnRun *run = bn_playback_get_run(self->playback);
    g_autofree char *scene = run ? describe_scene(bn_run_get_scene(run)) : NULL;
    set_text(captions->scene, scene);
    set_text(captions->data, describe_data_source(self));
}

void bn_pane_refresh_captions(BnPane *self)
{
    BnCaptions *captions = &self->captions;
    bn_pane_refresh_scene_caption(self);
    g_autofree char *hint = bn_pane_dup_hint(self);
    set_text(captions->hint, hint);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self->canvas), hint ? "crosshair" : NULL);
    bn_pane_refresh_spinner(self);
    gtk_widget_set_visible(GTK_WIDGET(captions->difference),
                           bn_pane_shows_ghost(self) && !gtk_widget_get_visible(self->analysis));
}

void bn_pane_refresh_notes(BnPane *self)
{
    g_autoptr(GString) notes = g_string_new(NULL);
    BN_FOR_EACH_CHILD (node, self->scene ? bn_document_get_root(self->scene) : NULL, "note") {
        const int age = bn_playback_get_tick(self->playback) - bn_note_read(node).tick;
        g_autofree char *text = age >= 0 && age < NOTE_TICKS ? bn_node_dup_text(node) : NULL;
        if (text)
            g_string_append_printf(notes, "%s%s", notes->len ? " · " : "",
                                   g_strstrip(g_strdelimit(text, "\n\t", ' ')));
    }
    set_text(self->captions.notes, notes->str);
}
