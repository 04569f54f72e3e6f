model_sources += files(
  'contents.c',
  'manifest.c',
  'problem-fix.c',
  'reference-graph.c',
  'references.c',
  'workspace.c',
)
