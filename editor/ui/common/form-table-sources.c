/* The form sources whose rows come from a field table: XML elements and stat records. */
#include "ui/common/form.h"

#include "io/pack/pack.h"
#include "model/pack/contents.h"
#include "model/pack/manifest.h"
#include "model/schema/elements.h"
#include "model/stats/edits.h"

#include <glib/gi18n.h>

typedef struct {
    BnFormSource base;
    GPtrArray *fields; /* The visible BnField of the table. */
    GPtrArray *nodes;
} NodeSource;

typedef struct {
    BnFormSource base;
    BnKind kind;
    GStrv ids;
    BnRecordRenamedFunc on_renamed;
    gpointer data;
} RecordSource;

/* The row's key is the field's address in its table. */
static void append_field_row(GArray *rows, const BnField *field)
{
    const bool is_reference = field->type == BN_FIELD_REFERENCE || g_str_equal(field->name, "map");
    const BnFormRow row = {*field, field, is_reference ? BN_ROW_CHOICE : BN_ROW_FIELD,
                           g_str_equal(field->name, "picture") ? BN_ROW_BUTTON_CHOOSE_IMAGE
                                                               : BN_ROW_BUTTON_NONE};
    g_array_append_val(rows, row);
}

static const BnField *get_table_field(const BnFormSource *source, guint index)
{
    return bn_form_source_get_row(source, index)->key;
}

static char *dup_pack_directory(BnFormSource *source)
{
    return g_strdup(bn_workspace_get_own_pack(source->workspace)->directory);
}

static char *import_image(BnFormSource *source, guint index, const char *path, GError **error)
{
    return bn_pack_import_image(source->workspace, path, error);
}

static void list_node_rows(BnFormSource *source, GArray *rows)
{
    const GPtrArray *fields = ((NodeSource *)source)->fields;
    for (guint i = 0; i < fields->len; i++)
        append_field_row(rows, fields->pdata[i]);
}

static char *dup_attribute_value(const BnNode *node, const BnField *field)
{
    return bn_field_normalise(field, bn_node_get(node, field->name));
}

static BnFormValue get_node_value(BnFormSource *source, guint index)
{
    const BnNode *node = ((NodeSource *)source)->nodes->pdata[0];
    const BnField *field = get_table_field(source, index);
    return (BnFormValue){.text = dup_attribute_value(node, field),
                         .is_explicit = bn_node_get(node, field->name) != NULL};
}

static char *set_node_value(BnFormSource *source, guint index, const char *text, GtkWidget *form)
{
    const GPtrArray *nodes = ((NodeSource *)source)->nodes;
    const BnField *field = get_table_field(source, index);
    BnHistory *history = bn_workspace_get_history(source->workspace);
    g_autofree char *label = bn_field_dup_undo_label(field);
    char *error_message = NULL;
    bn_history_begin(history, label);
    for (guint i = 0; i < nodes->len && !error_message; i++) {
        g_autofree char *current = dup_attribute_value(nodes->pdata[i], field);
        g_autofree char *value = text ? bn_stat_evaluate(field, current, text) : NULL;
        error_message =
            value || field->required ? bn_field_parse(field, value ? value : "", NULL, NULL) : NULL;
        if (value && *value)
            bn_edit_set_field(history, nodes->pdata[i], field, value);
        else
            bn_edit_set(history, nodes->pdata[i], field->name, NULL);
    }
    bn_history_end(history, !error_message);
    return error_message;
}

static void clear_node_source(BnFormSource *source)
{
    g_ptr_array_unref(((NodeSource *)source)->fields);
    g_ptr_array_unref(((NodeSource *)source)->nodes);
}

static const BnFormSourceClass node_source_class = {
    .list_rows = list_node_rows,
    .get_value = get_node_value,
    .list_choices = bn_form_source_list_referable_ids,
    .set_value = set_node_value,
    .dup_directory = dup_pack_directory,
    .import_file = import_image,
    .clear = clear_node_source,
};

void bn_form_show_nodes_filtered(BnForm *self, const BnTable *table, BnNode *const *nodes,
                                 int count, BnFieldPredicate is_visible, gconstpointer data)
{
    if (count == 0) {
        bn_form_set_source(self, NULL);
        return;
    }
    NodeSource *source =
        bn_form_source_new(&node_source_class, sizeof *source, bn_form_get_workspace(self));
    source->nodes = g_ptr_array_new_with_free_func((GDestroyNotify)bn_node_unref);
    for (int i = 0; i < count; i++)
        g_ptr_array_add(source->nodes, bn_node_ref(nodes[i]));
    source->fields = g_ptr_array_new();
    for (const BnField *field = table->fields; field < table->fields + table->count; field++) {
        if (bn_field_is_editable(field) && is_visible(field, data))
            g_ptr_array_add(source->fields, (gpointer)field);
    }
    bn_form_set_source(self, &source->base);
}

static bool is_field_unlisted(const BnField *field, gconstpointer names)
{
    return !names || !g_strv_contains(names, field->name);
}

void bn_form_show_nodes(BnForm *self, const BnTable *table, BnNode *const *nodes, int count,
                        const char *const *hidden_fields)
{
    bn_form_show_nodes_filtered(self, table, nodes, count, is_field_unlisted, hidden_fields);
}

/* Unlike elements, records have enough fields to need headings. */
static void list_record_rows(BnFormSource *source, GArray *rows)
{
    const BnTable *table = bn_element_get_stats_table(((RecordSource *)source)->kind);
    const char *group = NULL;
    for (const BnField *field = table->fields; field < table->fields + table->count; field++) {
        if (!bn_field_is_editable(field))
            continue;
        const BnFormRow heading = {
            .field.label = field->group, .key = field, .kind = BN_ROW_HEADING};
        if (field->group && g_strcmp0(field->group, group) != 0)
            g_array_append_val(rows, heading);
        group = field->group;
        append_field_row(rows, field);
    }
}

/* Returns a text that names the ancestor and the dependency from which `record` has its value of
 * `field`, or NULL if it has it from neither. */
static char *describe_origin(BnWorkspace *workspace, const BnRecord *record, const BnField *field)
{
    BnNode *node = bn_record_get_source(record, field);
    if (!node || field->required)
        return NULL;
    const BnPack *pack = bn_workspace_find_node_pack(workspace, node);
    const bool is_dependency = pack && pack != bn_workspace_get_own_pack(workspace);
    if (g_ptr_array_find(record->nodes, node, NULL))
        return is_dependency ? g_strdup_printf(_("from pack %s"), bn_pack_get_id(pack)) : NULL;
    return is_dependency ? g_strdup_printf(_("from %s, pack %s"), bn_node_get(node, "id"),
                                           bn_pack_get_id(pack))
                         : g_strdup_printf(_("from %s"), bn_node_get(node, "id"));
}

static BnFormValue get_record_value(BnFormSource *source, guint index)
{
    const RecordSource *self = (RecordSource *)source;
    const BnField *field = get_table_field(source, index);
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(source->workspace);
    const BnRecord *record = bn_catalogue_find(catalogue, self->kind, self->ids[0]);
    if (!record)
        return (BnFormValue){.text = bn_field_dup_default(field)};
    return (BnFormValue){bn_record_dup_value(record, field),
                         describe_origin(source->workspace, record, field),
                         bn_stat_is_set_in_own_pack(source->workspace, record, field)};
}

static char *set_record_value(BnFormSource *source, guint index, const char *text, GtkWidget *form)
{
    const RecordSource *self = (RecordSource *)source;
    const BnField *field = get_table_field(source, index);
    if (!text || !g_str_equal(field->name, "id"))
        return bn_stat_enter_text(source->workspace, self->kind, (const char *const *)self->ids,
                                  field, text);
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(source->workspace);
    const BnRecord *record = bn_catalogue_find(catalogue, self->kind, self->ids[0]);
    char *error_message = record ? bn_stat_rename(source->workspace, record, text) : NULL;
    if (record && !error_message)
        self->on_renamed(self->data, text);
    return error_message;
}

static void clear_record_source(BnFormSource *source)
{
    g_strfreev(((RecordSource *)source)->ids);
}

static const BnFormSourceClass record_source_class = {
    .list_rows = list_record_rows,
    .get_value = get_record_value,
    .list_choices = bn_form_source_list_referable_ids,
    .set_value = set_record_value,
    .dup_directory = dup_pack_directory,
    .import_file = import_image,
    .clear = clear_record_source,
};

void bn_form_show_records(BnForm *self, BnKind kind, const char *const *ids,
                          BnRecordRenamedFunc on_renamed, gpointer data)
{
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(bn_form_get_workspace(self));
    if (!bn_catalogue_find(catalogue, kind, ids[0])) {
        bn_form_set_source(self, NULL);
        return;
    }
    RecordSource *source =
        bn_form_source_new(&record_source_class, sizeof *source, bn_form_get_workspace(self));
    source->kind = kind;
    source->ids = g_strdupv((char **)ids);
    source->on_renamed = on_renamed;
    source->data = data;
    bn_form_set_source(self, &source->base);
}
