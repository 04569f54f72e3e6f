#include "model/map/fields.h"

#include "model/document/number.h"
#include "model/map/attributes.h"
#include "model/map/compatibility.h"
#include "model/map/encoding.h"
#include "model/map/field-table.h"
#include "model/map/layer-edits.h"
#include "model/map/object-edits.h"
#include "model/map/properties.h"
#include "model/map/resize.h"
#include "model/map/tile-rules.h"
#include "model/map/tileset-edits.h"
#include "model/schema/field-text.h"

#include <glib/gi18n.h>
#include <string.h>

/* Returns the element of each inspected item, with NULL for a tile that has none. The caller frees
 * the array. */
static GPtrArray *list_subject_elements(const BnTmxSubject *subject)
{
    if (!subject->tiles)
        return g_ptr_array_ref(subject->nodes);
    g_autoptr(GHashTable) by_id = g_hash_table_new(NULL, NULL);
    BN_FOR_EACH_CHILD (tile, (BnNode *)subject->nodes->pdata[0], "tile")
        g_hash_table_insert(
            by_id, GUINT_TO_POINTER(bn_tmx_read_integer(tile, "id", 0, 0, BN_GID_MASK, NULL)),
            tile);
    GPtrArray *nodes = g_ptr_array_new();
    for (guint i = 0; i < subject->tiles->len; i++)
        g_ptr_array_add(nodes, g_hash_table_lookup(by_id, GUINT_TO_POINTER(g_array_index(
                                                              subject->tiles, uint32_t, i))));
    return nodes;
}

static const BnNode *find_first_data(const BnNode *node)
{
    const BnNode *data = node->cells ? node : NULL;
    BN_FOR_EACH_CHILD (child, data ? NULL : node, NULL)
        data = data ? data : find_first_data(child);
    return data;
}

static bool is_offset_row(const BnTmxRow *row)
{
    return g_str_has_prefix(row->field.name, "offset");
}

static const char *get_attribute(const BnTmxRow *row, const BnNode *node)
{
    const char *value = bn_node_get(node, row->field.name);
    if (value || !is_offset_row(row) || !bn_layer_has_legacy_offset(node))
        return value;
    return bn_node_get(node, g_str_equal(row->field.name, "offsetx") ? "x" : "y");
}

/* Returns the value that `node` itself stores, or NULL. */
static char *dup_stored_value(const BnTmxRow *row, const BnNode *node)
{
    const BnNode *holder = row->child ? bn_node_get_child(node, row->child) : node;
    const BnNode *property = bn_property_find(node, row->field.name);
    if (!holder)
        return NULL;
    switch (row->storage) {
    case BN_TMX_CLASS:
        return g_strdup(bn_tmx_get_class(node));
    case BN_TMX_CONTENT:
        return bn_node_dup_text(holder);
    case BN_TMX_ENCODING:
        return g_strdup(find_first_data(node)
                            ? bn_encoding_names[bn_encoding_read(find_first_data(node))]
                            : NULL);
    case BN_TMX_RULE:
    case BN_TMX_PROPERTY:
        return property ? bn_property_dup_value(property) : NULL;
    case BN_TMX_MEMBER:
        return bn_property_dup_value(row->member);
    default:
        return g_strdup(get_attribute(row, holder));
    }
}

static void add_row(GArray *rows, const BnTmxSubject *subject, const BnNode *node, BnTmxRow row)
{
    static const char *const origins[] = {N_("from its template"), N_("from its tile")};
    g_autofree char *value = dup_stored_value(&row, node);
    row.own = value != NULL;
    /* An object inherits only the class and the properties of its tile. */
    for (int i = 0;
         !value && i < (row.storage == BN_TMX_CLASS || row.storage == BN_TMX_PROPERTY ? 2 : 1);
         i++) {
        value = dup_stored_value(&row, subject->inherited[i]);
        row.origin = value ? _(origins[i]) : NULL;
    }
    double depth;
    if (!value)
        row.value = bn_field_dup_default(&row.field);
    else if (row.field.type == BN_FIELD_BOOL)
        row.value = g_strdup(
            g_str_equal(value, "1") || g_ascii_strcasecmp(value, "true") == 0 ? "true" : "false");
    else if (row.field.choices == bn_depth_choices && bn_number_parse(value, &depth) &&
             depth >= 0 && depth <= BN_WATER_OCEAN)
        row.value = g_strdup(bn_depth_choices[(int)depth + 1]);
    else
        row.value = g_steal_pointer(&value);
    row.member = row.member ? bn_node_ref(row.member) : NULL;
    g_array_append_val(rows, row);
}

static bool is_entry_applicable(const BnTmxEntry *entry, const BnTmxSubject *subject,
                                const BnNode *node)
{
    const BnNode *owner = subject->nodes->pdata[0];
    const char *orientation = bn_node_get(owner, "orientation");
    g_autofree char *element = g_strconcat(" ", subject->tiles ? "tile" : owner->name, " ", NULL);
    if (!strstr(entry->elements, element) ||
        (entry->orientations && !(orientation && strstr(entry->orientations, orientation))))
        return false;
    if (g_strcmp0(entry->child, "text") == 0)
        return bn_node_get_child(node, "text") || bn_node_get_child(subject->inherited[0], "text");
    return g_strcmp0(entry->child, "image") != 0 || bn_node_is(node, "imagelayer") ||
           bn_node_get_child(node, "image");
}

static BnField property_to_field(const char *name, const char *type)
{
    BnField field = {.name = g_intern_string(name),
                     .type = BN_FIELD_TEXT,
                     .offset = BN_NO_MEMBER,
                     .min = G_MININT,
                     .max = G_MAXINT,
                     .label = g_intern_string(name),
                     .help = N_("A custom property.")};
    if (g_strcmp0(type, "bool") == 0)
        field.type = BN_FIELD_BOOL;
    else if (g_strcmp0(type, "color") == 0)
        field.type = BN_FIELD_COLOUR;
    else if (g_strcmp0(type, "float") == 0)
        field.type = BN_FIELD_REAL;
    else if (g_strcmp0(type, "int") == 0 || g_strcmp0(type, "object") == 0)
        field.type = BN_FIELD_INT;
    return field;
}

static void add_property(GArray *rows, const BnTmxSubject *subject, const BnNode *node,
                         BnNode *property, const char *label, BnTmxStorage place)
{
    const char *type = bn_node_get(property, "type");
    BnTmxRow row = {.field = property_to_field(label, type),
                    .storage = place,
                    .type = g_intern_string(type),
                    .member = place == BN_TMX_MEMBER ? property : NULL};
    add_row(rows, subject, node, row);
    if (g_strcmp0(type, "class") != 0 && g_strcmp0(type, "list") != 0)
        return;
    g_clear_pointer(&g_array_index(rows, BnTmxRow, rows->len - 1).value, g_free);
    /* The members of an inherited property belong to another file. */
    if (!g_array_index(rows, BnTmxRow, rows->len - 1).own)
        return;
    int index = 0;
    BN_FOR_EACH_CHILD (
        member, g_str_equal(type, "list") ? property : bn_node_get_child(property, "properties"),
        NULL) {
        const char *name = bn_node_get(member, "name");
        g_autofree char *path = name ? g_strdup_printf("%s.%s", label, name)
                                     : g_strdup_printf("%s[%d]", label, index++);
        add_property(rows, subject, node, member, path, BN_TMX_MEMBER);
    }
}

static bool has_property_row(const GArray *rows, const char *name)
{
    for (guint i = 0; i < rows->len; i++) {
        const BnTmxRow *row = &g_array_index(rows, BnTmxRow, i);
        if ((row->storage == BN_TMX_RULE || row->storage == BN_TMX_PROPERTY) &&
            g_str_equal(row->field.name, name))
            return true;
    }
    return false;
}

/* A value that differs among `nodes` is shown as unset, so that any new value is set on all. */
static void reset_if_values_differ(BnTmxRow *row, const GPtrArray *nodes)
{
    g_autofree char *first = dup_stored_value(row, nodes->pdata[0]);
    for (guint i = 1; row->value && i < nodes->len; i++) {
        g_autofree char *other = dup_stored_value(row, nodes->pdata[i]);
        if (g_strcmp0(first, other) != 0) {
            g_free(row->value);
            row->value = bn_field_dup_default(&row->field);
            row->own = false;
            row->origin = _("values differ");
            return;
        }
    }
}

static void row_clear(gpointer data)
{
    BnTmxRow *row = data;
    g_free(row->value);
    g_clear_pointer(&row->member, bn_node_unref);
}

GArray *bn_tmx_list_rows(const BnTmxSubject *subject)
{
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(BnTmxRow));
    g_array_set_clear_func(rows, row_clear);
    g_autoptr(GPtrArray) nodes = list_subject_elements(subject);
    const BnNode *node = nodes->pdata[0];
    for (const BnTmxEntry *entry = bn_tmx_entries; entry->elements; entry++) {
        BnTmxRow row = {.field = entry->field, .storage = entry->storage, .child = entry->child};
        row.field.required = entry->required;
        for (int kind = 0; entry->storage == BN_TMX_RULE && kind < BN_RULE_COUNT; kind++)
            row.type =
                g_str_equal(bn_rule_names[kind], row.field.name) ? bn_rule_types[kind] : row.type;
        if (is_entry_applicable(entry, subject, node))
            add_row(rows, subject, node, row);
    }
    const BnNode *owners[] = {node, subject->inherited[0], subject->inherited[1]};
    for (size_t i = 0; i < G_N_ELEMENTS(owners); i++) {
        BN_FOR_EACH_CHILD (property, bn_node_get_child(owners[i], "properties"), "property") {
            const char *name = bn_node_get(property, "name");
            if (name && !has_property_row(rows, name))
                add_property(rows, subject, node, property, name, BN_TMX_PROPERTY);
        }
    }
    for (guint i = 0; i < rows->len; i++)
        reset_if_values_differ(&g_array_index(rows, BnTmxRow, i), nodes);
    return rows;
}

/* Returns the element that holds the attribute of `row`, creating it if needed. */
static BnNode *ensure_attribute_holder(BnHistory *history, const BnTmxSubject *subject,
                                       const BnTmxRow *row, BnNode *node)
{
    if (!row->child)
        return node;
    BnNode *holder = bn_node_get_child(node, row->child);
    const BnNode *template_child = bn_node_get_child(subject->inherited[0], row->child);
    if (holder ||
        (g_str_equal(row->child, "text") && (!template_child || node != subject->nodes->pdata[0])))
        return holder;
    return bn_edit_insert(
        history, node, bn_node_is(node, "tileset") ? bn_node_get_child(node, "image") : NULL,
        template_child ? bn_node_copy(template_child) : bn_node_new(BN_NODE_ELEMENT, row->child));
}

/* Returns false where the map would exceed its limits. */
static bool store_value(BnWorkspace *workspace, const BnTmxSubject *subject, const BnTmxRow *row,
                        BnNode *node, const char *value, BnProblems *warnings)
{
    BnHistory *history = bn_workspace_get_history(workspace);
    const char *name = row->field.name;
    if (row->storage == BN_TMX_INFINITE) {
        g_autoptr(BnMap) map = bn_map_get(workspace, bn_node_get_document(node));
        return bn_map_set_infinite(workspace, map, g_str_equal(value, "1"), warnings);
    }
    if (row->storage == BN_TMX_ENCODING) {
        bn_encoding_apply(history, node, bn_find_word_index(bn_encoding_names, value));
    } else if (row->storage == BN_TMX_CLASS) {
        const bool uses_type_attribute =
            bn_node_get(node, "type") || (!bn_node_get(node, "class") &&
                                          (bn_node_is(node, "object") || bn_node_is(node, "tile")));
        bn_edit_set(history, node, uses_type_attribute ? "type" : "class", value);
    } else if (row->storage == BN_TMX_MEMBER && value) {
        bn_property_set_value(history, row->member, value);
    } else if (row->storage == BN_TMX_MEMBER && row->member->parent) {
        bn_edit_remove(history, row->member);
    } else if (row->storage >= BN_TMX_RULE && value) {
        bn_property_set(history, node, name, row->type, value);
    } else if (row->storage >= BN_TMX_RULE) {
        bn_property_remove(history, node, name);
    } else if (bn_node_is(node, "object") &&
               (g_str_equal(name, "width") || g_str_equal(name, "height"))) {
        bn_object_set_dimension(workspace, node, name, value);
    } else {
        BnNode *holder = ensure_attribute_holder(history, subject, row, node);
        if (is_offset_row(row))
            bn_layer_upgrade_offset(history, node);
        if (holder && row->storage == BN_TMX_CONTENT)
            bn_edit_set_text(history, holder, value);
        else if (holder)
            bn_edit_set(history, holder, name, value);
        if (bn_node_is(node, "imagelayer"))
            bn_tmx_add_required_attributes(history, node);
    }
    return true;
}

/* Returns `text` in the file's syntax, or NULL for no value. */
static char *format_value(const BnTmxRow *row, const char *text)
{
    const BnFieldType type = row->field.type;
    const bool is_property = row->storage >= BN_TMX_PROPERTY;
    if (!text || (!*text && !is_property && row->storage != BN_TMX_CONTENT))
        return NULL;
    if (type == BN_FIELD_TEXT)
        return g_strdup(text);
    if (type == BN_FIELD_BOOL && row->storage < BN_TMX_RULE)
        return g_strdup(g_str_equal(text, "true") ? "1" : "0");
    if (row->field.choices == bn_depth_choices)
        return g_ascii_isdigit(*text) ? g_strndup(text, 1) : NULL;
    g_autofree char *word = g_strstrip(g_strdup(text));
    if (type != BN_FIELD_COLOUR || !*word)
        return g_steal_pointer(&word);
    const bool has_hash = is_property || !g_str_equal(row->field.name, "trans");
    return g_strconcat(has_hash ? "#" : "", word + (*word == '#'), NULL);
}

static char *validate_text(const BnTmxRow *row, const char *text)
{
    g_autofree char *word = g_strstrip(g_strdup(text ? text : ""));
    uint32_t colour;
    if (!*word && row->field.required && row->storage != BN_TMX_CONTENT)
        return g_strdup_printf(_("%s needs a value"), _(row->field.label));
    if (!*word || row->field.type == BN_FIELD_TEXT || row->field.type == BN_FIELD_REFERENCE)
        return NULL;
    if (row->field.type != BN_FIELD_COLOUR)
        return bn_field_parse(&row->field, word, NULL, NULL);
    return bn_tmx_parse_colour(word, &colour)
               ? NULL
               : g_strdup(_("Write a colour as #RRGGBB or #AARRGGBB"));
}

/* Returns the elements to edit, creating those of tiles if needed. The caller frees the array. */
static GPtrArray *ensure_target_elements(BnHistory *history, const BnTmxSubject *subject)
{
    if (!subject->tiles)
        return g_ptr_array_ref(subject->nodes);
    GPtrArray *nodes = g_ptr_array_new();
    for (guint i = 0; i < subject->tiles->len; i++)
        g_ptr_array_add(nodes,
                        bn_tileset_ensure_tile_node(history, subject->nodes->pdata[0],
                                                    g_array_index(subject->tiles, uint32_t, i)));
    return nodes;
}

char *bn_tmx_row_set(BnWorkspace *workspace, const BnTmxSubject *subject, const BnTmxRow *row,
                     const char *text, BnProblems *warnings)
{
    BnHistory *history = bn_workspace_get_history(workspace);
    char *error = validate_text(row, text);
    if (error)
        return error;
    const char *const grid_attributes[] = {"tilewidth", "tileheight", "margin", "spacing", NULL};
    const bool is_tileset_attribute =
        bn_node_is(subject->nodes->pdata[0], "tileset") && row->storage == BN_TMX_ATTRIBUTE;
    const bool changes_grid =
        is_tileset_attribute && g_strv_contains(grid_attributes, row->field.name);
    g_autoptr(BnTileset) tileset =
        changes_grid ? bn_tileset_get(workspace, subject->nodes->pdata[0]) : NULL;
    if (tileset && bn_tileset_needs_remap(tileset))
        return g_strdup(
            _("The image's width has changed; first remap the tiles, or keep their ids"));
    g_autofree char *value = format_value(row, text);
    g_autoptr(GPtrArray) nodes = ensure_target_elements(history, subject);
    for (guint i = 0; i < nodes->len; i++) {
        if (!store_value(workspace, subject, row, nodes->pdata[i], value, warnings))
            return g_strdup(_("The map would be too large"));
        if (subject->tiles)
            bn_tileset_prune_tile_node(history, nodes->pdata[i]);
    }
    if (changes_grid)
        bn_tileset_accept_size(workspace, subject->nodes->pdata[0]);
    else if (is_tileset_attribute && g_str_equal(row->field.name, "source"))
        bn_tileset_update_dimensions(workspace, subject->nodes->pdata[0]);
    return NULL;
}

void bn_tmx_add_property(BnWorkspace *workspace, const BnTmxSubject *subject, const char *name,
                         const char *type)
{
    BnHistory *history = bn_workspace_get_history(workspace);
    const BnField field = property_to_field(name, type);
    g_autofree char *value = bn_field_dup_default(&field);
    g_autoptr(GPtrArray) nodes = ensure_target_elements(history, subject);
    for (guint i = 0; i < nodes->len; i++) {
        if (!bn_property_find(nodes->pdata[i], name))
            bn_property_set(history, nodes->pdata[i], name,
                            g_str_equal(type, "string") ? NULL : type, value);
    }
}
