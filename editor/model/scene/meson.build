model_sources += files(
  'compile.c',
  'duel-preview.c',
  'edits.c',
  'layout.c',
  'map-preview.c',
  'session.c',
  'used-stats.c',
)
