#include "model/stats/edits.h"

#include "model/document/number.h"
#include "model/pack/contents.h"
#include "model/pack/reference-graph.h"
#include "model/schema/elements.h"
#include "model/stats/merge.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

/* A record's attributes have a line each, so that a changed value is one changed line. */
#define ATTRIBUTE_SEPARATOR "\n    "

struct BnStatChanges {
    BnWorkspace *workspace;
    BnCatalogue *catalogue;
    GHashTable *overrides; /* Maps a record to the override element created for it in this step. */
    char *error_message;
};

static bool is_in_own_pack(BnWorkspace *workspace, const BnNode *node)
{
    return bn_workspace_find_node_pack(workspace, node) == bn_workspace_get_own_pack(workspace);
}

/* Whether the workspace's own pack adds the record, rather than a dependency. */
static bool is_defined_in_own_pack(BnWorkspace *workspace, const BnRecord *record)
{
    return is_in_own_pack(workspace, record->nodes->pdata[0]);
}

bool bn_stat_is_set_in_own_pack(BnWorkspace *workspace, const BnRecord *record,
                                const BnField *field)
{
    BnNode *source = bn_record_get_source(record, field);
    return g_ptr_array_find(record->nodes, source, NULL) && is_in_own_pack(workspace, source);
}

bool bn_stat_can_inherit(const BnRecord *record, const BnField *field)
{
    return bn_field_is_inherited(field) &&
           !(record && g_ptr_array_find(record->nodes, bn_record_get_source(record, field), NULL));
}

BnKind bn_stat_parse_kind(const char *word)
{
    BnKind kind = 0;
    for (; kind < BN_STAT_KIND_COUNT; kind++) {
        g_autofree char *plural = g_strconcat(bn_kind_get_name(kind), "s", NULL);
        if (g_str_equal(word, bn_kind_get_name(kind)) || g_str_equal(word, plural))
            break;
    }
    return kind;
}

/* A typed point is decimal, as in the table. A comma is accepted if it has only one reading. */
static bool parse_input_number(const char *text, double *value)
{
    double with_comma;
    const bool is_valid_with_comma =
        strchr(text, ',') && bn_number_parse_localised(text, ',', &with_comma);
    if (bn_number_parse_localised(text, '.', value))
        return !is_valid_with_comma;
    if (is_valid_with_comma)
        *value = with_comma;
    return is_valid_with_comma;
}

char *bn_stat_evaluate(const BnField *field, const char *current, const char *input)
{
    g_autofree char *text = g_strdup(input);
    if (!bn_field_is_number(field))
        return g_steal_pointer(&text);
    g_strstrip(text);
    /* A bare "-5" is a negative number wherever the field can hold one. */
    const bool is_expression =
        *text && (strchr("*/+", *text) || (*text == '-' && (text[1] == '=' || field->min >= 0)));
    double operand;
    double value;
    if (!parse_input_number(is_expression ? text + 1 + (text[1] == '=') : text, &operand))
        return g_steal_pointer(&text);
    if (!is_expression)
        return g_strdup(bn_number_format(operand).text);
    /* "+20%" could add 0.2 or a fifth of the value. */
    const bool is_ambiguous = strchr("+-", *text) && strchr(text, '%');
    if (is_ambiguous || !bn_number_parse(current, &value) || (*text == '/' && operand == 0))
        return g_steal_pointer(&text);
    if (*text == '*' || *text == '/')
        value = *text == '*' ? value * operand : value / operand;
    else
        value += *text == '+' ? operand : -operand;
    return g_strdup(field->type == BN_FIELD_REAL ? bn_number_format_float(value).text
                                                 : bn_number_format(round(value)).text);
}

static void format_attributes(BnNode *element)
{
    for (int i = 1; i < element->attribute_count; i++)
        element->attributes[i].gap = g_intern_static_string(ATTRIBUTE_SEPARATOR);
}

/* Takes ownership of `element`, and appends it to the own pack's file for `kind`. Returns it, or
 * NULL with `error_message` set if that file is invalid. */
static BnNode *add_element(BnWorkspace *workspace, BnKind kind, BnNode *element,
                           char **error_message)
{
    g_autoptr(BnNode) owned_element = element;
    g_autofree char *path =
        bn_content_build_path(workspace, BN_DOCUMENT_STATS, bn_kind_get_plural(kind));
    BnDocument *document = bn_workspace_exists(workspace, path)
                               ? bn_workspace_get_document(workspace, path, NULL)
                               : bn_workspace_create(workspace, path, bn_root_new("stats"));
    if (!document || bn_document_get_kind(document) != BN_DOCUMENT_STATS) {
        *error_message = g_strdup_printf(_("Fix '%s' first"), path);
        return NULL;
    }
    format_attributes(element);
    return bn_edit_insert(bn_workspace_get_history(workspace), bn_document_get_root(document), NULL,
                          g_steal_pointer(&owned_element));
}

static BnNode *add_directive(BnWorkspace *workspace, const BnRecord *record, const char *directive,
                             char **error_message)
{
    return add_element(workspace, record->kind,
                       bn_node_new_element(bn_kind_get_name(record->kind), "id", record->id,
                                           directive, "true", NULL),
                       error_message);
}

BnStatChanges *bn_stat_changes_begin(BnWorkspace *workspace, const char *label)
{
    BnStatChanges *changes = g_new(BnStatChanges, 1);
    *changes =
        (BnStatChanges){workspace, bn_catalogue_get(workspace), g_hash_table_new(NULL, NULL), NULL};
    bn_history_begin(bn_workspace_get_history(workspace), label);
    return changes;
}

static void reset_field(BnStatChanges *changes, const BnRecord *record, const BnField *field)
{
    BnHistory *history = bn_workspace_get_history(changes->workspace);
    for (guint i = 0; i < record->nodes->len; i++) {
        BnNode *node = record->nodes->pdata[i];
        if (!is_in_own_pack(changes->workspace, node) || !bn_node_get(node, field->name))
            continue;
        bn_edit_set(history, node, field->name, NULL);
        /* An override with only its "id" and "override" attributes has no effect. */
        if (i > 0 && node->attribute_count == 2 && !node->first)
            bn_edit_remove(history, node);
    }
}

static char *validate_value(const BnCatalogue *catalogue, const BnRecord *record,
                            const BnField *field, const char *value)
{
    const BnResolver resolver = bn_catalogue_get_resolver(catalogue);
    g_autofree char *reason = bn_field_parse(field, value, &resolver, NULL);
    if (!reason && g_str_equal(field->name, "id"))
        reason = g_strdup(_("rename the record to change it"));
    if (!reason && g_str_equal(field->name, "parent") &&
        bn_record_descends_from(bn_catalogue_find(catalogue, record->kind, value), record))
        reason = g_strdup(_("it would inherit from itself"));
    return reason ? g_strdup_printf("%s, %s: %s", record->id, field->name, reason) : NULL;
}

void bn_stat_changes_set(BnStatChanges *changes, const BnRecord *record, const BnField *field,
                         const char *text)
{
    if (changes->error_message)
        return;
    if (!text) {
        if (!field->required)
            reset_field(changes, record, field);
        return;
    }
    g_autofree char *current = bn_record_dup_value(record, field);
    g_autofree char *value = bn_field_normalise(field, text);
    if (g_str_equal(current, value) ||
        (changes->error_message = validate_value(changes->catalogue, record, field, value)))
        return;
    BnNode *node = bn_record_get_last_node(record);
    if (!is_in_own_pack(changes->workspace, node))
        node = g_hash_table_lookup(changes->overrides, record);
    if (!node)
        node = add_directive(changes->workspace, record, "override", &changes->error_message);
    if (!node)
        return;
    g_hash_table_insert(changes->overrides, (BnRecord *)record, node);
    bn_edit_set(bn_workspace_get_history(changes->workspace), node, field->name, value);
}

char *bn_stat_changes_take_error(BnStatChanges *changes)
{
    return g_steal_pointer(&changes->error_message);
}

char *bn_stat_changes_end(BnStatChanges *changes)
{
    char *error_message = changes->error_message;
    BnHistory *history = bn_workspace_get_history(changes->workspace);
    bn_history_end(history, !error_message);
    g_hash_table_unref(changes->overrides);
    bn_catalogue_unref(changes->catalogue);
    g_free(changes);
    return error_message;
}

char *bn_stat_enter_text(BnWorkspace *workspace, BnKind kind, const char *const *ids,
                         const BnField *field, const char *input)
{
    g_autofree char *label = bn_field_dup_undo_label(field);
    BnStatChanges *changes = bn_stat_changes_begin(workspace, label);
    /* All values are read first, so that an expression is not applied twice to a child that
     * inherits. */
    g_autoptr(GPtrArray) values = g_ptr_array_new_with_free_func(g_free);
    for (const char *const *id = ids; *id; id++) {
        const BnRecord *record = bn_catalogue_find(changes->catalogue, kind, *id);
        g_autofree char *current = record ? bn_record_dup_value(record, field) : NULL;
        g_ptr_array_add(values, current && input ? bn_stat_evaluate(field, current, input) : NULL);
    }
    for (guint i = 0; ids[i]; i++) {
        const BnRecord *record = bn_catalogue_find(changes->catalogue, kind, ids[i]);
        if (record)
            bn_stat_changes_set(changes, record, field, values->pdata[i]);
    }
    return bn_stat_changes_end(changes);
}

char *bn_stat_find_unused_id(const BnCatalogue *catalogue, BnKind kind, const char *stem)
{
    stem = *stem ? stem : bn_kind_get_name(kind);
    char *id = g_strdup(stem);
    for (int number = 2; bn_catalogue_find(catalogue, kind, id); number++) {
        g_free(id);
        id = g_strdup_printf("%s-%d", stem, number);
    }
    return id;
}

static char *validate_new_id(const BnCatalogue *catalogue, BnKind kind, const char *id)
{
    if (bn_catalogue_find(catalogue, kind, id))
        return g_strdup_printf(_("The id '%s' is taken"), id);
    return bn_field_parse(bn_table_find_field(bn_element_get_stats_table(kind), "id"), id, NULL,
                          NULL);
}

void bn_stat_changes_create(BnStatChanges *changes, BnKind kind, const char *id)
{
    if (!changes->error_message &&
        !(changes->error_message = validate_new_id(changes->catalogue, kind, id)))
        add_element(changes->workspace, kind,
                    bn_node_new_element(bn_kind_get_name(kind), "id", id, NULL),
                    &changes->error_message);
}

static char *add_record(BnWorkspace *workspace, BnKind kind, BnNode *element, const char *label)
{
    g_autoptr(BnNode) owned_element = element;
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(workspace);
    char *error_message = validate_new_id(catalogue, kind, bn_node_get(element, "id"));
    bn_history_begin(bn_workspace_get_history(workspace), label);
    if (!error_message)
        add_element(workspace, kind, g_steal_pointer(&owned_element), &error_message);
    bn_history_commit(bn_workspace_get_history(workspace));
    return error_message;
}

char *bn_stat_create(BnWorkspace *workspace, BnKind kind, const char *id, const char *name,
                     const char *parent)
{
    return add_record(
        workspace, kind,
        bn_node_new_element(bn_kind_get_name(kind), "id", id, "name", name, "parent", parent, NULL),
        _("New Record"));
}

char *bn_stat_duplicate(BnWorkspace *workspace, const BnRecord *record, const char *id,
                        const char *name)
{
    BnNode *element =
        bn_node_new_element(bn_kind_get_name(record->kind), "id", id, "name", name, NULL);
    for (guint i = 0; i < record->nodes->len; i++) {
        const BnNode *node = record->nodes->pdata[i];
        for (int k = 0; k < node->attribute_count; k++) {
            const BnAttribute *attribute = &node->attributes[k];
            if (!g_strv_contains((const char *[]){"id", "name", "override", NULL}, attribute->name))
                bn_node_set(element, attribute->name, attribute->value);
        }
    }
    return add_record(workspace, record->kind, element, _("Duplicate Record"));
}

GArray *bn_stat_find_dependents(BnWorkspace *workspace, BnKind kind, const char *const *ids)
{
    g_autoptr(GArray) references = bn_references_find(workspace, kind, ids);
    GArray *dependents = g_array_new(FALSE, FALSE, sizeof(BnReference));
    BN_FOR_EACH_REFERENCE (reference, references) {
        const bool is_in_record = bn_node_is(reference->node->parent, "stats") &&
                                  bn_node_is(reference->node, bn_kind_get_name(kind));
        g_autofree char *id = is_in_record ? bn_record_dup_word(reference->node, "id") : NULL;
        if (!id || !g_strv_contains(ids, id))
            g_array_append_vals(dependents, reference, 1);
    }
    return dependents;
}

char *bn_stat_delete(BnWorkspace *workspace, const BnRecord *record)
{
    BnHistory *history = bn_workspace_get_history(workspace);
    char *error_message = NULL;
    bn_history_begin(history, _("Delete Record"));
    if (!is_defined_in_own_pack(workspace, record))
        add_directive(workspace, record, "remove", &error_message);
    for (guint i = 0; i < record->nodes->len && !error_message; i++) {
        if (is_in_own_pack(workspace, record->nodes->pdata[i]))
            bn_edit_remove(history, record->nodes->pdata[i]);
    }
    bn_history_commit(history);
    return error_message;
}

char *bn_stat_rename(BnWorkspace *workspace, const BnRecord *record, const char *id)
{
    if (g_str_equal(id, record->id))
        return NULL;
    if (!is_defined_in_own_pack(workspace, record))
        return g_strdup_printf(_("'%s' belongs to another pack; duplicate it instead"), record->id);
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(workspace);
    char *error_message = validate_new_id(catalogue, record->kind, id);
    if (error_message)
        return error_message;
    BnHistory *history = bn_workspace_get_history(workspace);
    bn_history_begin(history, _("Rename Record"));
    error_message = bn_references_rename(workspace, record->kind, record->id, id);
    for (guint i = 0; i < record->nodes->len && !error_message; i++)
        bn_edit_set(history, record->nodes->pdata[i], "id", id);
    bn_history_commit(history);
    return error_message;
}

char *bn_stat_override_file(BnWorkspace *workspace, BnDocument *document)
{
    BnHistory *history = bn_workspace_get_history(workspace);
    g_autoptr(BnCatalogue) edited = bn_catalogue_get(workspace);
    const BnProblem *error = bn_problems_get_first_error(bn_catalogue_get_problems(edited));
    if (error)
        return bn_problem_format_relative(error, NULL);

    bn_history_begin(history, _("Override Stats"));
    bn_workspace_revert(workspace, document, NULL);
    char *error_message = bn_stat_merge(workspace, NULL, edited, NULL);
    bn_history_end(history, !error_message);

    return error_message;
}
