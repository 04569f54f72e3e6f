sim_sources += files(
  'battle.c',
  'checkpoint.c',
  'snapshot.c',
  'start.c',
  'step.c',
  'timeline.c',
)
