io_sources += files(
  'isolated-run.c',
  'logs.c',
  'report-csv.c',
  'saved-file-node.c',
  'saved-scene-edits.c',
  'saved-scene-writer.c',
)
