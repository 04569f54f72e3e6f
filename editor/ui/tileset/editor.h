/* The editor of a tileset file. */
#pragma once

#include "ui/common/editor.h"

#define BN_TYPE_TILESET_EDITOR (bn_tileset_editor_get_type())
G_DECLARE_FINAL_TYPE(BnTilesetEditor, bn_tileset_editor, BN, TILESET_EDITOR, BnEditor)
