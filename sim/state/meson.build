sim_sources += files(
  'events.c',
  'hull-routes.c',
  'job-assignment.c',
  'module-state.c',
  'names.c',
  'queries.c',
  'spatial-index.c',
  'spawn.c',
  'state.c',
  'terrain-state.c',
  'troop-placement.c',
  'troop-state.c',
)
