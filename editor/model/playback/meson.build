model_sources += files(
  'comparison.c',
  'playback.c',
  'run.c',
  'scene-edits.c',
  'scheduler.c',
  'seed-counters.c',
  'transport.c',
  'worker-jobs.c',
)
