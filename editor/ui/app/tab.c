#include "ui/app/tab.h"

#include "model/map/files.h"
#include "ui/app/xml-view.h"
#include "ui/common/editor.h"

struct _BnTab {
    AdwBin parent_instance;
    BnWorkspace *workspace;
    char *path;
    GtkWidget *editor;
    BnXmlView *xml; /* Made when it is first shown. */
    bool is_xml_shown;
    bool replacing_child;
    AdwTabView *owner_view;
};

G_DEFINE_FINAL_TYPE(BnTab, bn_tab, ADW_TYPE_BIN)

static guint changed_signal;
static guint typed_signal;

#define DECLARE_EDITOR(kind, name, schema, window, ...)                                            \
    BN_IF_EDITOR(window, GType bn_##name##_editor_get_type(void);)
BN_DOCUMENT_KINDS(DECLARE_EDITOR)

#define EDITOR_TYPE_GETTER(kind, name, schema, window, ...)                                        \
    BN_IF_EDITOR(window, [kind] = bn_##name##_editor_get_type, )

/* Returns G_TYPE_NONE for a kind that is edited only as text. */
static GType get_editor_type(BnDocumentKind kind)
{
    static GType (*const getters[BN_DOCUMENT_KIND_COUNT])(void) = {
        BN_DOCUMENT_KINDS(EDITOR_TYPE_GETTER)};
    return getters[kind] ? getters[kind]() : G_TYPE_NONE;
}

static void emit_changed(BnTab *self)
{
    g_signal_emit(self, changed_signal, 0);
}

static void emit_typed(BnTab *self)
{
    g_signal_emit(self, typed_signal, 0);
}

static void update_child(BnTab *self)
{
    const bool xml = self->is_xml_shown || !self->editor;
    if (xml && !self->xml) {
        self->xml = BN_XML_VIEW(g_object_ref_sink(bn_xml_view_new(self->workspace, self->path)));
        g_signal_connect_object(self->xml, "changed", G_CALLBACK(emit_changed), self,
                                G_CONNECT_SWAPPED);
        g_signal_connect_object(self->xml, "typed", G_CALLBACK(emit_typed), self,
                                G_CONNECT_SWAPPED);
    }
    /* Once the XML shows it stays, even when fixing it has made an editor possible. */
    self->is_xml_shown = xml;
    GtkWidget *child = xml ? GTK_WIDGET(self->xml) : self->editor;
    /* Removing an editor commits its drag, and that change to the workspace re-enters here. */
    if (adw_bin_get_child(ADW_BIN(self)) != child && !self->replacing_child) {
        self->replacing_child = true;
        adw_bin_set_child(ADW_BIN(self), child);
        self->replacing_child = false;
        emit_changed(self);
    }
}

static void bn_tab_finalize(GObject *object)
{
    BnTab *self = BN_TAB(object);
    g_clear_object(&self->editor);
    g_clear_object(&self->xml);
    g_object_unref(self->workspace);
    g_free(self->path);
    G_OBJECT_CLASS(bn_tab_parent_class)->finalize(object);
}

static void bn_tab_class_init(BnTabClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = bn_tab_finalize;
    changed_signal = g_signal_new("changed", BN_TYPE_TAB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
    typed_signal =
        g_signal_new("typed", BN_TYPE_TAB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void bn_tab_init(BnTab *self)
{
}

GtkWidget *bn_tab_new(BnWorkspace *workspace, const char *path)
{
    BnTab *self = g_object_new(BN_TYPE_TAB, NULL);
    self->workspace = g_object_ref(workspace);
    self->path = g_strdup(path);
    bn_tab_update(self);
    return GTK_WIDGET(self);
}

const char *bn_tab_get_path(BnTab *self)
{
    return self->path;
}

BnDocument *bn_tab_get_document(BnTab *self)
{
    return bn_workspace_get_document(self->workspace, self->path, NULL);
}

GtkWidget *bn_tab_get_editor(BnTab *self)
{
    return self->editor;
}

AdwTabView *bn_tab_get_owner_view(BnTab *self)
{
    return self->owner_view;
}

void bn_tab_set_owner_view(BnTab *self, AdwTabView *view)
{
    self->owner_view = view;
}

bool bn_tab_update(BnTab *self)
{
    if (!bn_workspace_exists(self->workspace, self->path))
        return bn_tab_is_pending(self);
    g_autoptr(GtkWidget) previous_editor =
        self->editor && !bn_editor_is_valid(self->editor) ? g_steal_pointer(&self->editor) : NULL;
    BnDocument *document = bn_tab_get_document(self);
    const GType type =
        document && !self->editor ? get_editor_type(bn_document_get_kind(document)) : G_TYPE_NONE;
    if (type != G_TYPE_NONE)
        self->editor = g_object_ref_sink(bn_editor_new(type, self->workspace, document));
    update_child(self);
    if (previous_editor || type != G_TYPE_NONE)
        emit_changed(self);
    return true;
}

GPtrArray *bn_tab_list_documents(BnTab *self)
{
    BnDocument *document = bn_tab_get_document(self);
    const BnDocumentKind kind = document ? bn_document_get_kind(document) : BN_DOCUMENT_UNKNOWN;
    g_autoptr(GPtrArray) used =
        kind == BN_DOCUMENT_MAP ? bn_map_list_files(self->workspace, document) : g_ptr_array_new();
    g_autoptr(GPtrArray) all = bn_workspace_list_documents(self->workspace);
    GPtrArray *documents = g_ptr_array_new();
    for (guint i = 0; document && i < all->len; i++) {
        BnDocument *other = all->pdata[i];
        if (other == document ||
            (kind == BN_DOCUMENT_STATS && bn_document_get_kind(other) == kind) ||
            g_ptr_array_find_with_equal_func(used, bn_document_get_path(other), g_str_equal, NULL))
            g_ptr_array_add(documents, other);
    }
    return documents;
}

bool bn_tab_is_modified(BnTab *self)
{
    g_autoptr(GPtrArray) documents = bn_tab_list_documents(self);
    bool modified = bn_tab_is_pending(self);
    for (guint i = 0; i < documents->len; i++)
        modified |= bn_document_is_modified(documents->pdata[i]);
    return modified;
}

bool bn_tab_is_pending(BnTab *self)
{
    return self->xml && bn_xml_view_is_pending(self->xml);
}

bool bn_tab_apply(BnTab *self)
{
    return !self->xml || bn_xml_view_apply(self->xml);
}

void bn_tab_undo_typing(BnTab *self)
{
    bn_xml_view_undo_typing(self->xml);
}

BnDraft *bn_tab_create_text_draft(BnTab *self)
{
    return bn_xml_view_create_draft(self->xml);
}

void bn_tab_restore_text_draft(BnTab *self, const BnDraft *draft)
{
    bn_tab_show_xml(self, true);
    bn_xml_view_restore_draft(self->xml, draft);
}

bool bn_tab_shows_xml(BnTab *self)
{
    return self->is_xml_shown;
}

void bn_tab_show_xml(BnTab *self, bool xml)
{
    /* The editor would change the document under text that is still to be fixed. */
    self->is_xml_shown = xml || !bn_tab_apply(self);
    update_child(self);
}

void bn_tab_reveal(BnTab *self, BnNode *node, int line)
{
    if (!node && line > 0)
        bn_tab_show_xml(self, true);
    if (self->is_xml_shown)
        bn_xml_view_reveal_line(self->xml, line);
    else if (node)
        bn_editor_reveal(self->editor, node);
}
