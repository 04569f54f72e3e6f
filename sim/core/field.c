#include "ballonet/field.h"

#include <assert.h>
#include <string.h>

double bn_field_get_number(const BnField *field, const void *record)
{
    assert(field->offset != BN_NO_MEMBER);
    const void *member = (const char *)record + field->offset;
    switch (field->type) {
    case BN_FIELD_BOOL:
        return *(const bool *)member;
    case BN_FIELD_INT:
    case BN_FIELD_CHOICE:
    case BN_FIELD_REFERENCE:
        return *(const int32_t *)member;
    case BN_FIELD_FLAGS:
        return *(const uint32_t *)member;
    case BN_FIELD_UNIT:
        return (double)*(const BnUnitId *)member;
    case BN_FIELD_REAL:
        return *(const float *)member;
    default:
        return 0;
    }
}

void bn_field_set_number(const BnField *field, void *record, double value)
{
    assert(field->offset != BN_NO_MEMBER);
    void *member = (char *)record + field->offset;
    switch (field->type) {
    case BN_FIELD_BOOL:
        *(bool *)member = value != 0;
        break;
    case BN_FIELD_INT:
    case BN_FIELD_CHOICE:
    case BN_FIELD_REFERENCE:
        *(int32_t *)member = (int32_t)value;
        break;
    case BN_FIELD_FLAGS:
        *(uint32_t *)member = (uint32_t)value;
        break;
    case BN_FIELD_UNIT:
        *(BnUnitId *)member = (BnUnitId)value;
        break;
    case BN_FIELD_REAL:
        *(float *)member = (float)value;
        break;
    default:
        break;
    }
}

void bn_table_set_defaults(const BnTable *table, void *record)
{
    memset(record, 0, table->size);
    for (int i = 0; i < table->count; i++) {
        const BnField *field = &table->fields[i];
        if (field->offset != BN_NO_MEMBER)
            bn_field_set_number(field, record,
                                field->type == BN_FIELD_REFERENCE ? BN_NONE : field->default_value);
    }
}
