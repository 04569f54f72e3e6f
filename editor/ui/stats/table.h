/* A spreadsheet view of a BnStatSheet. It draws only the visible cells and has one shared cell
 * editor, so its cost does not depend on the record count. Signal "selected" is emitted when the
 * selection changes. */
#pragma once

#include "model/stats/stat-sheet.h"
#include "ui/widgets/scrollable.h"

#include <gtk/gtk.h>

#define BN_TYPE_STAT_TABLE (bn_stat_table_get_type())
G_DECLARE_FINAL_TYPE(BnStatTable, bn_stat_table, BN, STAT_TABLE, BnScrollable)

/* Shows `sheet`, which the caller still owns. Call it again whenever the sheet changes. */
void bn_stat_table_show(BnStatTable *self, BnStatSheet *sheet);

/* Returns the selected block, which is empty if there are no rows. */
BnRect bn_stat_table_get_selection(BnStatTable *self);
/* Moves to a cell and scrolls to it; BN_NONE keeps the column or row. */
void bn_stat_table_select_cell(BnStatTable *self, int column, int row);
/* Selects the current column, or every cell if all rows are already selected. */
void bn_stat_table_select_all(BnStatTable *self);
