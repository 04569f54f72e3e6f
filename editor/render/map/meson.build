render_sources += files(
  'guides.c',
  'object-layer.c',
  'renderer.c',
  'sprites.c',
  'tile-layer.c',
)
