/* The steps that can be undone and redone. Choosing one goes to it, by the action "win.go-to-step".
 */
#pragma once

#include "model/pack/workspace.h"

#include <adwaita.h>

#define BN_TYPE_HISTORY_LIST (bn_history_list_get_type())
G_DECLARE_FINAL_TYPE(BnHistoryList, bn_history_list, BN, HISTORY_LIST, AdwBin)

/* Returns a floating list that follows the history of `workspace`. */
GtkWidget *bn_history_list_new(BnWorkspace *workspace);
