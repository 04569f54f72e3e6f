#include "model/document/document-kinds.h"

#include <glib/gi18n.h>
#include <string.h>

#define IS_TILED_OWN false
#define IS_TILED_TILED true
#define DESCRIPTOR(kind, name, schema, window, ...)                                                \
    [kind] = {.root_name = #name, .is_tiled = IS_TILED_##schema, __VA_ARGS__},

static const BnDocumentDescriptor descriptors[] = {BN_DOCUMENT_KINDS(DESCRIPTOR)};

const BnDocumentDescriptor *bn_document_kind_get_descriptor(BnDocumentKind kind)
{
    g_assert(kind < BN_DOCUMENT_KIND_COUNT);
    return &descriptors[kind];
}

bool bn_document_kind_has_flag(BnDocumentKind kind, BnDocumentFlags flag)
{
    return (bn_document_kind_get_descriptor(kind)->flags & flag) != 0;
}

BnDocumentKind bn_document_kind_find_by_root(const BnNode *root)
{
    for (BnDocumentKind kind = BN_FIRST_DOCUMENT_KIND; kind < BN_DOCUMENT_KIND_COUNT; kind++) {
        if (bn_node_is(root, descriptors[kind].root_name))
            return kind;
    }
    return BN_DOCUMENT_UNKNOWN;
}

BnDocumentKind bn_document_kind_find_by_section(int section_index)
{
    for (BnDocumentKind kind = BN_FIRST_DOCUMENT_KIND; kind < BN_DOCUMENT_KIND_COUNT; kind++) {
        if (descriptors[kind].directory && descriptors[kind].section_index == section_index)
            return kind;
    }
    return BN_DOCUMENT_UNKNOWN;
}

int bn_list_creatable_kinds(BnDocumentKind kinds[BN_DOCUMENT_KIND_COUNT])
{
    int count = 0;
    for (int section_index = 0; section_index < BN_DOCUMENT_KIND_COUNT; section_index++) {
        const BnDocumentKind kind = bn_document_kind_find_by_section(section_index);
        if (!descriptors[kind].new_menu_label)
            continue;
        const int index = bn_document_kind_has_flag(kind, BN_DOCUMENT_FLAG_PRIMARY) ? 0 : count;
        memmove(&kinds[index + 1], &kinds[index], (count - index) * sizeof *kinds);
        kinds[index] = kind;
        count++;
    }
    return count;
}
