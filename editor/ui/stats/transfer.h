/* The dialogs that export stat records to a spreadsheet file and import them from one. */
#pragma once

#include "model/stats/catalogue.h"
#include "ui/common/editor.h"

/* Writes the records of `kind` to `path`, or reports why that failed. */
void bn_stat_transfer_export(BnEditor *editor, BnKind kind, const char *path);
/* Previews the changes that importing `path` makes, and makes them if the user accepts. */
void bn_stat_transfer_import(BnEditor *editor, BnKind kind, const char *path);
