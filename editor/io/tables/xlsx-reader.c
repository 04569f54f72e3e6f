#include "io/tables/xlsx.h"

#include "io/formats/xml.h"
#include "io/pack/zip.h"
#include "model/document/file-path.h"
#include "model/document/number.h"
#include "model/schema/record.h"

#include <glib/gi18n.h>

typedef enum { STYLE_PLAIN, STYLE_PERCENT, STYLE_DATE } NumberStyle;

typedef struct {
    GHashTable *parts; /* Absolute lower-case name to GBytes, until the part is parsed. */
    BnWorkbook *workbook;
    GPtrArray *shared_strings;
    GArray *styles;         /* The NumberStyle of each cell format. */
    bool needs_calculation; /* The program that wrote the file did not evaluate its formulas. */
    GError *error;

    BnSheet *sheet;
    int row_number;   /* Of the last complete row. */
    int column_count; /* Of the open row, so far. */
    GString *value;   /* Of the open cell or shared string. */
    bool has_formula;
} Reader;

static bool reject_element(Reader *reader, const char *element, const char *value)
{
    g_set_error(&reader->error, BN_SHEET_ERROR, 0,
                _("the workbook is corrupt: <%s> has the invalid value '%.40s'"), element,
                value ? value : "");
    return false;
}

/* Some generators write their elements with a namespace prefix. */
static const char *get_local_name(const char *name)
{
    const char *colon = strchr(name, ':');
    return colon ? colon + 1 : name;
}

static bool has_name(const BnNode *node, const char *local_name)
{
    return node && node->name && g_str_equal(get_local_name(node->name), local_name);
}

static BnNode *find_child(const BnNode *parent, const char *local_name)
{
    BN_FOR_EACH_CHILD (child, parent, NULL) {
        if (has_name(child, local_name))
            return child;
    }
    return NULL;
}

/* Returns the number in `text` if it is from 0 to below `limit`, and otherwise -1. */
static int parse_index(const char *text, guint limit)
{
    guint64 index;
    return text && limit > 0 && g_ascii_string_to_unsigned(text, 10, 0, limit - 1, &index, NULL)
               ? (int)index
               : -1;
}

/* Parses the "B7" at `*text`, and advances past it. The column counts from 0, the row from 1. */
static bool parse_cell_reference(const char **text, int *column, int *row)
{
    const char *at = *text;
    *column = *row = 0;
    for (; g_ascii_isupper(*at) && *column <= BN_SHEET_MAX_COLUMNS; at++)
        *column = *column * 26 + (*at - 'A' + 1);
    for (; g_ascii_isdigit(*at) && *row <= BN_SHEET_MAX_ROWS; at++)
        *row = *row * 10 + (*at - '0');
    *text = at;
    return (*column)-- > 0 && *row > 0;
}

/* Returns the part's BN_NODE_TOP, or NULL with an error. Each part can be parsed once. */
static BnNode *parse_part(Reader *reader, const char *name, const BnXmlReadHook *hook)
{
    if (reader->error)
        return NULL;
    g_autofree char *key = g_ascii_strdown(name, -1);
    GBytes *bytes = g_hash_table_lookup(reader->parts, key);
    g_autoptr(BnProblems) problems = bn_problems_new();
    BnNode *top = bytes ? bn_xml_read(bytes, name, hook, problems) : NULL;
    g_hash_table_remove(reader->parts, key);
    const BnProblem *problem = bn_problems_get_first_error(problems);
    if (!top && !reader->error)
        g_set_error(&reader->error, BN_SHEET_ERROR, 0,
                    _("this is not a valid .xlsx workbook: %s: %s"), name,
                    problem ? problem->message : _("the part is missing"));
    return top;
}

/* Parses a part without keeping its elements. */
static void stream_part(Reader *reader, const char *name,
                        bool (*element_ended)(BnNode *, GString *, void *))
{
    g_autoptr(BnNode) top = parse_part(reader, name, &(BnXmlReadHook){element_ended, reader});
}

/* Returns the absolute names of the parts of `type` that `source` refers to, by relationship id. */
static GHashTable *find_targets(const BnNode *relationships, const char *source, const char *type)
{
    GHashTable *targets = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    BN_FOR_EACH_CHILD (node, bn_node_get_child(relationships, NULL), NULL) {
        const char *uri = bn_node_get(node, "Type");
        const char *target = bn_node_get(node, "Target");
        const char *id = bn_node_get(node, "Id");
        if (uri && target && id && g_str_has_suffix(uri, type))
            g_hash_table_insert(targets, (char *)id, bn_path_resolve(source, target));
    }
    return targets;
}

/* For a `type` that occurs at most once. NULL where it does not occur. */
static char *find_target(const BnNode *relationships, const char *source, const char *type)
{
    g_autoptr(GHashTable) targets = find_targets(relationships, source, type);
    g_autoptr(GList) names = g_hash_table_get_values(targets);
    return names ? g_strdup(names->data) : NULL;
}

static NumberStyle classify_format_code(const char *code)
{
    for (const char *at = code; *at; at++) {
        /* Literals, padding, colours and locales are skipped. "[h]" is an elapsed time. */
        if (*at == '"' || (*at == '[' && !strchr("hHsS", at[1]))) {
            at = strchr(at + 1, *at == '"' ? '"' : ']');
            if (!at)
                break;
        } else if (strchr("\\_*", *at) && at[1]) {
            at++;
        } else if (*at == '%') {
            return STYLE_PERCENT;
        } else if (strchr("ymdhs", g_ascii_tolower(*at))) {
            return STYLE_DATE;
        }
    }
    return STYLE_PLAIN;
}

/* The ids of ECMA-376 part 1, 18.8.30, with the East Asian and Thai ones. */
static NumberStyle classify_builtin_format(int id)
{
    static const int date_ranges[][2] = {{14, 22}, {27, 36}, {45, 47}, {50, 58}, {71, 81}};
    for (size_t i = 0; i < G_N_ELEMENTS(date_ranges); i++) {
        if (id >= date_ranges[i][0] && id <= date_ranges[i][1])
            return STYLE_DATE;
    }
    return id == 9 || id == 10 ? STYLE_PERCENT : STYLE_PLAIN;
}

static void read_styles(Reader *reader, const char *part)
{
    g_autoptr(BnNode) top = parse_part(reader, part, NULL);
    const BnNode *root = bn_node_get_child(top, NULL);
    g_autoptr(GHashTable) custom_styles = g_hash_table_new(g_str_hash, g_str_equal);
    BN_FOR_EACH_CHILD (format, find_child(root, "numFmts"), NULL) {
        const char *id = bn_node_get(format, "numFmtId");
        const char *code = bn_node_get(format, "formatCode");
        if (id && code)
            g_hash_table_insert(custom_styles, (char *)id,
                                GINT_TO_POINTER(classify_format_code(code)));
    }
    BN_FOR_EACH_CHILD (format, find_child(root, "cellXfs"), NULL) {
        const char *id = bn_node_get(format, "numFmtId");
        gpointer custom;
        const NumberStyle style =
            id && g_hash_table_lookup_extended(custom_styles, id, NULL, &custom)
                ? (NumberStyle)GPOINTER_TO_INT(custom)
                : classify_builtin_format(parse_index(id, G_MAXINT));
        g_array_append_val(reader->styles, style);
    }
}

/* Appends `text` with each "_xHHHH_" decoded, which is how the format stores control characters. */
static void append_unescaped(GString *out, const char *text)
{
    for (const char *at = text; *at; at++) {
        const bool is_escape = at[0] == '_' && at[1] == 'x' && g_ascii_isxdigit(at[2]) &&
                               g_ascii_isxdigit(at[3]) && g_ascii_isxdigit(at[4]) &&
                               g_ascii_isxdigit(at[5]) && at[6] == '_';
        const gunichar character = is_escape ? (gunichar)g_ascii_strtoull(at + 2, NULL, 16) : 0;
        if (character != 0 && g_unichar_validate(character)) {
            g_string_append_unichar(out, character);
            at += 6;
        } else {
            g_string_append_c(out, *at);
        }
    }
}

/* Adds the content of a value or a text run to `reader->value`, and discards the element. */
static void consume_element(Reader *reader, BnNode *element, GString *text)
{
    /* <rPh> holds a pronunciation guide, which is not part of the cell's text. */
    if (has_name(element, "v") || (has_name(element, "t") && !has_name(element->parent, "rPh"))) {
        g_autofree char *leading_text = element->first ? bn_node_dup_text(element) : NULL;
        append_unescaped(reader->value, leading_text ? leading_text : "");
        append_unescaped(reader->value, text->str);
    }
    g_string_truncate(text, 0);
    bn_node_remove(element);
}

static bool on_shared_string_element(BnNode *element, GString *text, void *data)
{
    Reader *reader = data;
    if (has_name(element, "si")) {
        if (reader->shared_strings->len == BN_WORKBOOK_MAX_CELLS) {
            g_set_error(&reader->error, BN_SHEET_ERROR, 0,
                        _("the workbook exceeds the maximum of %d shared strings"),
                        BN_WORKBOOK_MAX_CELLS);
            return false;
        }
        g_ptr_array_add(reader->shared_strings,
                        g_string_chunk_insert(reader->workbook->strings, reader->value->str));
        g_string_truncate(reader->value, 0);
    }
    consume_element(reader, element, text);
    return true;
}

static bool add_number_cell(Reader *reader, const BnNode *element, int column)
{
    double number;
    if (!bn_number_parse(reader->value->str, &number))
        return reject_element(reader, "v", reader->value->str);
    const int index = parse_index(bn_node_get(element, "s"), reader->styles->len);
    const NumberStyle style =
        index < 0 ? STYLE_PLAIN : g_array_index(reader->styles, NumberStyle, index);
    /* Files store 17 digits, of which spreadsheet programs show and accept 15. */
    g_string_assign(reader->value,
                    bn_number_format(style == STYLE_PERCENT ? number * 100 : number).text);
    g_string_append(reader->value, style == STYLE_PERCENT ? "%" : "");
    const BnSheetCell cell = {.text = reader->value->str,
                              .type = style == STYLE_DATE ? BN_CELL_DATE : BN_CELL_NUMBER};
    return bn_sheet_add_cell(reader->sheet, column, cell, &reader->error);
}

static bool add_cell(Reader *reader, const BnNode *element, int column)
{
    const char *type = bn_node_get(element, "t") ? bn_node_get(element, "t") : "n";
    const char *value = reader->value->str;
    const bool is_string = g_str_equal(type, "str") || g_str_equal(type, "inlineStr");
    /* Libraries that cannot evaluate a formula store no result, or 0 as a placeholder. */
    const bool lacks_result =
        (!*value && !is_string) || (reader->needs_calculation && g_str_equal(value, "0"));
    BnSheetCell cell = {.text = value, .type = BN_CELL_TEXT};
    if (reader->has_formula && lacks_result) {
        cell.type = BN_CELL_UNCALCULATED;
    } else if (!*value) {
        return true;
    } else if (g_str_equal(type, "n")) {
        return add_number_cell(reader, element, column);
    } else if (g_str_equal(type, "s")) {
        const int index = parse_index(value, reader->shared_strings->len);
        if (index < 0)
            return reject_element(reader, "v", value);
        cell.text = reader->shared_strings->pdata[index];
    } else if (g_str_equal(type, "b")) {
        const bool is_false = g_str_equal(value, "0") || g_str_equal(value, "false");
        cell = (BnSheetCell){.text = is_false ? "false" : "true", .type = BN_CELL_BOOLEAN};
    } else if (g_str_equal(type, "d") || g_str_equal(type, "e")) {
        cell.type = *type == 'd' ? BN_CELL_DATE : BN_CELL_ERROR;
    } else if (!is_string) {
        return reject_element(reader, "c", type);
    }
    return bn_sheet_add_cell(reader->sheet, column, cell, &reader->error);
}

/* A cell or row without the attribute "r" follows the previous one. */
static bool end_cell(Reader *reader, const BnNode *element)
{
    const char *reference = bn_node_get(element, "r");
    int column = reader->column_count;
    int row;
    if (reference &&
        (!parse_cell_reference(&reference, &column, &row) || column < reader->column_count))
        return reject_element(reader, "c", bn_node_get(element, "r"));
    const bool added = add_cell(reader, element, column);
    reader->column_count = column + 1;
    reader->has_formula = false;
    g_string_truncate(reader->value, 0);
    return added;
}

static bool end_row(Reader *reader, const BnNode *element)
{
    const char *number = bn_node_get(element, "r");
    reader->row_number =
        number ? parse_index(number, BN_SHEET_MAX_ROWS + 1) : reader->row_number + 1;
    if (reader->row_number < 1)
        return reject_element(reader, "row", number);
    const int column_count = reader->column_count;
    reader->column_count = 0;
    return bn_sheet_end_row(reader->sheet, reader->row_number, column_count, &reader->error);
}

static void add_merged_range(Reader *reader, const char *reference)
{
    int left, top, right, bottom;
    if (reference && parse_cell_reference(&reference, &left, &top) && *reference++ == ':' &&
        parse_cell_reference(&reference, &right, &bottom))
        g_array_append_vals(reader->sheet->merged_ranges,
                            &(BnRect){left, top, right - left + 1, bottom - top + 1}, 1);
}

static bool on_sheet_element(BnNode *element, GString *text, void *data)
{
    Reader *reader = data;
    bool valid = true;
    if (has_name(element, "c") && has_name(element->parent, "row"))
        valid = end_cell(reader, element);
    else if (has_name(element, "f") && has_name(element->parent, "c"))
        reader->has_formula = true;
    else if (has_name(element, "row") && has_name(element->parent, "sheetData"))
        valid = end_row(reader, element);
    else if (has_name(element, "mergeCell"))
        add_merged_range(reader, bn_node_get(element, "ref"));
    consume_element(reader, element, text);
    return valid;
}

static const char *get_relationship_id(const BnNode *sheet)
{
    for (int i = 0; i < sheet->attribute_count; i++) {
        if (g_str_has_suffix(sheet->attributes[i].name, ":id"))
            return sheet->attributes[i].value;
    }
    return "";
}

/* `worksheets` maps relationship ids to part names, and lacks the sheets that are charts. */
static void read_sheets(Reader *reader, const BnNode *root, GHashTable *worksheets)
{
    BN_FOR_EACH_CHILD (node, find_child(root, "sheets"), NULL) {
        const char *part = g_hash_table_lookup(worksheets, get_relationship_id(node));
        const char *name = bn_node_get(node, "name");
        const char *state = bn_node_get(node, "state");
        if (!part || reader->error || (state && !g_str_equal(state, "visible")))
            continue;
        reader->sheet = bn_workbook_add_sheet(reader->workbook, name ? name : "");
        reader->row_number = reader->column_count = 0;
        g_string_truncate(reader->value, 0);
        stream_part(reader, part, on_sheet_element);
    }
}

static void read_package(Reader *reader)
{
    g_autoptr(BnNode) package = parse_part(reader, "/_rels/.rels", NULL);
    g_autofree char *target = find_target(package, "/", "/officeDocument");
    const char *part = target ? target : "/xl/workbook.xml";
    g_autoptr(BnNode) top = parse_part(reader, part, NULL);
    g_autofree char *relative = g_strconcat("_rels", strrchr(part, '/'), ".rels", NULL);
    g_autofree char *relationships_part = bn_path_resolve(part, relative);
    g_autoptr(BnNode) relationships = parse_part(reader, relationships_part, NULL);

    g_autofree char *styles_part = find_target(relationships, part, "/styles");
    if (styles_part)
        read_styles(reader, styles_part);
    g_autofree char *strings_part = find_target(relationships, part, "/sharedStrings");
    if (strings_part)
        stream_part(reader, strings_part, on_shared_string_element);

    const BnNode *root = bn_node_get_child(top, NULL);
    reader->needs_calculation = bn_record_get_flag(find_child(root, "calcPr"), "fullCalcOnLoad");
    g_autoptr(GHashTable) worksheets = find_targets(relationships, part, "/worksheet");
    read_sheets(reader, root, worksheets);
}

/* Part names are absolute and case-insensitive. */
static gboolean move_part(gpointer name, gpointer bytes, gpointer parts)
{
    g_autofree char *absolute = g_strconcat("/", name, NULL);
    g_hash_table_insert(parts, g_ascii_strdown(absolute, -1), g_bytes_ref(bytes));
    return TRUE;
}

BnWorkbook *bn_xlsx_read(const BnSheetFile *file, BnProblems *problems)
{
    g_autofree char *zip_error = NULL;
    g_autoptr(GHashTable) files = bn_zip_read(file->bytes, BN_XLSX_MAX_UNPACKED_BYTES, &zip_error);
    if (!files) {
        bn_problems_add_at(problems, BN_ERROR, file->path, 0,
                           _("cannot open the workbook (%s); save it as .xlsx, without a password"),
                           zip_error);
        return NULL;
    }
    g_autoptr(GHashTable) parts =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    g_hash_table_foreach_remove(files, move_part, parts);
    g_autoptr(BnWorkbook) workbook = bn_workbook_new();
    g_autoptr(GPtrArray) shared_strings = g_ptr_array_new();
    g_autoptr(GArray) styles = g_array_new(FALSE, FALSE, sizeof(NumberStyle));
    g_autoptr(GString) value = g_string_new(NULL);
    Reader reader = {parts, workbook, shared_strings, styles, .value = value};
    read_package(&reader);
    if (!reader.error)
        return g_steal_pointer(&workbook);
    g_autofree char *message = g_utf8_make_valid(reader.error->message, -1);
    bn_problems_add_at(problems, BN_ERROR, file->path, 0, "%s", message);
    g_error_free(reader.error);
    return NULL;
}
