benchmark(
  'map-files',
  find_program('compare-tiled.py'),
  args: [cli, editor],
  timeout: 900,
)
benchmark(
  'map-frames',
  xvfb_run,
  args: on_display + [executable('bench-map-frames', 'frames.c', dependencies: window_fixtures)],
  timeout: 300,
)
