model_sources += files(
  'derived-stats.c',
  'design.c',
  'edits.c',
  'fragment.c',
  'ids.c',
  'placement.c',
  'plating.c',
  'session.c',
)
