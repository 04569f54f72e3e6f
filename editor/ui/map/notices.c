/* The map editor's notices about tilesets and rules that need attention. */
#include "ui/map/editor-private.h"

#include "model/map/tileset-edits.h"
#include "ui/tileset/remap-notice.h"
#include "ui/widgets/widgets.h"

#include <glib/gi18n.h>

static void on_mark_collision_tiles_solid(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    BnMapEditor *self = data;
    if (!bn_map_editor_begin(self, _("Mark Tiles as Solid")))
        return;
    const GArray *tilesets = self->session->map->tilesets;
    for (guint i = 0; i < tilesets->len; i++)
        bn_tileset_mark_collision_tiles_solid(bn_editor_get_history(self),
                                              g_array_index(tilesets, BnMapTileset, i).tileset);
    bn_map_editor_commit(self);
}

void bn_map_notices_build(BnMapEditor *self)
{
    static const GActionEntry entry = {.name = "mark-shaped",
                                       .activate = on_mark_collision_tiles_solid};
    g_action_map_add_action_entries(self->actions, &entry, 1, self);
    self->collision_notice = bn_collision_notice_new("map.mark-shaped");
    self->remap_notice = bn_remap_notice_new(bn_editor_get_workspace(self));
    gtk_box_prepend(self->notices, self->remap_notice);
    gtk_box_append(self->notices, self->collision_notice);
}

void bn_map_notices_update(BnMapEditor *self)
{
    const BnMap *map = self->session->map;
    const bool is_playable = map->geometry.orientation == BN_ORTHOGONAL;
    bool has_rules = false;
    int shaped_count = 0;
    const BnTileset *resized = NULL;
    for (guint i = 0; i < map->tilesets->len; i++) {
        const BnTileset *tileset = g_array_index(map->tilesets, BnMapTileset, i).tileset;
        shaped_count += bn_tileset_count_unmarked_collision_tiles(tileset);
        has_rules |= tileset->has_rules;
        if (!resized && bn_tileset_needs_remap(tileset))
            resized = tileset;
    }
    for (int i = 0; i < map->layer_count; i++)
        has_rules |= map->layers[i].rules.set_mask != 0;
    bn_remap_notice_update(self->remap_notice, resized);
    gtk_widget_set_visible(self->no_rules_notice, is_playable && !has_rules);
    bn_collision_notice_update(self->collision_notice, is_playable ? shaped_count : 0);
}
