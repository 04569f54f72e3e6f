#include "model/stats/stat-sheet.h"

#include "ballonet/design.h"
#include "model/document/number.h"
#include "model/document/text-search.h"
#include "model/schema/elements.h"
#include "model/stats/cell-value.h"
#include "model/stats/edits.h"

#include <glib/gi18n.h>
#include <math.h>

struct BnStatSheet {
    BnWorkspace *workspace;
    BnCatalogue *catalogue;
    BnKind kind;
    GArray *columns;
    GPtrArray *visible_columns; /* BnStatColumn */
    GPtrArray *rows;            /* BnRecord */
    char *query;
    const BnStatColumn *sort_column;
    int order;
};

typedef struct {
    const BnRecord *record;
    double number;
    char *text;
} SortKey;

static double compute_damage_rate(const BnStats *stats, int weapon)
{
    return weapon == BN_NONE
               ? NAN
               : bn_weapon_compute_damage_rate(bn_stats_get_weapon(stats, weapon), NULL);
}

static double compute_module_damage_rate(const BnStats *stats, const void *module)
{
    return compute_damage_rate(stats, ((const BnModuleStats *)module)->weapon);
}

static double compute_module_damage_rate_per_cost(const BnStats *stats, const void *module)
{
    return compute_module_damage_rate(stats, module) / ((const BnModuleStats *)module)->cost;
}

static double compute_module_health_per_cost(const BnStats *stats, const void *record)
{
    const BnModuleStats *module = record;
    return module->health / module->cost;
}

static double compute_weapon_damage_rate(const BnStats *stats, const void *weapon)
{
    return bn_weapon_compute_damage_rate(weapon, NULL);
}

static double compute_weapon_shot_damage(const BnStats *stats, const void *weapon)
{
    return bn_weapon_compute_shot_damage(weapon, NULL);
}

static double compute_troop_damage_rate(const BnStats *stats, const void *troop)
{
    return compute_damage_rate(stats, ((const BnTroopStats *)troop)->weapon);
}

static double compute_troop_damage_rate_per_cost(const BnStats *stats, const void *troop)
{
    return compute_troop_damage_rate(stats, troop) / ((const BnTroopStats *)troop)->cost;
}

static const struct {
    BnKind kind;
    const char *label;
    double (*derive)(const BnStats *stats, const void *record);
} derived_columns[] = {
    {BN_KIND_MODULE, N_("Damage/s"), compute_module_damage_rate},
    {BN_KIND_MODULE, N_("Damage/s per cost"), compute_module_damage_rate_per_cost},
    {BN_KIND_MODULE, N_("Health per cost"), compute_module_health_per_cost},
    {BN_KIND_WEAPON, N_("Damage per shot"), compute_weapon_shot_damage},
    {BN_KIND_WEAPON, N_("Damage/s"), compute_weapon_damage_rate},
    {BN_KIND_TROOP, N_("Damage/s"), compute_troop_damage_rate},
    {BN_KIND_TROOP, N_("Damage/s per cost"), compute_troop_damage_rate_per_cost},
};

static bool is_visible_by_default(const BnStatSheet *sheet, const BnField *field)
{
    if (field->required || g_str_equal(field->name, "name"))
        return true;
    for (int i = 0;
         field->type != BN_FIELD_TEXT && i < bn_catalogue_get_count(sheet->catalogue, sheet->kind);
         i++) {
        if (bn_record_get_source(bn_catalogue_get_record(sheet->catalogue, sheet->kind, i), field))
            return true;
    }
    return false;
}

static void add_columns(BnStatSheet *sheet)
{
    const BnTable *table = bn_element_get_stats_table(sheet->kind);
    for (const BnField *field = table->fields; field < table->fields + table->count; field++) {
        const BnStatColumn column = {_(field->label), field, NULL,
                                     is_visible_by_default(sheet, field)};
        if (bn_field_is_editable(field))
            g_array_append_val(sheet->columns, column);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(derived_columns); i++) {
        const BnStatColumn column = {_(derived_columns[i].label), NULL, derived_columns[i].derive,
                                     true};
        if (derived_columns[i].kind == sheet->kind)
            g_array_append_val(sheet->columns, column);
    }
}

BnStatSheet *bn_stat_sheet_new(BnWorkspace *workspace, BnKind kind)
{
    BnStatSheet *sheet = g_new(BnStatSheet, 1);
    *sheet = (BnStatSheet){workspace,
                           bn_catalogue_get(workspace),
                           kind,
                           g_array_new(FALSE, FALSE, sizeof(BnStatColumn)),
                           g_ptr_array_new(),
                           g_ptr_array_new(),
                           g_strdup(""),
                           NULL,
                           0};
    add_columns(sheet);
    bn_stat_sheet_update(sheet);
    return sheet;
}

void bn_stat_sheet_free(BnStatSheet *sheet)
{
    g_ptr_array_unref(sheet->rows);
    g_ptr_array_unref(sheet->visible_columns);
    g_array_unref(sheet->columns);
    bn_catalogue_unref(sheet->catalogue);
    g_free(sheet->query);
    g_free(sheet);
}

/* Adds the records that pass the filter and have no row yet. */
static void add_rows(BnStatSheet *sheet)
{
    const int count = bn_catalogue_get_count(sheet->catalogue, sheet->kind);
    g_autofree bool *has_row = g_new0(bool, count);
    for (guint i = 0; i < sheet->rows->len; i++)
        has_row[bn_stat_sheet_get_record(sheet, (int)i)->index] = true;
    for (int i = 0; i < count; i++) {
        const BnRecord *record = bn_catalogue_get_record(sheet->catalogue, sheet->kind, i);
        if (!has_row[i] &&
            bn_query_matches(sheet->query, record->id, record->name, record->category, NULL))
            g_ptr_array_add(sheet->rows, (BnRecord *)record);
    }
}

void bn_stat_sheet_update(BnStatSheet *sheet)
{
    g_autoptr(BnCatalogue) previous_catalogue = sheet->catalogue;
    g_autoptr(GPtrArray) rows = sheet->rows;
    sheet->catalogue = bn_catalogue_get(sheet->workspace);
    sheet->rows = g_ptr_array_new();
    for (guint i = 0; sheet->order != 0 && i < rows->len; i++) {
        const BnRecord *record = bn_catalogue_find(sheet->catalogue, sheet->kind,
                                                   ((const BnRecord *)rows->pdata[i])->id);
        if (record)
            g_ptr_array_add(sheet->rows, (BnRecord *)record);
    }
    add_rows(sheet);
    g_ptr_array_set_size(sheet->visible_columns, 0);
    for (guint i = 0; i < sheet->columns->len; i++) {
        if (g_array_index(sheet->columns, BnStatColumn, i).is_visible)
            g_ptr_array_add(sheet->visible_columns,
                            &g_array_index(sheet->columns, BnStatColumn, i));
    }
}

GArray *bn_stat_sheet_get_all_columns(BnStatSheet *sheet)
{
    return sheet->columns;
}

int bn_stat_sheet_get_column_count(const BnStatSheet *sheet)
{
    return (int)sheet->visible_columns->len;
}

const BnStatColumn *bn_stat_sheet_get_column(const BnStatSheet *sheet, int column)
{
    g_assert(column >= 0 && column < bn_stat_sheet_get_column_count(sheet));
    return sheet->visible_columns->pdata[column];
}

int bn_stat_sheet_get_row_count(const BnStatSheet *sheet)
{
    return (int)sheet->rows->len;
}

const BnRecord *bn_stat_sheet_get_record(const BnStatSheet *sheet, int row)
{
    g_assert(row >= 0 && row < bn_stat_sheet_get_row_count(sheet));
    return sheet->rows->pdata[row];
}

int bn_stat_sheet_find_row(const BnStatSheet *sheet, const char *id)
{
    guint row;
    return g_ptr_array_find(sheet->rows, bn_catalogue_find(sheet->catalogue, sheet->kind, id), &row)
               ? (int)row
               : BN_NONE;
}

static char *format_cell(const BnStatSheet *sheet, const BnStatColumn *column,
                         const BnRecord *record)
{
    if (column->field)
        return bn_record_dup_value(record, column->field);
    const double value = column->derive(bn_catalogue_get_stats(sheet->catalogue), record->stats);
    return g_strdup(isfinite(value) ? bn_number_format(round(value * 1000) / 1000).text : "");
}

static int compare_keys(gconstpointer left, gconstpointer right, gpointer order)
{
    const SortKey *a = left;
    const SortKey *b = right;
    const int by_number = (a->number > b->number) - (a->number < b->number);
    const int ascending = by_number ? by_number : strcmp(a->text, b->text);
    return GPOINTER_TO_INT(order) * ascending;
}

static void sort_rows(BnStatSheet *sheet)
{
    const int count = sheet->order != 0 ? bn_stat_sheet_get_row_count(sheet) : 0;
    g_autoptr(GArray) keys = g_array_new(FALSE, FALSE, sizeof(SortKey));
    for (int i = 0; i < count; i++) {
        g_autofree char *text = format_cell(sheet, sheet->sort_column, sheet->rows->pdata[i]);
        SortKey key = {sheet->rows->pdata[i], -INFINITY, g_utf8_collate_key_for_filename(text, -1)};
        bn_number_parse(text, &key.number);
        g_array_append_val(keys, key);
    }
    g_array_sort_with_data(keys, compare_keys, GINT_TO_POINTER(sheet->order));
    for (int i = 0; i < count; i++) {
        sheet->rows->pdata[i] = (BnRecord *)g_array_index(keys, SortKey, i).record;
        g_free(g_array_index(keys, SortKey, i).text);
    }
}

void bn_stat_sheet_filter(BnStatSheet *sheet, const char *query)
{
    g_free(sheet->query);
    sheet->query = g_strdup(query);
    g_ptr_array_set_size(sheet->rows, 0);
    add_rows(sheet);
    sort_rows(sheet);
}

void bn_stat_sheet_sort(BnStatSheet *sheet, int column)
{
    sheet->order = bn_stat_sheet_get_sort_order(sheet, column) == 1 ? -1 : 1;
    sheet->sort_column = bn_stat_sheet_get_column(sheet, column);
    sort_rows(sheet);
}

int bn_stat_sheet_get_sort_order(const BnStatSheet *sheet, int column)
{
    return bn_stat_sheet_get_column(sheet, column) == sheet->sort_column ? sheet->order : 0;
}

char *bn_stat_sheet_dup_cell(const BnStatSheet *sheet, int column, int row)
{
    return format_cell(sheet, bn_stat_sheet_get_column(sheet, column),
                       bn_stat_sheet_get_record(sheet, row));
}

char *bn_stat_sheet_enter_text(BnStatSheet *sheet, BnRect block, const char *input)
{
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_ref(sheet->catalogue);
    g_autofree const char **ids = g_new0(const char *, block.height + 1);
    for (int i = 0; i < block.height; i++)
        ids[i] = bn_stat_sheet_get_record(sheet, block.y + i)->id;
    const BnField *first = bn_stat_sheet_get_column(sheet, block.x)->field;
    if (block.width == 1 && !first)
        return g_strdup(_("This column is derived from other stats and is read-only"));
    if (block.width == 1 && block.height == 1 && input && first->required)
        return bn_stat_rename(sheet->workspace, bn_stat_sheet_get_record(sheet, block.y), input);
    if (block.width == 1)
        return bn_stat_enter_text(sheet->workspace, sheet->kind, ids, first, input);

    BnHistory *history = bn_workspace_get_history(sheet->workspace);
    char *error_message = NULL;
    bn_history_begin(history, _("Change Stats"));
    for (int column = block.x; column < block.x + block.width && !error_message; column++) {
        const BnField *field = bn_stat_sheet_get_column(sheet, column)->field;
        if (field && !field->required)
            error_message = bn_stat_enter_text(sheet->workspace, sheet->kind, ids, field, input);
    }
    bn_history_end(history, !error_message);
    return error_message;
}

typedef struct {
    const BnRecord *record;
    const BnField *field;
    const char *text;
} PastedCell;

/* Pairs each text in `rows` with its record and field. Returns an error message, or NULL. */
static char *locate_pasted_cells(const BnStatSheet *sheet, BnRect block, const GPtrArray *rows,
                                 GArray *cells)
{
    const bool is_single_value = rows->len == 1 && ((const GPtrArray *)rows->pdata[0])->len == 1;
    const int height = is_single_value ? block.height : (int)rows->len;
    if (block.y + height > bn_stat_sheet_get_row_count(sheet))
        return g_strdup_printf(_("The pasted block ends at row %d, but the table ends at row %d"),
                               block.y + height, bn_stat_sheet_get_row_count(sheet));
    for (int y = 0; y < height; y++) {
        const GPtrArray *row = rows->pdata[is_single_value ? 0 : y];
        const int width = is_single_value ? block.width : (int)row->len;
        if (block.x + width > bn_stat_sheet_get_column_count(sheet))
            return g_strdup_printf(
                _("The pasted block ends at column %d, but the table ends at column %d"),
                block.x + width, bn_stat_sheet_get_column_count(sheet));
        for (int x = 0; x < width; x++) {
            const PastedCell cell = {bn_stat_sheet_get_record(sheet, block.y + y),
                                     bn_stat_sheet_get_column(sheet, block.x + x)->field,
                                     row->pdata[is_single_value ? 0 : x]};
            if (cell.field)
                g_array_append_val(cells, cell);
        }
    }
    return NULL;
}

char *bn_stat_sheet_paste(BnStatSheet *sheet, BnRect block, const GPtrArray *rows)
{
    g_autoptr(GArray) located = g_array_new(FALSE, FALSE, sizeof(PastedCell));
    char *error = locate_pasted_cells(sheet, block, rows, located);
    const PastedCell *cells = (const PastedCell *)located->data;
    BnNotation notation = {0};
    for (guint i = 0; i < located->len; i++)
        bn_notation_update_from_text(&notation, cells[i].record, cells[i].field, cells[i].text);
    /* All cells are compared first, so that a child's unchanged value does not stop it inheriting.
     */
    g_autoptr(GPtrArray) values = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < located->len && !error; i++) {
        g_autofree char *current = bn_record_dup_value(cells[i].record, cells[i].field);
        g_autofree char *value =
            bn_cell_parse(&notation, cells[i].field, cells[i].text, current, &error);
        const bool differs = value && !bn_cell_values_equal(value, current);
        g_ptr_array_add(values, differs ? g_steal_pointer(&value) : NULL);
    }
    if (error)
        return error;
    BnStatChanges *changes = bn_stat_changes_begin(sheet->workspace, _("Paste Stats"));
    for (guint i = 0; i < located->len; i++) {
        if (values->pdata[i])
            bn_stat_changes_set(changes, cells[i].record, cells[i].field, values->pdata[i]);
    }
    return bn_stat_changes_end(changes);
}

BnWorkspace *bn_stat_sheet_get_workspace(const BnStatSheet *sheet)
{
    return sheet->workspace;
}
