#include "model/document/document.h"

#include <glib/gi18n.h>
#include <stdatomic.h>

struct _BnDocument {
    GObject parent_instance;
    char *path;
    BnNode *top;
    BnRevision revision;
    BnRevision saved_revision;
    uint64_t fingerprint;
    int64_t save_time;
    GHashTable *rename_targets; /* BnRevision to a document of the same workspace. */
    BnDocumentCaches caches;
};

G_DEFINE_FINAL_TYPE(BnDocument, bn_document, G_TYPE_OBJECT)

static guint changed_signal;

static BnRevision allocate_revision(void)
{
    static _Atomic BnRevision last_revision;
    return ++last_revision;
}

static void bn_document_finalize(GObject *object)
{
    BnDocument *self = BN_DOCUMENT(object);
    self->top->document = NULL;
    bn_node_unref(self->top);
    g_free(self->path);
    g_clear_pointer(&self->rename_targets, g_hash_table_unref);
    BN_CACHE_SLOT_CLEAR(self->caches.map);
    BN_CACHE_SLOT_CLEAR(self->caches.tilesets);
    g_clear_pointer(&self->caches.embedded_problems, bn_problems_free);
    G_OBJECT_CLASS(bn_document_parent_class)->finalize(object);
}

static void bn_document_class_init(BnDocumentClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = bn_document_finalize;
    changed_signal = g_signal_new("changed", BN_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void bn_document_init(BnDocument *self)
{
    self->revision = allocate_revision();
    self->saved_revision = self->revision;
}

BnDocument *bn_document_new(const char *path, BnNode *top)
{
    BnDocument *self = g_object_new(BN_TYPE_DOCUMENT, NULL);
    self->path = g_strdup(path);
    self->top = bn_node_wrap_in_top(top);
    self->top->document = self;
    return self;
}

const char *bn_document_get_path(BnDocument *self)
{
    return self->path;
}

BnNode *bn_document_get_top(BnDocument *self)
{
    return self->top;
}

BnNode *bn_document_get_root(BnDocument *self)
{
    return bn_node_get_child(self->top, NULL);
}

BnDocumentKind bn_document_get_kind(BnDocument *self)
{
    return bn_document_kind_find_by_root(bn_document_get_root(self));
}

bool bn_document_is_tiled(BnDocument *self)
{
    return bn_document_kind_get_descriptor(bn_document_get_kind(self))->is_tiled;
}

bool bn_document_check_kind(BnDocument *self, BnDocumentKind kind, BnProblems *problems)
{
    const BnNode *root = bn_document_get_root(self);
    if (!root)
        bn_problems_add_at(problems, BN_ERROR, self->path, 0, _("the file has been deleted"));
    else if (bn_document_get_kind(self) != kind)
        bn_problems_add(problems, BN_ERROR, root, NULL,
                        _("expected the root element <%s>, but found <%s>"),
                        bn_document_kind_get_descriptor(kind)->root_name, root->name);
    return bn_document_get_kind(self) == kind;
}

BnRevision bn_document_get_revision(BnDocument *self)
{
    return self->revision;
}

BnDocumentCaches *bn_document_get_caches(BnDocument *self)
{
    return &self->caches;
}

bool bn_document_is_modified(BnDocument *self)
{
    return self->revision != self->saved_revision;
}

void bn_document_mark_saved(BnDocument *self, uint64_t fingerprint)
{
    self->saved_revision = self->revision;
    self->fingerprint = fingerprint;
    self->save_time = g_get_monotonic_time();
}

int64_t bn_document_get_save_time(BnDocument *self)
{
    return self->save_time;
}

void bn_document_mark_diverged(BnDocument *self, uint64_t fingerprint)
{
    self->saved_revision = 0;
    self->fingerprint = fingerprint;
}

bool bn_document_is_diverged(BnDocument *self)
{
    return self->saved_revision == 0;
}

void bn_document_mark_renamed(BnDocument *self, BnDocument *target)
{
    if (!self->rename_targets)
        self->rename_targets = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    g_hash_table_insert(self->rename_targets, g_memdup2(&self->revision, sizeof self->revision),
                        target);
}

BnDocument *bn_document_get_rename_target(BnDocument *self)
{
    /* Undone renames point backwards, so the chain can be a cycle. */
    g_autoptr(GHashTable) visited = g_hash_table_new(NULL, NULL);
    BnDocument *document = self;
    while (document && !bn_document_get_root(document))
        document = document->rename_targets && g_hash_table_add(visited, document)
                       ? g_hash_table_lookup(document->rename_targets, &document->revision)
                       : NULL;
    return document == self ? NULL : document;
}

uint64_t bn_document_get_fingerprint(BnDocument *self)
{
    return self->fingerprint;
}

void bn_document_record_change(BnDocument *self, const BnChange *change, BnRevision *revision)
{
    const BnRevision previous_revision = self->revision;
    self->revision = *revision ? *revision : allocate_revision();
    *revision = previous_revision;
    g_signal_emit(self, changed_signal, 0, change);
}
