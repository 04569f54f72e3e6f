/* The scene editor: connects a canvas, a palette and actions to a BnSceneSession. */
#pragma once

#include "ui/common/editor.h"

G_DECLARE_FINAL_TYPE(BnSceneEditor, bn_scene_editor, BN, SCENE_EDITOR, BnEditor)
