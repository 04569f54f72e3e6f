/* Workbooks as spreadsheet programs and libraries save them. */
#include "suites.h"

#include "config.h"
#include "io/pack/zip.h"
#include "io/storage/files.h"
#include "model/schema/elements.h"
#include "support/shell.h"
#include "support/support.h"

#define RELATIONSHIP(id, type, target)                                                             \
    "<Relationship Id='" id "' Target='" target "' "                                               \
    "Type='http://schemas.openxmlformats.org/officeDocument/2006/relationships/" type "'/>"
#define SHEET(name, id) "<sheet name='" name "' r:id='" id "'/>"
#define TEXT_CELL(text) "<c t='inlineStr'><is><t>" text "</t></is></c>"
#define ROWS(rows) "<sheetData>" rows "</sheetData>"
/* A sheet that gives the record "cork" one cell. */
#define ONE_CELL(field, cell)                                                                      \
    ROWS("<row>" TEXT_CELL("id") TEXT_CELL(field) "</row><row>" TEXT_CELL("cork") cell "</row>")
#define ONE_SHEET "<sheets>" SHEET("Sheet1", "first") "</sheets>"

static void add_part(GTree *parts, const char *name, const char *root, const char *content)
{
    char *xml = g_strdup_printf("<%s xmlns:r='urn:r' xmlns:x='urn:x'>%s</%s>", root, content, root);
    g_tree_insert(parts, (char *)name, g_bytes_new_take(xml, strlen(xml)));
}

/* Imports a workbook with the given content in its workbook part and its two worksheets. */
static BnTestRun import_workbook(const char *workbook, const char *first, const char *second)
{
    bn_test_write_pack("mod", "1", "");
    bn_test_write_stats("mod", "<armour id='cork' name='Cork' cost='3'/>\n");
    g_autoptr(GTree) parts = g_tree_new_full((GCompareDataFunc)(GCallback)strcmp, NULL, NULL,
                                             (GDestroyNotify)g_bytes_unref);
    add_part(parts, "_rels/.rels", "Relationships",
             RELATIONSHIP("a", "officeDocument", "xl/workbook.xml"));
    add_part(parts, "xl/workbook.xml", "workbook", workbook);
    add_part(parts, "xl/_rels/workbook.xml.rels", "Relationships",
             RELATIONSHIP("first", "worksheet", "worksheets/b.xml")
                 RELATIONSHIP("second", "worksheet", "/xl/worksheets/a.xml")
                     RELATIONSHIP("c", "styles", "styles.xml")
                         RELATIONSHIP("d", "sharedStrings", "sharedStrings.xml"));
    add_part(parts, "xl/styles.xml", "styleSheet",
             "<numFmts><numFmt numFmtId='164' formatCode='[$-407]DD\\.MM\\.YY'/>"
             "<numFmt numFmtId='165' formatCode='[Red]0.0\\s&quot; days&quot;'/>"
             "<numFmt numFmtId='166' formatCode='0.0\\ %'/>"
             "<numFmt numFmtId='167' formatCode='[h]'/></numFmts>"
             "<cellStyleXfs><xf numFmtId='14'/></cellStyleXfs>"
             "<cellXfs><xf numFmtId='0'/><xf numFmtId='9'/><xf numFmtId='16'/><xf numFmtId='164'/>"
             "<xf numFmtId='165'/><xf numFmtId='166'/><xf numFmtId='167'/></cellXfs>");
    add_part(parts, "xl/SharedStrings.xml", "sst",
             "<si><t/></si><si><t>'=007</t></si>"
             "<si><r><rPr><b/></rPr><t>Soft</t></r>\n<r><t xml:space='preserve'> </t></r>"
             "<r><t>cork</t></r><rPh><t>guide</t></rPh></si>");
    add_part(parts, "xl/worksheets/b.xml", "worksheet", first);
    add_part(parts, "xl/worksheets/a.xml", "worksheet", second);
    g_autoptr(GBytes) zip = bn_zip_write(parts);
    g_assert_true(bn_file_write(bn_test_get_path("in.XLSX"), zip, NULL));
    return bn_test_run_cli("stats", "import", "mod", "armour", "in.XLSX", NULL);
}

static void test_import_reads_each_cell_type(void)
{
    static const char *const cases[][2] = {
        {ONE_CELL("name", "<c t='s'><v>1</v></c>"), "name: Cork -> '=007\n"},
        {ONE_CELL("name", "<c t='s'><v>2</v></c>"), "name: Cork -> Soft cork\n"},
        {ONE_CELL("name", TEXT_CELL("a_x0009_b_x005F_x0041_")), "name: Cork -> a\tb_x0041_\n"},
        {ONE_CELL("name", "<c t='str'><f>A2&amp;1</f><v>cork1</v></c>"), "name: Cork -> cork1\n"},
        {ONE_CELL("name", "<c s='1'><v>0.2</v></c>"), "name: Cork -> 20%\n"},
        {ONE_CELL("name", "<c t='b'><f>FALSE()</f><v>0</v></c>"), "name: Cork -> false\n"},
        {ONE_CELL("cost", "<c><v>22.125</v></c>"), "cost: 3 -> 22.125\n"},
        {ONE_CELL("cost", "<c><v>1.1000000000000001</v></c>"), "cost: 3 -> 1.1\n"},
        {ONE_CELL("cost", "<c><v>7.0000000000000007E-2</v></c>"), "cost: 3 -> 0.07\n"},
        {ONE_CELL("cost", "<c><f t='shared' si='0'/><v>12.0</v></c>"), "cost: 3 -> 12\n"},
        {ONE_CELL("cost", "<c><f>1-1</f><v>0</v></c>"), "cost: 3 -> 0\n"},
        {ONE_CELL("cost", "<c s='4'><v>5</v></c>"), "cost: 3 -> 5\n"},
        {ONE_CELL("cost", "<c s='5'><v>0.22125</v></c>"), "cost: 3 -> 0.22125\n"},
        {ONE_CELL("cost", TEXT_CELL("1 200,5")), "cost: 3 -> 1200.5\n"},
        {ONE_CELL("cost", "<x:c r='B2'><x:v>8</x:v></x:c>"), "cost: 3 -> 8\n"},
        {ONE_CELL("cost", "<c s='2'/>"), "changes made: 0"},
        {ONE_CELL("cost", "<c t='str'><f>\"\"</f><v></v></c>"), "changes made: 0"},
        {ONE_CELL("cost", "<c r='XFD2' t='e'><v>#N/A</v></c>"), "column 16384 has no header"},
        {ROWS("<row r='2'>" TEXT_CELL(
             "Title") "</row>"
                      "<row r='5'><c r='C5'/>" TEXT_CELL("id") "<c r='AA5'/>" TEXT_CELL(
                          "cost") "</row>"
                                  "<row r='900'><c r='C900'/>" TEXT_CELL(
                                      "cork") "<c r='AB900'><v>6</v></c></row>") "<mergeCells><"
                                                                                 "mergeCell "
                                                                                 "ref='A2:AB2'/></"
                                                                                 "mergeCells>",
         "cost: 3 -> 6\n"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        bn_assert_run(import_workbook(ONE_SHEET, cases[i][0], ""), 0, cases[i][1]);
}

static void test_import_rejects_cells_without_a_usable_value(void)
{
    static const char *const cases[][2] = {
        {ONE_CELL("cost", "<c s='2'><v>45000</v></c>"), ":2: error: cost: the cell is a date"},
        {ONE_CELL("name", "<c s='3'><v>45000</v></c>"), "name: the cell is a date"},
        {ONE_CELL("cost", "<c s='6'><v>1</v></c>"), "the cell is a date or a time"},
        {ONE_CELL("cost", "<c t='d'><v>2024-05-01</v></c>"), "the cell is a date"},
        {ONE_CELL("name", "<c t='e'><f>1/0</f><v>#DIV/0!</v></c>"), "error value #DIV/0!"},
        {ONE_CELL("cost", "<c><f>1+1</f><v/></c>"), "no result for the formula"},
        {ONE_CELL("cost", "<c t='b'><v>1</v></c>"), "'true' is not a number"},
        {ONE_CELL("cost", TEXT_CELL("1.125")), "could be 1.125 or 1125"},
        {ONE_CELL("name", TEXT_CELL("a_x000B_b")), "control character U+000B"},
        {ONE_CELL("cost", "") "<mergeCells><mergeCell ref='B2:B3'/></mergeCells>", "unmerge it"},
        {ONE_CELL("name", "<c t='s'><v>3</v></c>"), "<v> has the invalid value '3'"},
        {ONE_CELL("cost", "<c r='A2'><v>1</v></c>"), "<c> has the invalid value 'A2'"},
        {ONE_CELL("cost", "<c r='XFE2'><v>1</v></c>"), "16384 columns"},
        {ONE_CELL("cost", "<c>"), "not a valid .xlsx workbook"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        bn_assert_run(import_workbook(ONE_SHEET, cases[i][0], ""), 1, cases[i][1]);
    bn_assert_run(import_workbook(ONE_SHEET "<calcPr fullCalcOnLoad='1'/>",
                                  ONE_CELL("cost", "<c><f>1+1</f><v>0</v></c>"), ""),
                  1, "no result for the formula");
    bn_test_write_file("in.xlsx", "id,cost\ncork,4\n");
    bn_assert_run(bn_test_run_cli("stats", "import", "mod", "armour", "in.xlsx", NULL), 1,
                  "cannot open the workbook");
    bn_assert_run(bn_test_run_cli("stats", "export", "mod", "armour", "-o", "out.ods", NULL), 1,
                  "the format '.ods' is not supported");
}

static void test_import_selects_the_sheet_by_name_or_header(void)
{
    static const char first[] = ONE_CELL("cost", "<c><v>1</v></c>");
    static const char second[] = ONE_CELL("cost", "<c><v>2</v></c>");
    static const char unnamed[] =
        "<sheets>" SHEET("Old", "first") SHEET("New", "second") "</sheets>";
    bn_assert_run(import_workbook("<sheets>" SHEET("Old", "first")
                                      SHEET("Armour", "second") "</sheets>",
                                  first, second),
                  0, "cost: 3 -> 2");
    bn_assert_run(import_workbook(unnamed, ROWS("<row>" TEXT_CELL("Notes") "</row>"), second), 0,
                  "cost: 3 -> 2");
    bn_assert_run(
        import_workbook("<sheets><sheet name='armour' state='hidden' r:id='first'/>" SHEET(
                            "New", "second") "</sheets>",
                        first, second),
        0, "cost: 3 -> 2");
    bn_assert_run(import_workbook(unnamed, first, second), 1, "the sheets 'Old' and 'New' both");
    bn_assert_run(import_workbook("<sheets>" SHEET("weapons", "first") "</sheets>", first, ""), 1,
                  "has the sheet 'weapons', but no sheet 'armour'");
}

/* Values that spreadsheet programs convert if they are not typed. */
static void write_convertible_values(void)
{
    bn_test_write_pack("mod", "1", "<depends pack='base'/>");
    bn_test_write_stats("mod",
                        "<armour id='007' name='=1+1' cost='22.125' category='1-2'/>\n"
                        "<armour id='1-2' name='007' parent='007' piercing='0.123456789012345'/>\n"
                        "<armour id='1e3' name='TRUE' description=' a&#10;b&#13;&#10;c&#9;d '/>\n"
                        "<armour id='true' name=\"'_x0041_ &lt;ü&gt; 🎈\" category='20%'/>\n"
                        "<module id='1.5' firepoints='0,1' floors='1' aim='-1.125'/>\n");
}

static void assert_import_changes_nothing(BnKind kind, const char *path)
{
    const BnTestRun run =
        bn_test_run_cli("stats", "import", "mod", bn_kind_get_plural(kind), path, NULL);
    g_assert_cmpstr(run.err, ==, "");
    g_assert_cmpstr(run.out, ==, "changes made: 0\n");
}

static void test_round_trip_keeps_text_and_numbers_in_each_format(void)
{
    write_convertible_values();
    static const char *const paths[] = {"out.xlsx", "out.csv", "out.tsv"};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        for (BnKind kind = 0; kind < BN_STAT_KIND_COUNT; kind++) {
            bn_assert_run(bn_test_run_cli("stats", "export", "mod", bn_kind_get_plural(kind), "-o",
                                          paths[i], NULL),
                          0, "");
            assert_import_changes_nothing(kind, paths[i]);
        }
    }
}

static void test_export_is_independent_of_the_locale(void)
{
    write_convertible_values();
    static const char script[] =
        "localedef -i de_DE -f UTF-8 ./de_DE.UTF-8 && export LOCPATH=$PWD &&"
        "test \"$(LC_ALL=de_DE.UTF-8 locale decimal_point)\" = , &&"
        "LC_ALL=de_DE.UTF-8 \"$CLI\" stats export mod armour -o de.xlsx &&"
        "LC_ALL=C \"$CLI\" stats export mod armour -o c.xlsx && cmp de.xlsx c.xlsx";
    bn_assert_run(bn_test_spawn_shell(script), 0, "");
}

/* Has LibreOffice open and save each exported workbook as `format`, into the directory `locale`. */
static void convert_with_libreoffice(const char *locale, const char *format)
{
    g_autofree char *settings = g_strdup_printf(
        "<oor:items xmlns:oor='http://openoffice.org/2001/registry'>"
        "<item oor:path='/org.openoffice.Setup/L10N'><prop oor:name='ooSetupSystemLocale'>"
        "<value>%s</value></prop></item></oor:items>",
        locale);
    bn_test_write_file("profile/user/registrymodifications.xcu", settings);
    g_autofree char *profile = g_filename_to_uri(bn_test_get_path("profile"), NULL, NULL);
    static const char script[] = "soffice \"-env:UserInstallation=$0\" --headless "
                                 "--convert-to \"$1\" --outdir \"$2\" *.xlsx";
    bn_assert_run(
        bn_test_spawn_program((const char *[]){"sh", "-c", script, profile, format, locale, NULL}),
        0, "");
}

static void test_libreoffice_round_trip_changes_nothing(void)
{
    static const struct {
        const char *locale;
        const char *displayed_number;
    } cases[] = {{"en-US", ";22.125;"}, {"de-DE", ";22,125;"}};
    write_convertible_values();
    for (BnKind kind = 0; kind < BN_STAT_KIND_COUNT; kind++) {
        g_autofree char *path = g_strconcat(bn_kind_get_plural(kind), ".xlsx", NULL);
        bn_assert_run(
            bn_test_run_cli("stats", "export", "mod", bn_kind_get_plural(kind), "-o", path, NULL),
            0, "");
    }
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        convert_with_libreoffice(cases[i].locale, "xlsx");
        /* The options are a semicolon, double quotes and UTF-8. */
        convert_with_libreoffice(cases[i].locale, "csv:Text - txt - csv (StarCalc):59,34,76");
        g_autofree char *armour = g_strconcat(cases[i].locale, "/armour.csv", NULL);
        bn_assert_contains(bn_test_read_file(armour), cases[i].displayed_number);
        for (BnKind kind = 0; kind < BN_STAT_KIND_COUNT; kind++) {
            g_autofree char *xlsx =
                g_strdup_printf("%s/%s.xlsx", cases[i].locale, bn_kind_get_plural(kind));
            g_autofree char *csv =
                g_strdup_printf("%s/%s.csv", cases[i].locale, bn_kind_get_plural(kind));
            assert_import_changes_nothing(kind, xlsx);
            assert_import_changes_nothing(kind, csv);
        }
    }
}

void add_tables_xlsx_tests(void)
{
    BN_ADD_TEST(test_import_reads_each_cell_type);
    BN_ADD_TEST(test_import_rejects_cells_without_a_usable_value);
    BN_ADD_TEST(test_import_selects_the_sheet_by_name_or_header);
    BN_ADD_TEST(test_round_trip_keeps_text_and_numbers_in_each_format);
    BN_ADD_TEST(test_export_is_independent_of_the_locale);
    BN_ADD_TEST(test_libreoffice_round_trip_changes_nothing);
}
