/* The command palette: a popover that searches commands, files and stat records. */
#pragma once

#include "ui/app/window.h"

#define BN_TYPE_COMMAND_PALETTE (bn_command_palette_get_type())
G_DECLARE_FINAL_TYPE(BnCommandPalette, bn_command_palette, BN, COMMAND_PALETTE, GtkBox)

/* Shows a new palette below the title of `window`. It is destroyed when it closes. */
void bn_command_palette_show(BnWindow *window);
