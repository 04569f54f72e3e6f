render_sources += files(
  'effects.c',
  'fleet.c',
  'hud.c',
  'overlay-primitives.c',
  'overlay-ships.c',
  'overlay-terrain.c',
  'overlay-troops.c',
  'overlay.c',
  'queries.c',
  'renderer.c',
  'troops.c',
)
