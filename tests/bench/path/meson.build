libtcod = dependency('libtcod', required: false, include_type: 'system')
benchmark(
  'paths',
  executable(
    'bench-paths',
    'paths.c',
    c_args: libtcod.found() ? ['-DWITH_LIBTCOD'] : [],
    dependencies: [glib, sim, libtcod],
  ),
  timeout: 1800,
)
