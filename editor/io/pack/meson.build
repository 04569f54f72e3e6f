io_sources += files(
  'export.c',
  'map-import.c',
  'open.c',
  'pack-copy.c',
  'pack-location.c',
  'pack-transfer.c',
  'pack.c',
  'save.c',
  'saved-scene-reader.c',
  'store.c',
  'zip.c',
)
