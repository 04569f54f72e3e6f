io_sources += files(
  'csv-cell.c',
  'delimited.c',
  'formats.c',
  'sheet.c',
  'stats-export.c',
  'stats-import.c',
  'xlsx-reader.c',
  'xlsx-writer.c',
)
