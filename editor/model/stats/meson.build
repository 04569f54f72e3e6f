model_sources += files(
  'catalogue.c',
  'cell-value.c',
  'edits.c',
  'merge.c',
  'stat-sheet.c',
)
