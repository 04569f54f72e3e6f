sim_sources += files(
  'captain.c',
  'side-captain.c',
  'side-navigation.c',
  'top-captain.c',
  'top-navigation.c',
)
