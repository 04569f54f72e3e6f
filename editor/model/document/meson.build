model_sources += files(
  'change-set.c',
  'document.c',
  'file-path.c',
  'grid.c',
  'history.c',
  'node.c',
  'number.c',
  'problems.c',
  'rect.c',
  'spelling.c',
  'text-search.c',
)
