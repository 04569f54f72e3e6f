#include "io/tables/stats.h"

#include "model/document/spelling.h"
#include "model/schema/elements.h"
#include "model/stats/cell-value.h"
#include "model/stats/edits.h"

#include <glib/gi18n.h>

/* Assignments are applied by stage: new records, so that any row may refer to them; parents; and
 * then the other values by the record's number of ancestors, so that a child's cell is compared
 * with what it inherits after the import. */
enum { STAGE_CREATE, STAGE_PARENT, STAGE_VALUES };

typedef struct {
    int line;
    int stage;
    const char *id;
    const BnField *field;       /* NULL creates the record. */
    const char *previous_value; /* NULL in a new record. */
    const char *value;
    const char *description; /* Set if applying it changed the record. */
} Assignment;

typedef struct {
    BnCatalogue *catalogue; /* From before the import. */
    BnKind kind;
    const char *path;
    BnProblems *problems;
    const BnSheet *sheet;
    const BnSheetRow *header;
    const BnField **fields; /* By column. NULL for a column that is not imported. */
    int id_column;
    int parent_column;
    int inherited_column;
    BnNotation notation;
    GArray *assignments;
    GStringChunk *strings;
} Import;

#define ADD_ERROR(import, line, ...)                                                               \
    bn_problems_add_at((import)->problems, BN_ERROR, (import)->path, line, __VA_ARGS__)

/* The sheet named after the kind, or else the only one with a header. NULL after an error. */
static const BnSheet *select_sheet(const Import *import, const BnWorkbook *workbook)
{
    const BnSheet *candidate = NULL;
    const BnSheet *other_candidate = NULL;
    const BnSheet *other_kind_sheet = NULL;
    for (guint i = 0; i < workbook->sheets->len; i++) {
        const BnSheet *sheet = workbook->sheets->pdata[i];
        if (!bn_sheet_find_header(sheet))
            continue;
        g_autofree char *name = bn_derive_id_from_name(sheet->name);
        const BnKind kind = bn_stat_parse_kind(name);
        if (kind == import->kind)
            return sheet;
        if (kind < BN_STAT_KIND_COUNT)
            other_kind_sheet = sheet;
        else
            *(candidate ? &other_candidate : &candidate) = sheet;
    }
    const char *expected_name = bn_kind_get_plural(import->kind);
    if (other_candidate)
        ADD_ERROR(import, 0,
                  _("the sheets '%s' and '%s' both have the column 'id'; rename the one to import "
                    "to '%s'"),
                  candidate->name, other_candidate->name, expected_name);
    else if (!candidate && other_kind_sheet)
        ADD_ERROR(import, 0, _("the workbook has the sheet '%s', but no sheet '%s'"),
                  other_kind_sheet->name, expected_name);
    else if (!candidate)
        ADD_ERROR(import, 0,
                  _("no row is a header with the column 'id'; start from an exported file"));
    return other_candidate ? NULL : candidate;
}

/* `name` is a header in the form of an id, and matches a field's attribute or its label. */
static const BnField *find_field(const BnTable *table, const char *name)
{
    const BnField *field = bn_table_find_field(table, name);
    for (int i = 0; i < table->count && !field; i++) {
        g_autofree char *label = bn_derive_id_from_name(table->fields[i].label);
        field = g_str_equal(label, name) ? &table->fields[i] : NULL;
    }
    return field && bn_field_is_editable(field) ? field : NULL;
}

static void read_header(Import *import)
{
    const BnTable *table = bn_element_get_stats_table(import->kind);
    g_autofree const char **field_names = bn_table_list_field_names(table);
    g_autofree bool *is_seen = g_new0(bool, table->count);
    const int line = import->header->line;
    for (guint i = 0; i < import->header->cell_count; i++) {
        const BnSheetCell *cell = bn_sheet_get_cell(import->sheet, import->header, i);
        g_autofree char *name = bn_derive_id_from_name(cell->text);
        const BnField *field = find_field(table, name);
        if (field && is_seen[field - table->fields]) {
            ADD_ERROR(import, line, _("two columns are '%s'; remove one"), field->name);
        } else if (field) {
            is_seen[field - table->fields] = true;
            import->fields[cell->column] = field;
            if (g_str_equal(field->name, "id"))
                import->id_column = cell->column;
            if (g_str_equal(field->name, "parent"))
                import->parent_column = cell->column;
        } else if (g_str_equal(name, BN_INHERITED_COLUMN)) {
            import->inherited_column = cell->column;
        } else {
            g_autofree char *suggestion = bn_suggest_spelling(cell->text, field_names);
            bn_problems_add_at(import->problems, *suggestion ? BN_ERROR : BN_WARNING, import->path,
                               line, _("a %s has no field '%s'%s"), table->element, cell->text,
                               *suggestion ? suggestion : _("; the column is left out"));
        }
    }
}

static const BnField *get_column_field(const Import *import, int column)
{
    return column < import->header->column_count ? import->fields[column] : NULL;
}

/* A merged cell shows one value for several records or fields, but stores it only for the first. */
static void check_merged_ranges(const Import *import)
{
    for (guint i = 0; i < import->sheet->merged_ranges->len; i++) {
        const BnRect range = g_array_index(import->sheet->merged_ranges, BnRect, i);
        const BnField *field = get_column_field(import, range.x);
        if (field && range.y > import->header->line)
            ADD_ERROR(import, range.y, _("%s: the cell is merged with others; unmerge it"),
                      field->name);
    }
}

/* The cell's text without the white space around it. `column` may be BN_NONE. */
static char *dup_trimmed_text(const Import *import, const BnSheetRow *row, int column)
{
    const BnSheetCell *cell = bn_sheet_find_cell(import->sheet, row, column);
    return bn_cell_trim(cell ? cell->text : "");
}

static const BnSheetRow *get_rows_end(const Import *import)
{
    return bn_sheet_get_row(import->sheet, import->sheet->rows->len - 1) + 1;
}

static void infer_notation(Import *import)
{
    import->notation.prefers_point = import->sheet->delimiter == ',';
    for (const BnSheetRow *row = import->header + 1; row < get_rows_end(import); row++) {
        g_autofree char *id = dup_trimmed_text(import, row, import->id_column);
        const BnRecord *record = bn_catalogue_find(import->catalogue, import->kind, id);
        for (guint i = 0; i < row->cell_count; i++) {
            const BnSheetCell *cell = bn_sheet_get_cell(import->sheet, row, i);
            const BnField *field = get_column_field(import, cell->column);
            if (field && cell->type == BN_CELL_TEXT)
                bn_notation_update_from_text(&import->notation, record, field, cell->text);
        }
    }
}

/* Reports a cell of a type that no field accepts. */
static bool check_cell_type(const Import *import, int line, const char *field_name,
                            const BnSheetCell *cell)
{
    switch (cell->type) {
    case BN_CELL_DATE:
        ADD_ERROR(import, line,
                  _("%s: the cell is a date or a time; format it as a number or as text, and enter "
                    "the value again"),
                  field_name);
        return false;
    case BN_CELL_ERROR:
        ADD_ERROR(import, line, _("%s: the cell has the error value %s; correct its formula"),
                  field_name, cell->text);
        return false;
    case BN_CELL_UNCALCULATED:
        ADD_ERROR(import, line,
                  _("%s: the file stores no result for the formula; recalculate and save it in a "
                    "spreadsheet program"),
                  field_name);
        return false;
    default:
        return true;
    }
}

/* Returns the value as stats files spell it. NULL for a blank cell, or after an error. */
static char *read_value(const Import *import, int line, const BnField *field,
                        const BnSheetCell *cell, const char *current)
{
    if (!check_cell_type(import, line, field->name, cell))
        return NULL;
    const BnNotation *notation = cell->type == BN_CELL_NUMBER
                                     ? &(const BnNotation){.prefers_point = true}
                                     : &import->notation;
    g_autofree char *error = NULL;
    char *value = bn_cell_parse(notation, field, cell->text, current, &error);
    if (error)
        ADD_ERROR(import, line, "%s", error);
    return value;
}

static void report_cell_without_header(const Import *import, int line, const BnSheetCell *cell)
{
    if (import->sheet->delimiter && cell->column >= import->header->column_count)
        ADD_ERROR(import, line,
                  _("the row has more cells than the header; put quotes round any cell that holds "
                    "a '%c'"),
                  import->sheet->delimiter);
    else if (!bn_sheet_find_cell(import->sheet, import->header, cell->column))
        bn_problems_add_at(import->problems, BN_WARNING, import->path, import->header->line,
                           _("column %d has no header, so its values are not imported"),
                           cell->column + 1);
}

/* Returns the row's BN_INHERITED_COLUMN as a table from field name to value, or NULL. */
static GHashTable *read_inherited_values(const Import *import, const BnSheetRow *row)
{
    g_autofree char *text = dup_trimmed_text(import, row, import->inherited_column);
    GHashTable *values = *text ? g_uri_parse_params(text, -1, " ", G_URI_PARAMS_NONE, NULL) : NULL;
    if (*text && !values)
        ADD_ERROR(import, row->line,
                  _("%s: the cell is not a list of field=value pairs; restore or clear it"),
                  BN_INHERITED_COLUMN);
    return values;
}

/* `record` is NULL for a new one. */
static void read_row(Import *import, const BnSheetRow *row, const char *id, const BnRecord *record)
{
    if (!record)
        g_array_append_vals(import->assignments,
                            &(Assignment){.line = row->line, .stage = STAGE_CREATE, .id = id}, 1);
    g_autofree char *parent = dup_trimmed_text(import, row, import->parent_column);
    const bool has_parent = *parent || (record && record->parent);
    g_autoptr(GHashTable) inherited_values = read_inherited_values(import, row);
    for (guint i = 0; i < row->cell_count; i++) {
        const BnSheetCell *cell = bn_sheet_get_cell(import->sheet, row, i);
        const BnField *field = get_column_field(import, cell->column);
        if (!field)
            report_cell_without_header(import, row->line, cell);
        if (!field || cell->column == import->id_column)
            continue;
        g_autofree char *current =
            record ? bn_record_dup_value(record, field) : bn_field_dup_default(field);
        g_autofree char *value = read_value(import, row->line, field, cell, current);
        const char *unchanged_value = current;
        if (has_parent && bn_stat_can_inherit(record, field))
            unchanged_value =
                inherited_values ? g_hash_table_lookup(inherited_values, field->name) : NULL;
        if (!value || (unchanged_value && bn_cell_values_equal(value, unchanged_value)))
            continue;
        const Assignment assignment = {
            .line = row->line,
            .stage = cell->column == import->parent_column ? STAGE_PARENT : STAGE_VALUES,
            .id = id,
            .field = field,
            .previous_value = record ? g_string_chunk_insert_const(import->strings, current) : NULL,
            .value = g_string_chunk_insert_const(import->strings, value),
        };
        g_array_append_val(import->assignments, assignment);
    }
}

static bool is_row_blank(const Import *import, const BnSheetRow *row)
{
    for (guint i = 0; i < row->cell_count; i++) {
        const BnSheetCell *cell = bn_sheet_get_cell(import->sheet, row, i);
        g_autofree char *text = bn_cell_trim(cell->text);
        if (*text && cell->column != import->inherited_column)
            return false;
    }
    return true;
}

static void read_rows(Import *import, bool allow_new_records)
{
    g_autoptr(GHashTable) seen_ids = g_hash_table_new(g_str_hash, g_str_equal);
    for (const BnSheetRow *row = import->header + 1; row < get_rows_end(import); row++) {
        const BnSheetCell *id_cell = bn_sheet_find_cell(import->sheet, row, import->id_column);
        if ((id_cell && !check_cell_type(import, row->line, "id", id_cell)) ||
            is_row_blank(import, row))
            continue;
        g_autofree char *trimmed_id = dup_trimmed_text(import, row, import->id_column);
        char *id = g_string_chunk_insert(import->strings, trimmed_id);
        const BnRecord *record = bn_catalogue_find(import->catalogue, import->kind, id);
        if (!*id) {
            ADD_ERROR(import, row->line, _("the row has no id; give it one, or remove it"));
        } else if (!g_hash_table_add(seen_ids, id)) {
            ADD_ERROR(import, row->line, _("an earlier row is '%s' too; remove one"), id);
        } else if (!record && !allow_new_records) {
            g_autofree char *suggestion =
                bn_catalogue_suggest_id(import->catalogue, import->kind, id);
            ADD_ERROR(import, row->line, _("unknown %s '%s'%s"), bn_kind_get_name(import->kind), id,
                      *suggestion ? suggestion : _("; to make it a new record, use --add"));
        } else {
            read_row(import, row, id, record);
        }
    }
}

/* Returns a description of the change, or NULL if the record has the value already. */
static char *set_value(const Import *import, const Assignment *assignment, const BnRecord *record,
                       BnStatChanges *changes)
{
    const char *name = assignment->field->name;
    g_autofree char *current = bn_record_dup_value(record, assignment->field);
    if (bn_cell_values_equal(assignment->value, current))
        return NULL;
    bn_stat_changes_set(changes, record, assignment->field, assignment->value);
    const char *previous = assignment->previous_value ? assignment->previous_value : current;
    if (!g_str_equal(previous, assignment->value))
        return g_strdup_printf("%s: %s: %s -> %s", record->id, name, previous, assignment->value);
    bn_problems_add_at(import->problems, BN_WARNING, import->path, assignment->line,
                       _("%s: '%s' keeps %s, although it would now inherit %s; to inherit that, "
                         "clear the cell before importing"),
                       name, record->id, assignment->value, current);
    return g_strdup_printf(_("%s: %s: stays %s, no longer inherited"), record->id, name, previous);
}

static void apply_stage(const Import *import, BnWorkspace *workspace, int stage)
{
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(workspace);
    BnStatChanges *changes = bn_stat_changes_begin(workspace, NULL);
    for (guint i = 0; i < import->assignments->len; i++) {
        Assignment *assignment = &g_array_index(import->assignments, Assignment, i);
        if (assignment->stage != stage)
            continue;
        const BnRecord *record = bn_catalogue_find(catalogue, import->kind, assignment->id);
        g_autofree char *description = NULL;
        if (stage == STAGE_CREATE) {
            bn_stat_changes_create(changes, import->kind, assignment->id);
            description = g_strdup_printf(_("%s: new record"), assignment->id);
        } else if (record) {
            description = set_value(import, assignment, record, changes);
        }
        if (description)
            assignment->description = g_string_chunk_insert(import->strings, description);
        g_autofree char *error = bn_stat_changes_take_error(changes);
        if (error)
            ADD_ERROR(import, assignment->line, "%s", error);
    }
    g_free(bn_stat_changes_end(changes));
}

static void apply_assignments(const Import *import, BnWorkspace *workspace)
{
    apply_stage(import, workspace, STAGE_CREATE);
    apply_stage(import, workspace, STAGE_PARENT);
    /* Parents that are valid one by one may together form a cycle. */
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(workspace);
    if (bn_problems_get_error_count(bn_catalogue_get_problems(catalogue)) >
        bn_problems_get_error_count(bn_catalogue_get_problems(import->catalogue)))
        bn_problems_add_all(import->problems, bn_catalogue_get_problems(catalogue));

    int last_stage = STAGE_PARENT;
    for (guint i = 0; i < import->assignments->len; i++) {
        Assignment *assignment = &g_array_index(import->assignments, Assignment, i);
        if (assignment->stage != STAGE_VALUES)
            continue;
        const BnRecord *record = bn_catalogue_find(catalogue, import->kind, assignment->id);
        for (; record && record->parent; record = record->parent)
            assignment->stage++;
        last_stage = MAX(last_stage, assignment->stage);
    }
    for (int stage = STAGE_VALUES; stage <= last_stage; stage++)
        apply_stage(import, workspace, stage);
}

/* Fills `import->assignments`, and adds an error for each part of the file that is invalid. */
static void read_file(Import *import, const BnSheetFile *file, bool allow_new_records)
{
    g_autoptr(GError) error = NULL;
    const BnSheetFormat *format = bn_sheet_find_format(file->path, &error);
    if (!format) {
        ADD_ERROR(import, 0, "%s", error->message);
        return;
    }
    g_autoptr(BnWorkbook) workbook = format->read(file, import->problems);
    import->sheet = workbook ? select_sheet(import, workbook) : NULL;
    if (!import->sheet)
        return;
    import->header = bn_sheet_find_header(import->sheet);
    g_autofree const BnField **fields = g_new0(const BnField *, import->header->column_count);
    import->fields = fields;
    import->parent_column = import->inherited_column = BN_NONE;
    read_header(import);
    check_merged_ranges(import);
    infer_notation(import);
    read_rows(import, allow_new_records);
}

GStrv bn_stats_import(BnWorkspace *workspace, BnKind kind, const BnSheetFile *file,
                      bool allow_new_records, BnProblems *problems)
{
    g_autoptr(BnCatalogue) catalogue = bn_catalogue_get(workspace);
    g_autoptr(GArray) assignments = g_array_new(FALSE, FALSE, sizeof(Assignment));
    g_autoptr(GStringChunk) strings = g_string_chunk_new(1 << 16);
    Import import = {catalogue,         kind, file->path, problems, .assignments = assignments,
                     .strings = strings};
    const int previous_error_count = bn_problems_get_error_count(problems);
    read_file(&import, file, allow_new_records);

    BnHistory *history = bn_workspace_get_history(workspace);
    bn_history_begin(history, _("Import Spreadsheet"));
    apply_assignments(&import, workspace);
    const bool succeeded = bn_problems_get_error_count(problems) == previous_error_count;
    bn_history_end(history, succeeded);
    if (!succeeded)
        return NULL;
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    for (guint i = 0; i < assignments->len; i++) {
        if (g_array_index(assignments, Assignment, i).description)
            g_strv_builder_add(lines, g_array_index(assignments, Assignment, i).description);
    }
    return g_strv_builder_end(lines);
}
