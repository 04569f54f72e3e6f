/* An inspector section for anything in a map or tileset: a heading, a button that adds a property,
 * and a BnForm of its attributes, rules and properties. */
#pragma once

#include "model/map/fields.h"

#include <gtk/gtk.h>

#define BN_TYPE_TMX_FORM (bn_tmx_form_get_type())
G_DECLARE_FINAL_TYPE(BnTmxForm, bn_tmx_form, BN, TMX_FORM, GtkBox)

GtkWidget *bn_tmx_form_new(BnWorkspace *workspace);
/* Sets the workspace of an instance from a template. Call it once, before any other function. */
void bn_tmx_form_set_workspace(BnTmxForm *self, BnWorkspace *workspace);
/* Shows a copy of `subject`, or hides the section if it has no nodes or an empty tile list. Call it
 * again after each change. */
void bn_tmx_form_show(BnTmxForm *self, const char *heading, const BnTmxSubject *subject);
/* Calls bn_tmx_form_show() for the single element `node`, which may be NULL. */
void bn_tmx_form_show_node(BnTmxForm *self, const char *heading, BnNode *node);
