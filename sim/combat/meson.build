sim_sources += files(
  'aiming.c',
  'damage.c',
  'fire.c',
  'guns.c',
  'shots.c',
  'tile-effects.c',
)
