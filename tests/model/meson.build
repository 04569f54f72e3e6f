suites += {
  'name': 'model',
  'sources': files(
    'archives.c',
    'checks.c',
    'csv.c',
    'edits.c',
    'ids.c',
    'file-batch.c',
    'main.c',
    'packs.c',
    'saving.c',
    'schemas.c',
    'stats.c',
    'xml.c',
  ),
  'dependencies': [support],
}
