#include "model/map/positions.h"

#include "model/document/number.h"
#include "model/map/terrain.h"
#include "model/pack/contents.h"
#include "model/pack/reference-graph.h"
#include "model/schema/elements.h"
#include "model/stats/edits.h"

#include <glib/gi18n.h>
#include <math.h>

/* Rounding to nine decimals makes 4.1 - 4 give 0.1, and not 0.0999999999999996. */
#define ROUNDING_SCALE 1e9

typedef struct {
    BnWorkspace *workspace;
    const BnMap *map;
    BnRect area;
    BnProblems *warnings;
} Translation;

static bool is_origin_moved(const Translation *translation)
{
    return translation->area.x != 0 || translation->area.y != 0;
}

static bool is_inside_area(const BnMap *map, BnRect area, BnPosition position)
{
    /* The sky of a side map has no top. */
    return position.x >= area.x && position.x < area.x + area.width &&
           (position.y >= area.y || map->view == BN_VIEW_SIDE) && position.y < area.y + area.height;
}

static void warn_if_excluded(const Translation *translation, const BnReference *reference,
                             BnPosition position)
{
    const BnMap *map = translation->map;
    if (reference->usage == BN_USAGE_REQUIRED && is_inside_area(map, map->area, position) &&
        !is_inside_area(map, translation->area, position))
        bn_problems_add(translation->warnings, BN_WARNING, reference->node, reference->attribute,
                        _("the position in <%s> is now outside the map"), reference->node->name);
}

/* A value that is not a number stays as it is, for `check` to report. */
static void translate_coordinate(BnHistory *history, BnNode *node, const char *attribute,
                                 int offset)
{
    const char *text = bn_node_get(node, attribute);
    double value = 0;
    if (offset != 0 && (!text || bn_number_parse(text, &value)))
        bn_edit_set_number(history, node, attribute,
                           round((value + offset) * ROUNDING_SCALE) / ROUNDING_SCALE);
}

static void translate_points(BnHistory *history, const BnReference *reference, BnRect area)
{
    static const BnField field = {.type = BN_FIELD_POINTS, .min = -G_MAXFLOAT, .max = G_MAXFLOAT};
    BnPoints points;
    g_autofree char *error =
        bn_field_parse(&field, bn_node_get(reference->node, reference->attribute), NULL, &points);
    if (error)
        return;
    for (int i = 0; i < points.count; i++) {
        points.items[i].x -= (float)area.x;
        points.items[i].y -= (float)area.y;
    }
    g_autofree char *text = bn_points_format(&points);
    bn_edit_set(history, reference->node, reference->attribute, text);
}

static void translate_scene(const Translation *translation, BnDocument *scene)
{
    BnHistory *history = bn_workspace_get_history(translation->workspace);
    g_autoptr(GArray) references =
        bn_references_collect(bn_document_get_top(scene), BN_SYNTAX_ANY_POSITION);
    g_autofree char *reason = bn_referrer_get_read_only_reason(translation->workspace, scene);
    if (reason && references->len > 0 && is_origin_moved(translation)) {
        bn_problems_add(translation->warnings, BN_WARNING, bn_document_get_root(scene), "map",
                        _("the scene's positions were not moved: %s"), reason);
        return;
    }
    BN_FOR_EACH_REFERENCE (reference, references) {
        BnNode *node = reference->node;
        if (reference->syntax == BN_SYNTAX_POSITION) {
            warn_if_excluded(translation, reference,
                             (BnPosition){bn_record_get_number(node, reference->attribute, 0),
                                          bn_record_get_number(node, reference->y_attribute, 0)});
            translate_coordinate(history, node, reference->attribute, -translation->area.x);
            translate_coordinate(history, node, reference->y_attribute, -translation->area.y);
        } else if (is_origin_moved(translation)) {
            translate_points(history, reference, translation->area);
        }
    }
}

static void translate_scenes(const Translation *translation)
{
    g_autoptr(BnReferenceGraph) graph =
        bn_reference_graph_new(translation->workspace, BN_GRAPH_OWN_FORMATS);
    g_autoptr(GArray) references = bn_reference_graph_find_file(graph, translation->map->path);
    BN_FOR_EACH_REFERENCE (reference, references) {
        if (reference->document_kind == BN_DOCUMENT_MAP)
            translate_scene(translation, bn_node_get_document(reference->node));
    }
    const GPtrArray *unreadable = bn_reference_graph_get_unreadable_files(graph);
    for (guint i = 0; is_origin_moved(translation) && i < unreadable->len; i++) {
        const char *path = unreadable->pdata[i];
        if (bn_content_classify_path(translation->workspace, path) != BN_DOCUMENT_SHIP)
            bn_problems_add_at(translation->warnings, BN_WARNING, path, 0,
                               _("the file cannot be parsed, so any positions that it has on the "
                                 "map were not moved"));
    }
}

/* Adds the interned ids of the effects that the cells of `layer` have. */
static void collect_layer_effects(const BnMap *map, const BnLayer *layer, GHashTable *effect_ids)
{
    uint32_t visited_gids[4096] = {0};
    g_autoptr(GArray) chunks = bn_grid_list_chunks(layer->cells);
    for (guint i = 0; i < chunks->len; i++) {
        const BnRect chunk = g_array_index(chunks, BnRect, i);
        const uint32_t *cells = bn_grid_get_chunk(layer->cells, chunk.x, chunk.y);
        for (int k = 0; k < BN_CHUNK_SIZE * BN_CHUNK_SIZE; k++) {
            const uint32_t gid = cells[k] & BN_GID_MASK;
            uint32_t *visited = &visited_gids[gid % G_N_ELEMENTS(visited_gids)];
            if (!gid || *visited == gid)
                continue;
            *visited = gid;
            g_hash_table_add(effect_ids, (char *)bn_layer_get_tile_rules(map, layer, gid).effect);
        }
    }
}

/* Returns the set of the BnRecord of each teleport that is painted on `map`. */
static GHashTable *find_teleports(const BnCatalogue *catalogue, const BnMap *map)
{
    g_autoptr(GHashTable) effect_ids = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < map->layer_count; i++) {
        if (map->layers[i].cells)
            collect_layer_effects(map, &map->layers[i], effect_ids);
    }
    GHashTable *teleports = g_hash_table_new(NULL, NULL);
    for (int i = 0; i < bn_catalogue_get_count(catalogue, BN_KIND_EFFECT); i++) {
        const BnRecord *record = bn_catalogue_get_record(catalogue, BN_KIND_EFFECT, i);
        if (((const BnEffectStats *)record->stats)->teleport &&
            g_hash_table_contains(effect_ids, g_intern_string(record->id)))
            g_hash_table_add(teleports, (BnRecord *)record);
    }
    return teleports;
}

/* Returns a table from the BnRecord of each teleport on another map to the path of that map. */
static GHashTable *find_other_teleports(const Translation *translation,
                                        const BnCatalogue *catalogue)
{
    GHashTable *map_paths = g_hash_table_new(NULL, NULL);
    g_autoptr(BnReferenceGraph) graph =
        bn_reference_graph_new(translation->workspace, BN_GRAPH_ALL_FORMATS);
    const GPtrArray *documents = bn_reference_graph_get_documents(graph);
    for (guint i = 0; i < documents->len; i++) {
        BnDocument *document = documents->pdata[i];
        const char *path = bn_document_get_path(document);
        if (bn_document_get_kind(document) != BN_DOCUMENT_MAP ||
            g_str_equal(path, translation->map->path))
            continue;
        g_autoptr(BnMap) map = bn_map_get(translation->workspace, document);
        g_autoptr(GHashTable) teleports = find_teleports(catalogue, map);
        GHashTableIter iter;
        g_hash_table_iter_init(&iter, teleports);
        for (gpointer record; g_hash_table_iter_next(&iter, &record, NULL);)
            g_hash_table_insert(map_paths, record, (char *)path);
    }
    return map_paths;
}

/* The value that a teleport's position must have after the translation. */
typedef struct {
    const BnRecord *record;
    BnReference reference;
    BnPosition position;
    int inheritance_depth;
} TeleportTarget;

static double get_record_number(const BnRecord *record, const char *name)
{
    return bn_field_get_number(bn_table_find_field(bn_element_get_stats_table(record->kind), name),
                               record->stats);
}

/* Returns a TeleportTarget with the present position for each position of each effect. */
static GArray *collect_teleport_targets(const BnCatalogue *catalogue)
{
    GArray *targets = g_array_new(FALSE, FALSE, sizeof(TeleportTarget));
    const GPtrArray *documents = bn_catalogue_get_documents(catalogue);
    for (guint i = 0; i < documents->len; i++) {
        g_autoptr(GArray) references =
            bn_references_collect(bn_document_get_top(documents->pdata[i]), BN_SYNTAX_POSITION);
        BN_FOR_EACH_REFERENCE (reference, references) {
            g_autofree char *id = bn_record_dup_word(reference->node, "id");
            const BnRecord *record =
                bn_catalogue_find(catalogue, bn_stat_kind_find_by_name(reference->node->name), id);
            if (!record || bn_record_get_last_node(record) != reference->node)
                continue;
            TeleportTarget target = {record,
                                     *reference,
                                     {get_record_number(record, reference->attribute),
                                      get_record_number(record, reference->y_attribute)},
                                     0};
            for (const BnRecord *parent = record->parent; parent; parent = parent->parent)
                target.inheritance_depth++;
            g_array_append_val(targets, target);
        }
    }
    return targets;
}

static int compare_inheritance_depths(gconstpointer a, gconstpointer b)
{
    return ((const TeleportTarget *)a)->inheritance_depth -
           ((const TeleportTarget *)b)->inheritance_depth;
}

/* A value that the record has by now, as by inheritance, is not written. */
static void set_teleport_target(const Translation *translation, const TeleportTarget *target)
{
    const BnKind kind = target->record->kind;
    const BnTable *table = bn_element_get_stats_table(kind);
    BnStatChanges *changes = bn_stat_changes_begin(translation->workspace, NULL);
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(translation->workspace);
    const BnRecord *record = bn_catalogue_find(catalogue, kind, target->record->id);
    bn_stat_changes_set(changes, record, bn_table_find_field(table, target->reference.attribute),
                        bn_number_format(target->position.x).text);
    bn_stat_changes_set(changes, record, bn_table_find_field(table, target->reference.y_attribute),
                        bn_number_format(target->position.y).text);
    g_autofree char *error = bn_stat_changes_end(changes);
    if (error)
        bn_problems_add(translation->warnings, BN_WARNING, target->reference.node, NULL,
                        _("the target of the teleport '%s' was not moved: %s"), record->id, error);
}

static void warn_of_shared_teleport(const Translation *translation, const TeleportTarget *target,
                                    const char *other_map_path)
{
    g_autofree char *name = bn_content_get_display_path(translation->workspace, other_map_path);
    g_autofree char *reason = g_strdup_printf(_("the map %s uses the same effect"), name);
    bn_problems_add(translation->warnings, BN_WARNING, target->reference.node, NULL,
                    _("the target of the teleport '%s' was not moved: %s"), target->record->id,
                    reason);
}

/* An effect has one target for all maps, so it moves only where no other map uses it. */
static void translate_teleports(const Translation *translation)
{
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(translation->workspace);
    g_autoptr(GHashTable) teleports = find_teleports(catalogue, translation->map);
    if (g_hash_table_size(teleports) == 0)
        return;
    g_autoptr(GHashTable) other_maps = find_other_teleports(translation, catalogue);
    g_autoptr(GArray) targets = collect_teleport_targets(catalogue);
    /* Parents go first, so that a child gets a value only where it would inherit a wrong one. */
    g_array_sort(targets, compare_inheritance_depths);
    for (guint i = 0; i < targets->len; i++) {
        TeleportTarget *target = &g_array_index(targets, TeleportTarget, i);
        const bool is_on_map = g_hash_table_contains(teleports, target->record);
        const char *other_map_path = g_hash_table_lookup(other_maps, target->record);
        if (is_on_map && other_map_path && is_origin_moved(translation)) {
            warn_of_shared_teleport(translation, target, other_map_path);
        } else if (is_on_map) {
            warn_if_excluded(translation, &target->reference, target->position);
            target->position.x -= translation->area.x;
            target->position.y -= translation->area.y;
        }
        if (is_on_map || other_map_path)
            set_teleport_target(translation, target);
    }
}

void bn_map_translate_positions(BnWorkspace *workspace, const BnMap *map, BnRect area,
                                BnProblems *warnings)
{
    const Translation translation = {workspace, map, area, warnings};
    translate_scenes(&translation);
    translate_teleports(&translation);
}
