io_sources += files(
  'format.c',
  'tmx-reader.c',
  'tmx-recorder.c',
  'tmx-writer.c',
  'xml-codec.c',
  'xml-reader.c',
  'xml-scan.c',
  'xml-writer.c',
)
