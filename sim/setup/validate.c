#include "setup/validate.h"

#include "core/allocate.h"
#include "setup/parts.h"

#include <stdlib.h>

typedef struct {
    const BnParts *parts;
    bool *seen[BN_KIND_BLUEPRINT + 1];
    BnSetupError *error;
} Validator;

bool bn_set_error(BnSetupError *error, BnItem item, int32_t index, const char *field,
                  const char *cause)
{
    *error = (BnSetupError){item, index, BN_NONE, field, cause};
    return false;
}

static bool check_reference(Validator *validator, BnKind kind, int32_t index);

static int32_t get_record_count(const BnParts *parts, BnKind kind)
{
    return bn_list_get_count(&bn_parts_table.lists[kind], parts);
}

static int count_choices(const BnField *field)
{
    int count = 0;
    while (field->choices[count])
        count++;
    return count;
}

/* The bounds are rounded to float, as the value was. NaN is in no range. */
static bool is_real_in_range(const BnField *field, float value)
{
    return value >= (float)field->min && value <= (float)field->max;
}

static bool are_points_in_range(const BnField *field, const BnPoints *points)
{
    bool within = points->count >= 0 && points->count <= BN_MAX_POINTS;
    for (int32_t i = 0; within && i < points->count; i++)
        within = is_real_in_range(field, points->items[i].x) &&
                 is_real_in_range(field, points->items[i].y);
    return within;
}

static bool is_field_in_range(const BnParts *parts, const BnField *field, const void *record)
{
    double value = bn_field_get_number(field, record);
    switch (field->type) {
    case BN_FIELD_INT:
    case BN_FIELD_UNIT:
        return value >= field->min && value <= field->max;
    case BN_FIELD_REAL:
        return is_real_in_range(field, (float)value);
    case BN_FIELD_CHOICE:
        return value >= 0 && value < count_choices(field);
    case BN_FIELD_FLAGS:
        return (uint64_t)value >> count_choices(field) == 0;
    case BN_FIELD_REFERENCE:
        return value >= (field->required ? 0 : BN_NONE) &&
               value < get_record_count(parts, field->kind);
    case BN_FIELD_POINTS:
        return are_points_in_range(field, (const BnPoints *)((const char *)record + field->offset));
    default:
        return true;
    }
}

static bool check_fields(Validator *validator, const BnTable *table, const void *record,
                         BnItem item, int32_t index)
{
    for (const BnField *field = table->fields; field < table->fields + table->count; field++) {
        if (field->offset == BN_NO_MEMBER)
            continue;
        bool refers = field->type == BN_FIELD_REFERENCE;
        if (!is_field_in_range(validator->parts, field, record))
            return bn_set_error(validator->error, item, index, field->name,
                                refers
                                    ? BN_TEXT("This names nothing that exists. Choose another.")
                                    : BN_TEXT("This value is out of its range. Choose another."));
        if (refers &&
            !check_reference(validator, field->kind, (int32_t)bn_field_get_number(field, record)))
            return false;
    }
    return true;
}

/* Checks `record` and its child records. An error in any of them is reported for `item` and
 * `index`. */
static bool check_record(Validator *validator, const BnTable *table, const void *record,
                         BnItem item, int32_t index)
{
    if (!check_fields(validator, table, record, item, index))
        return false;
    for (int i = 0; i < table->list_count; i++) {
        const BnList *list = &table->lists[i];
        const int32_t count = bn_list_get_count(list, record);
        if (count < 0 || count > list->max_count)
            return bn_set_error(
                validator->error, item, index, list->table->element,
                BN_TEXT("The number of these elements is out of range. Remove some."));
        for (int32_t j = 0; j < count; j++) {
            if (check_record(validator, list->table, bn_list_get_item(list, record, j), item,
                             index))
                continue;
            if (list->table == &bn_placement_table && validator->error->item == item)
                validator->error->placement = j;
            return false;
        }
    }
    return true;
}

static bool check_reference(Validator *validator, BnKind kind, int32_t index)
{
    if (index == BN_NONE || validator->seen[kind][index])
        return true;
    validator->seen[kind][index] = true;
    const BnList *list = &bn_parts_table.lists[kind];
    return check_record(validator, list->table, bn_list_get_item(list, validator->parts, index),
                        (BnItem)kind, index);
}

static bool is_valid_extent(int64_t start, int64_t length)
{
    return length > 0 && start >= -BN_MAX_COORDINATE && start + length <= BN_MAX_COORDINATE;
}

static bool check_terrain(Validator *validator)
{
    const BnTerrain *terrain = &validator->parts->terrain;
    int64_t cell_count = (int64_t)terrain->width * terrain->height;
    if (!is_valid_extent(terrain->left, terrain->width) ||
        !is_valid_extent(terrain->top, terrain->height) || cell_count > BN_MAX_TERRAIN_CELLS)
        return bn_set_error(
            validator->error, BN_ITEM_TERRAIN, BN_NONE, NULL,
            BN_TEXT("The map is empty, or too large or too far from the origin for a "
                    "battle. Resize it."));
    uint16_t highest = 0;
    for (int64_t i = 0; i < cell_count; i++)
        highest = terrain->cells[i] > highest ? terrain->cells[i] : highest;
    if (highest < terrain->rule_count) {
        if (check_record(validator, &bn_terrain_table, terrain, BN_ITEM_TERRAIN, BN_NONE))
            return true;
        /* An error in a tile effect is reported for that effect. */
        if (validator->error->item != BN_ITEM_TERRAIN)
            return false;
    }
    return bn_set_error(validator->error, BN_ITEM_TERRAIN, BN_NONE, NULL,
                        BN_TEXT("A tile's rule is out of its range. Check the tile properties."));
}

static bool check_unit_position(Validator *validator, BnItem item, int32_t index, int32_t side,
                                BnPoint position)
{
    const BnParts *parts = validator->parts;
    if (side < (item == BN_ITEM_TROOP ? BN_NONE : 0) || side >= parts->side_count)
        return bn_set_error(validator->error, item, index, NULL,
                            BN_TEXT("This unit has no side. Put it in one."));
    const BnTerrain *terrain = &parts->terrain;
    BnCell cell = bn_point_to_cell(position.x, position.y);
    if (terrain->view == BN_VIEW_SIDE && cell.y < terrain->top)
        cell.y = terrain->top;
    return bn_terrain_contains(terrain, cell.x, cell.y) ||
           bn_set_error(validator->error, item, index, NULL,
                        BN_TEXT("This unit is off the map. Move it, or make the map larger."));
}

static bool check_scene(Validator *validator)
{
    const BnParts *parts = validator->parts;
    if (parts->side_count < 0 || parts->side_count > BN_MAX_SIDES)
        return bn_set_error(validator->error, BN_ITEM_SCENE, BN_NONE, NULL,
                            BN_TEXT("The scene has more than 8 sides. Merge or remove some."));
    /* Stat records and blueprints, the earlier lists, are checked when they are referenced. */
    for (BnItem item = BN_ITEM_SCENE; item < BN_ITEM_TERRAIN; item++) {
        const BnList *list = &bn_parts_table.lists[item];
        for (int32_t i = 0; i < bn_list_get_count(list, parts); i++) {
            const int32_t index = list->storage == BN_LIST_SINGLE ? BN_NONE : i;
            if (!check_record(validator, list->table, bn_list_get_item(list, parts, i), item,
                              index))
                return false;
            if (item == BN_ITEM_SHIP &&
                !check_unit_position(validator, item, i, parts->ships[i].side,
                                     parts->ships[i].position))
                return false;
            if (item == BN_ITEM_TROOP &&
                !check_unit_position(validator, item, i, parts->troops[i].side,
                                     parts->troops[i].position))
                return false;
        }
    }
    return true;
}

bool bn_validate_parts(const BnParts *parts, bool *used_blueprints, BnSetupError *error)
{
    Validator validator = {.parts = parts, .error = error};
    for (int kind = 0; kind < BN_STAT_KIND_COUNT; kind++)
        validator.seen[kind] = BN_NEW(bool, parts->stats.kinds[kind].count);
    validator.seen[BN_KIND_BLUEPRINT] = used_blueprints;
    bool valid = check_terrain(&validator) && check_scene(&validator);
    for (int kind = 0; kind < BN_STAT_KIND_COUNT; kind++)
        free(validator.seen[kind]);
    return valid;
}
