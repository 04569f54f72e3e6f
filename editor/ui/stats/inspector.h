/* The inspector of stat records: an image or a diagram of the first, above a form that scrolls.
 * Signal "renamed" (const char *new_id) is emitted after the user changes its id. */
#pragma once

#include "model/stats/catalogue.h"

#include <adwaita.h>

#define BN_TYPE_STAT_INSPECTOR (bn_stat_inspector_get_type())
G_DECLARE_FINAL_TYPE(BnStatInspector, bn_stat_inspector, BN, STAT_INSPECTOR, AdwBin)

GtkWidget *bn_stat_inspector_new(BnWorkspace *workspace);
/* Shows the records of `kind` with the NULL-terminated `ids`. Call it again after each change. */
void bn_stat_inspector_show(BnStatInspector *self, BnKind kind, const char *const *ids);
