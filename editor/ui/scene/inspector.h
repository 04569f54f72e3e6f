/* The scene editor's inspector: the selected unit and its orders, or else the scene and a side. Its
 * controls activate "scene.add-order", "scene.remove-order" and "scene.select-order" (u), so insert
 * the editor's actions on it. */
#pragma once

#include "model/scene/session.h"

#include <adwaita.h>

#define BN_TYPE_SCENE_INSPECTOR (bn_scene_inspector_get_type())
G_DECLARE_FINAL_TYPE(BnSceneInspector, bn_scene_inspector, BN, SCENE_INSPECTOR, AdwBin)

BnSceneInspector *bn_scene_inspector_new(BnWorkspace *workspace);
/* Shows the session's selection. */
void bn_scene_inspector_show(BnSceneInspector *self, const BnSceneSession *session);
