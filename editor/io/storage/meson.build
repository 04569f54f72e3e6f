io_sources += files(
  'file-batch.c',
  'files.c',
  'path-monitor.c',
  'problem-output.c',
  'program.c',
  'settings.c',
  'temporary-files.c',
)
