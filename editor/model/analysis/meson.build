model_sources += files(
  'attribution.c',
  'checkpoints.c',
  'describe.c',
  'expect.c',
  'failure.c',
  'report.c',
  'shrink.c',
  'unit-queries.c',
)
