
#include "ui/tileset/editor.h"

#include "ui/tileset/panel.h"

struct _BnTilesetEditor {
    BnEditor parent_instance;
    BnTilesetPanel *panel;
};

G_DEFINE_FINAL_TYPE(BnTilesetEditor, bn_tileset_editor, BN_TYPE_EDITOR)

static void bn_tileset_editor_build(BnEditor *editor)
{
    BnTilesetEditor *self = BN_TILESET_EDITOR(editor);
    self->panel = BN_TILESET_PANEL(bn_tileset_panel_new(bn_editor_get_workspace(self), NULL));
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->panel));
    bn_editor_set_focus_target(self, self->panel);
    bn_editor_set_inspector(self, bn_tileset_panel_get_inspector(self->panel));
    g_signal_connect(self, "realize", G_CALLBACK(gtk_widget_grab_focus), NULL);
}

static void bn_tileset_editor_refresh(BnEditor *editor)
{
    bn_tileset_panel_set_tileset(BN_TILESET_EDITOR(editor)->panel,
                                 bn_document_get_root(bn_editor_get_document(editor)));
}

static void bn_tileset_editor_reveal(BnEditor *editor, BnNode *node)
{
    bn_tileset_panel_reveal(BN_TILESET_EDITOR(editor)->panel, node);
}

static void bn_tileset_editor_class_init(BnTilesetEditorClass *klass)
{
    BN_EDITOR_CLASS(klass)->build = bn_tileset_editor_build;
    BN_EDITOR_CLASS(klass)->refresh = bn_tileset_editor_refresh;
    BN_EDITOR_CLASS(klass)->reveal = bn_tileset_editor_reveal;
}

static void bn_tileset_editor_init(BnTilesetEditor *self)
{
}
