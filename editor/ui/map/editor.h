/* The editor of a map file. */
#pragma once

#include "ui/common/editor.h"

#define BN_TYPE_MAP_EDITOR (bn_map_editor_get_type())
G_DECLARE_FINAL_TYPE(BnMapEditor, bn_map_editor, BN, MAP_EDITOR, BnEditor)
