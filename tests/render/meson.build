suites += {
  'name': 'render',
  'sources': files(
    'main.c',
    'battle/renderer.c',
    'common/art.c',
    'common/images.c',
    'map/renderer.c',
  ),
  'dependencies': [fixtures, dependency('gdk-pixbuf-2.0'), declare_dependency(include_directories: '.')],
}
