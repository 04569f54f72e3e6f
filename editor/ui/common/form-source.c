#include "ui/common/form-source.h"

#include "model/pack/contents.h"
#include "model/stats/catalogue.h"

gpointer bn_form_source_new(const BnFormSourceClass *klass, size_t size, BnWorkspace *workspace)
{
    g_assert(size >= sizeof(BnFormSource));
    BnFormSource *source = g_rc_box_alloc0(size);
    *source = (BnFormSource){klass, g_object_ref(workspace),
                             g_array_new(FALSE, FALSE, sizeof(BnFormRow))};
    return source;
}

BnFormSource *bn_form_source_ref(BnFormSource *source)
{
    return g_rc_box_acquire(source);
}

static void clear_source(gpointer data)
{
    BnFormSource *source = data;
    source->klass->clear(source);
    g_array_unref(source->rows);
    g_object_unref(source->workspace);
}

void bn_form_source_unref(BnFormSource *source)
{
    g_rc_box_release_full(source, clear_source);
}

const BnFormRow *bn_form_source_get_row(const BnFormSource *source, guint index)
{
    g_assert(index < source->rows->len);
    return &g_array_index(source->rows, BnFormRow, index);
}

GStrv bn_form_source_list_referable_ids(BnFormSource *source, guint index)
{
    const BnField *field = &bn_form_source_get_row(source, index)->field;
    if (field->type != BN_FIELD_REFERENCE)
        return bn_content_list_ids(source->workspace, BN_DOCUMENT_MAP);
    if (field->kind >= BN_STAT_KIND_COUNT)
        return bn_content_list_ids(source->workspace, BN_DOCUMENT_SHIP);
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(source->workspace);
    return g_strdupv((char **)bn_catalogue_get_ids(catalogue, field->kind));
}
