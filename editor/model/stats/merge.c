#include "model/stats/merge.h"

#include "model/pack/contents.h"
#include "model/schema/elements.h"
#include "model/schema/kinds.h"
#include "model/stats/edits.h"

#include <glib/gi18n.h>

typedef struct {
    BnWorkspace *workspace;
    const BnCatalogue *base;
    const BnCatalogue *edited;
    GPtrArray *replaced;
} Merge;

/* Whether one of the record's own elements sets `field`. `record` may be NULL. */
static bool is_field_set(const BnRecord *record, const BnField *field)
{
    return record && g_ptr_array_find(record->nodes, bn_record_get_source(record, field), NULL);
}

/* `base_record` is NULL for a new record. */
static bool has_same_value(const BnRecord *record, const BnRecord *base_record,
                           const BnField *field)
{
    g_autofree char *value = bn_record_dup_value(record, field);
    g_autofree char *base_value = base_record ? bn_record_dup_value(base_record, field) : NULL;
    return g_strcmp0(value, base_value) == 0;
}

static const BnRecord *find_base_record(const Merge *merge, const BnRecord *record)
{
    return merge->base ? bn_catalogue_find(merge->base, record->kind, record->id) : NULL;
}

/* A value that differs only because its parent's does is not edited itself. */
static bool is_field_edited(const Merge *merge, const BnRecord *record, const BnField *field)
{
    const BnRecord *base_record = find_base_record(merge, record);
    return !merge->base || ((is_field_set(record, field) || is_field_set(base_record, field)) &&
                            !has_same_value(record, base_record, field));
}

static bool is_record_edited(const Merge *merge, const BnRecord *record)
{
    const BnTable *table = bn_element_get_stats_table(record->kind);
    for (int i = 0; i < table->count; i++) {
        if (is_field_edited(merge, record, &table->fields[i]))
            return true;
    }
    return false;
}

static char *merge_ids(const Merge *merge, BnKind kind)
{
    BnWorkspace *workspace = merge->workspace;
    g_autoptr(BnCatalogue) current = bn_catalogue_get(workspace);
    char *error_message = NULL;
    for (int i = 0; i < bn_catalogue_get_count(current, kind) && !error_message; i++) {
        const BnRecord *record = bn_catalogue_get_record(current, kind, i);
        if (bn_catalogue_find(merge->edited, kind, record->id) ||
            (merge->base && !find_base_record(merge, record)))
            continue;
        if (merge->replaced &&
            bn_workspace_find_node_pack(workspace, bn_record_get_last_node(record)) ==
                bn_workspace_get_own_pack(workspace))
            g_ptr_array_add(merge->replaced, g_strdup_printf(_("%s '%s' is removed"),
                                                             bn_kind_get_name(kind), record->id));
        error_message = bn_stat_delete(workspace, record);
    }
    for (int i = 0; i < bn_catalogue_get_count(merge->edited, kind) && !error_message; i++) {
        const BnRecord *record = bn_catalogue_get_record(merge->edited, kind, i);
        if (!bn_catalogue_find(current, kind, record->id) && is_record_edited(merge, record))
            error_message = bn_stat_duplicate(workspace, record, record->id,
                                              bn_node_get(record->nodes->pdata[0], "name"));
    }
    return error_message;
}

/* `record` is the edited one, and `current` the workspace's with the same id. */
static void merge_value(const Merge *merge, BnStatChanges *changes, const BnRecord *current,
                        const BnRecord *record, const BnField *field)
{
    g_autofree char *value = bn_record_dup_value(record, field);
    if (merge->replaced && bn_stat_is_set_in_own_pack(merge->workspace, current, field) &&
        !has_same_value(current, record, field) &&
        !has_same_value(current, find_base_record(merge, record), field)) {
        g_autofree char *previous = bn_record_dup_value(current, field);
        g_ptr_array_add(merge->replaced,
                        g_strdup_printf("%s '%s', %s: %s → %s", bn_kind_get_name(record->kind),
                                        record->id, field->name, previous, value));
    }
    bn_stat_changes_set(changes, current, field, value);
}

/* An inherited value follows its parent, so it is set only in a second pass, if it still differs.
 */
static char *merge_values(const Merge *merge, BnKind kind, bool includes_inherited)
{
    const BnTable *table = bn_element_get_stats_table(kind);
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(merge->workspace);
    BnStatChanges *changes = bn_stat_changes_begin(merge->workspace, NULL);
    for (int i = 0; i < bn_catalogue_get_count(merge->edited, kind); i++) {
        const BnRecord *record = bn_catalogue_get_record(merge->edited, kind, i);
        const BnRecord *current = bn_catalogue_find(catalogue, kind, record->id);
        for (int k = 0; current && k < table->count; k++) {
            const BnField *field = &table->fields[k];
            if (bn_field_is_editable(field) &&
                (includes_inherited || is_field_set(record, field)) &&
                is_field_edited(merge, record, field))
                merge_value(merge, changes, current, record, field);
        }
    }
    return bn_stat_changes_end(changes);
}

char *bn_stat_merge(BnWorkspace *workspace, const BnCatalogue *base, const BnCatalogue *edited,
                    GPtrArray *replaced)
{
    const Merge merge = {workspace, base, edited, replaced};
    char *error_message = NULL;
    bn_history_begin(bn_workspace_get_history(workspace), _("Change Stats"));
    for (BnKind kind = 0; kind < BN_STAT_KIND_COUNT && !error_message; kind++)
        error_message = merge_ids(&merge, kind);
    for (int pass = 0; pass < 2 * BN_STAT_KIND_COUNT && !error_message; pass++)
        error_message = merge_values(&merge, pass / 2, pass % 2);
    bn_history_commit(bn_workspace_get_history(workspace));
    return error_message;
}
