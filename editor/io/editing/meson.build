io_sources += files(
  'draft-files.c',
  'draft-recovery.c',
  'drafts.c',
  'watch.c',
)
