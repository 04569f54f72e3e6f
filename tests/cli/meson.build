suites += {
  'name': 'cli',
  'sources': files(
    'main.c',
    'balance.c',
    'check.c',
    'render.c',
    'verify.c',
  ),
  'dependencies': [fixtures, dependency('json-glib-1.0'), declare_dependency(include_directories: '.')],
}
