model_sources += files(
  'check-pack.c',
  'check-scene.c',
  'check-stats.c',
  'check.c',
  'file-edits.c',
)
