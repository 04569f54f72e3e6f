sim_sources += files(
  'allocate.c',
  'bitset.c',
  'field.c',
  'geometry.c',
  'hash.c',
  'record.c',
)
