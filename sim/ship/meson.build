sim_sources += files(
  'collision.c',
  'condition.c',
  'modules.c',
  'motion.c',
  'placement.c',
  'shipwright.c',
  'tile-effects.c',
)
