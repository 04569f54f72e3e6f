/* The table of document kinds. Every layer derives its dispatch from the rows here. */
#pragma once

#include "model/document/node.h"

typedef enum {
    /* The file replaces a dependency's file with the same relative path, so it can be overridden,
     * duplicated, renamed and deleted as a whole. */
    BN_DOCUMENT_FLAG_OVERRIDABLE = 1 << 0,
    /* The root has a `name` attribute, which a duplicate replaces. */
    BN_DOCUMENT_FLAG_NAMED = 1 << 1,
    /* The window shows that name instead of the id. */
    BN_DOCUMENT_FLAG_TITLED = 1 << 2,
    /* The id cannot contain a subdirectory. */
    BN_DOCUMENT_FLAG_FLAT_ID = 1 << 3,
    /* Its browser section starts expanded, it is first in the New menu, and Ctrl+N creates it. */
    BN_DOCUMENT_FLAG_PRIMARY = 1 << 4,
} BnDocumentFlags;

typedef struct {
    const char *root_name;
    bool is_tiled;         /* Tiled defines the schema. */
    const char *directory; /* Relative to the pack; NULL for the manifest. */
    BnDocumentFlags flags;
    const char *icon_name;
    int section_index; /* Position in the browser; unique among kinds that have a `directory`. */
    /* The labels are marked for translation. The last two are NULL without a New dialog. */
    const char *section_label;
    const char *new_command_label;
    const char *new_menu_label;
} BnDocumentDescriptor;

/* A row is ROW(enum value, NAME, schema, window, other BnDocumentDescriptor members). NAME is the
 * root element, and selects these functions:
 *
 *   bn_check_NAME_document()    always (model/project/check.h)
 *   bn_get_NAME_schema()        if schema is OWN, not TILED (model/schema/elements.h)
 *   bn_NAME_editor_get_type()   if window is EDITOR or EDITOR_AND_DIALOG, not TEXT
 *   bn_show_new_NAME_dialog()   if window is EDITOR_AND_DIALOG (ui/common/new-dialogs.h)
 *
 * A kind precedes the kinds that refer to it. The enum values are not stored in files. */
/* clang-format off */
#define BN_DOCUMENT_KINDS(ROW) \
    ROW(BN_DOCUMENT_PACK, pack, OWN, EDITOR, \
        .icon_name = "package-x-generic-symbolic") \
    ROW(BN_DOCUMENT_STATS, stats, OWN, EDITOR, \
        .directory = "stats", .icon_name = "bn-table-symbolic", \
        .section_index = 4, .section_label = N_("Stats")) \
    ROW(BN_DOCUMENT_TILESET, tileset, TILED, EDITOR_AND_DIALOG, \
        .directory = "maps", .icon_name = "view-grid-symbolic", \
        .flags = BN_DOCUMENT_FLAG_OVERRIDABLE | BN_DOCUMENT_FLAG_NAMED, \
        .section_index = 2, .section_label = N_("Tilesets"), \
        .new_command_label = N_("New Tileset…"), .new_menu_label = N_("New _Tileset…")) \
    ROW(BN_DOCUMENT_TEMPLATE, template, TILED, TEXT, \
        .directory = "maps", .icon_name = "bn-code-symbolic", \
        .flags = BN_DOCUMENT_FLAG_OVERRIDABLE, \
        .section_index = 3, .section_label = N_("Templates")) \
    ROW(BN_DOCUMENT_MAP, map, TILED, EDITOR_AND_DIALOG, \
        .directory = "maps", .icon_name = "bn-map-symbolic", \
        .flags = BN_DOCUMENT_FLAG_OVERRIDABLE, \
        .section_index = 1, .section_label = N_("Maps"), \
        .new_command_label = N_("New Map…"), .new_menu_label = N_("New _Map…")) \
    ROW(BN_DOCUMENT_SHIP, ship, OWN, EDITOR_AND_DIALOG, \
        .directory = "ships", .icon_name = "bn-ship-symbolic", \
        .flags = BN_DOCUMENT_FLAG_OVERRIDABLE | BN_DOCUMENT_FLAG_NAMED | BN_DOCUMENT_FLAG_TITLED | \
                 BN_DOCUMENT_FLAG_FLAT_ID | BN_DOCUMENT_FLAG_PRIMARY, \
        .section_index = 5, .section_label = N_("Ships"), \
        .new_command_label = N_("New Ship…"), .new_menu_label = N_("New _Ship…")) \
    ROW(BN_DOCUMENT_SCENE, scene, OWN, EDITOR_AND_DIALOG, \
        .directory = "scenes", .icon_name = "bn-scene-symbolic", \
        .flags = BN_DOCUMENT_FLAG_OVERRIDABLE | BN_DOCUMENT_FLAG_NAMED | BN_DOCUMENT_FLAG_TITLED, \
        .section_index = 0, .section_label = N_("Scenes"), \
        .new_command_label = N_("New Scene…"), .new_menu_label = N_("New S_cene…"))

/* These expand to their arguments if the row's schema or window column has the feature. */
#define BN_IF_OWN_SCHEMA(schema, ...) BN_IF_OWN_SCHEMA_##schema(__VA_ARGS__)
#define BN_IF_OWN_SCHEMA_OWN(...) __VA_ARGS__
#define BN_IF_OWN_SCHEMA_TILED(...)
#define BN_IF_EDITOR(window, ...) BN_IF_EDITOR_##window(__VA_ARGS__)
#define BN_IF_EDITOR_TEXT(...)
#define BN_IF_EDITOR_EDITOR(...) __VA_ARGS__
#define BN_IF_EDITOR_EDITOR_AND_DIALOG(...) __VA_ARGS__
#define BN_IF_DIALOG(window, ...) BN_IF_DIALOG_##window(__VA_ARGS__)
#define BN_IF_DIALOG_TEXT(...)
#define BN_IF_DIALOG_EDITOR(...)
#define BN_IF_DIALOG_EDITOR_AND_DIALOG(...) __VA_ARGS__

#define BN_DOCUMENT_ENUM_VALUE(kind, ...) kind,
typedef enum {
    BN_DOCUMENT_UNKNOWN,
    BN_DOCUMENT_KINDS(BN_DOCUMENT_ENUM_VALUE)
    BN_DOCUMENT_KIND_COUNT,
} BnDocumentKind;
#undef BN_DOCUMENT_ENUM_VALUE
/* clang-format on */

#define BN_FIRST_DOCUMENT_KIND (BN_DOCUMENT_UNKNOWN + 1)

/* Returns the static row of `kind`. Every member is zero for BN_DOCUMENT_UNKNOWN. */
const BnDocumentDescriptor *bn_document_kind_get_descriptor(BnDocumentKind kind);
/* Returns whether the row of `kind` has `flag`. */
bool bn_document_kind_has_flag(BnDocumentKind kind, BnDocumentFlags flag);
/* Returns the kind whose root element is `root`, which may be NULL, or BN_DOCUMENT_UNKNOWN. */
BnDocumentKind bn_document_kind_find_by_root(const BnNode *root);
/* Returns the kind of the browser section `section_index`; BN_DOCUMENT_UNKNOWN past the last. */
BnDocumentKind bn_document_kind_find_by_section(int section_index);
/* Fills `kinds` with those that have a New dialog, in menu order, and returns their count. */
int bn_list_creatable_kinds(BnDocumentKind kinds[BN_DOCUMENT_KIND_COUNT]);
