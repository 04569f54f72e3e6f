/* Macros for the rows of field tables. Define RECORD as the struct type before using them. */
#pragma once

#include "ballonet/field.h"

#define BN_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* A row of any type. Arguments after `help` set further members, as in `.required = true`. */
#define BN_ROW(type_, name_, member, group_, label_, help_, ...)                                   \
    {                                                                                              \
        .name = (name_), .type = (type_), .offset = offsetof(RECORD, member), .group = (group_),   \
        .label = (label_), .help = (help_), __VA_ARGS__                                            \
    }

#define BN_RANGE(min_, max_, default_) .min = (min_), .max = (max_), .default_value = (default_)

#define BN_BOOL(name, member, default_, group, label, help)                                        \
    BN_ROW(BN_FIELD_BOOL, name, member, group, label, help, BN_RANGE(0, 1, default_))

#define BN_INT(name, member, min, max, default_, unit_, group, label, help)                        \
    BN_ROW(BN_FIELD_INT, name, member, group, label, help, BN_RANGE(min, max, default_),           \
           .unit = (unit_))

#define BN_REAL(name, member, min, max, default_, unit_, group, label, help)                       \
    BN_ROW(BN_FIELD_REAL, name, member, group, label, help, BN_RANGE(min, max, default_),          \
           .unit = (unit_))

#define BN_CHOICE(name, member, choices_, default_, group, label, help)                            \
    BN_ROW(BN_FIELD_CHOICE, name, member, group, label, help, .choices = (choices_),               \
           .default_value = (default_))

#define BN_FLAGS(name, member, choices_, default_, group, label, help)                             \
    BN_ROW(BN_FIELD_FLAGS, name, member, group, label, help, .choices = (choices_),                \
           .default_value = (default_))

#define BN_REFERENCE(name, member, kind_, group, label, help)                                      \
    BN_ROW(BN_FIELD_REFERENCE, name, member, group, label, help, .kind = (kind_))

/* What follows `rows` sets further members, as in `.key = &key, BN_LISTS(lists)`. */
#define BN_TABLE(element_, record, ...) BN_TABLE_WITH(element_, record, __VA_ARGS__, )
#define BN_TABLE_WITH(element_, record, rows, ...)                                                 \
    {                                                                                              \
        .element = (element_), .size = sizeof(record), .fields = (rows), .count = BN_COUNT(rows),  \
        __VA_ARGS__                                                                                \
    }

#define BN_LISTS(lists_) .lists = (lists_), .list_count = BN_COUNT(lists_)

/* A list of child records, stored as a pointer and a count. */
#define BN_LIST(table_, items, count, max_count_)                                                  \
    {                                                                                              \
        &(table_), BN_LIST_POINTER, offsetof(RECORD, items), offsetof(RECORD, count), (max_count_) \
    }

/* One child record, stored within its parent. */
#define BN_CHILD(table_, member)                                                                   \
    {                                                                                              \
        &(table_), BN_LIST_SINGLE, offsetof(RECORD, member), 0, 1                                  \
    }

#define BN_CELLS BN_TEXT("cells")
#define BN_SECONDS BN_TEXT("s")
#define BN_SPEED BN_TEXT("cells/s")
#define BN_DEGREES BN_TEXT("°")
#define BN_PER_SECOND BN_TEXT("/s")
