#include "model/schema/record.h"

#include "model/document/number.h"
#include "model/document/spelling.h"

#include <glib/gi18n.h>
#include <string.h>

/* A name that is a typo of a known one is an error, because ignoring it would give a wrong result.
 * Any other may belong to another tool, and is a warning. Returns false for an error. */
static bool report_unknown_name(const BnNode *element, const char *attribute,
                                const char *const *known_names, BnProblems *problems)
{
    const char *name = attribute ? attribute : element->name;
    if (strchr(name, ':') || g_str_equal(name, "xmlns"))
        return true;
    g_autofree char *suggestion = bn_suggest_spelling(name, known_names);
    const BnSeverity severity = *suggestion ? BN_ERROR : BN_WARNING;
    const char *suggested_fix = *suggestion ? suggestion : _("; it is kept, and has no effect");
    if (attribute)
        bn_problems_add(problems, severity, element, name, _("<%s> has no attribute '%s'%s"),
                        element->name, name, suggested_fix);
    else
        bn_problems_add(problems, severity, element, NULL, _("<%s> is not a valid child of <%s>%s"),
                        name, element->parent->name, suggested_fix);
    return severity != BN_ERROR;
}

bool bn_record_apply(const BnTable *table, const BnNode *element, const BnResolver *resolver,
                     void *record, BnProblems *problems)
{
    bool is_valid = true;
    for (int i = 0; i < element->attribute_count; i++) {
        const BnAttribute *attribute = &element->attributes[i];
        const BnField *field = bn_table_find_field(table, attribute->name);
        if (!field) {
            g_autofree const char **known_names = bn_table_list_field_names(table);
            is_valid &= report_unknown_name(element, attribute->name, known_names, problems);
            continue;
        }
        g_autofree char *error_message = bn_field_parse(field, attribute->value, resolver, record);
        if (error_message)
            bn_problems_add(problems, BN_ERROR, element, field->name, "%s: %s", field->name,
                            error_message);
        is_valid &= !error_message;
    }
    return is_valid;
}

bool bn_record_read(const BnTable *table, const BnNode *element, const BnResolver *resolver,
                    void *record, BnProblems *problems)
{
    if (record)
        bn_table_set_defaults(table, record);
    bool is_valid = bn_record_apply(table, element, resolver, record, problems);
    for (int i = 0; i < table->count; i++) {
        if (table->fields[i].required && !bn_node_get(element, table->fields[i].name)) {
            bn_problems_add(problems, BN_ERROR, element, NULL, _("<%s> needs the attribute '%s'"),
                            element->name, table->fields[i].name);
            is_valid = false;
        }
    }
    return is_valid;
}

bool bn_record_check_children(const BnNode *element, const char *const *names, BnProblems *problems)
{
    bool is_valid = true;
    BN_FOR_EACH_CHILD (child, element, NULL) {
        if (!g_strv_contains(names, child->name))
            is_valid &= report_unknown_name(child, NULL, names, problems);
    }
    return is_valid;
}

void bn_edit_set_field(BnHistory *history, BnNode *element, const BnField *field, const char *text)
{
    g_autofree char *previous_value = bn_field_normalise(field, bn_node_get(element, field->name));
    g_autofree char *new_value = bn_field_normalise(field, text);
    if (!g_str_equal(previous_value, new_value))
        bn_edit_set(history, element, field->name, text ? new_value : NULL);
}

char *bn_record_dup_word(const BnNode *element, const char *name)
{
    const char *value = bn_node_get(element, name);
    return value ? g_strstrip(g_strdup(value)) : NULL;
}

double bn_record_get_number(const BnNode *element, const char *name, double fallback)
{
    bn_number_parse(bn_node_get(element, name), &fallback);
    return fallback;
}

bool bn_record_get_flag(const BnNode *element, const char *name)
{
    static const BnField flag = {.type = BN_FIELD_BOOL};
    const char *text = bn_node_get(element, name);
    bool value = false;
    if (text)
        g_free(bn_field_parse(&flag, text, NULL, &value));
    return value;
}

const char *bn_record_get_text(const BnNode *element, const char *name)
{
    const bool has_translation = bn_node_get_child(element, "translation");
    for (const char *const *language = g_get_language_names(); has_translation && *language;
         language++) {
        BN_FOR_EACH_CHILD (translation, element, "translation") {
            if (g_strcmp0(bn_node_get(translation, "language"), *language) == 0 &&
                bn_node_get(translation, name))
                return bn_node_get(translation, name);
        }
    }
    return bn_node_get(element, name);
}
