model_sources += files(
  'encoding.c',
  'files.c',
  'geometry.c',
  'map.c',
  'objects.c',
  'terrain.c',
  'tileset.c',
  'values.c',
)
model_dependencies += maths
