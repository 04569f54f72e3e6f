/* The content of the dialog that asks for the name and type of a new Tiled property. */
#pragma once

#include <gtk/gtk.h>

#define BN_TYPE_PROPERTY_PROMPT (bn_property_prompt_get_type())
G_DECLARE_FINAL_TYPE(BnPropertyPrompt, bn_property_prompt, BN, PROPERTY_PROMPT, GtkBox)

/* Returns the entered name, which `self` owns. It may be empty. */
const char *bn_property_prompt_get_name(BnPropertyPrompt *self);
/* Returns the selected item of bn_property_types, which `self` owns. */
const char *bn_property_prompt_get_type_name(BnPropertyPrompt *self);
