render_sources += files(
  'art.c',
  'camera.c',
  'legend.c',
  'paint.c',
  'raster.c',
  'sky.c',
  'sprite-cache.c',
)
