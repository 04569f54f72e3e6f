model_sources += files(
  'experiment.c',
  'lineup.c',
  'report.c',
  'standings.c',
)
