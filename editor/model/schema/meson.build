model_sources += files(
  'elements.c',
  'field-text.c',
  'kinds.c',
  'record-list.c',
  'record.c',
  'replay-elements.c',
  'scene-elements.c',
)
