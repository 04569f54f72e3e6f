# Each directory adds to `suites`: {'name': ..., 'sources': files(...), 'dependencies': [...]}. An
# optional 'partitions' maps suite names to arguments, and runs the program once for each.
suites = []
subdir('support')
subdir('sim')
subdir('model')
subdir('io')
subdir('render')
subdir('cli')
subdir('content')
subdir('determinism')
subdir('ui')
subdir('random-input')
subdir('tour')
subdir('architecture')
subdir('translations')
subdir('install')
subdir('bench')
subdir('fuzz')

test_environment = environment({
  'G_SLICE': 'always-malloc',
  'LANGUAGE': 'en',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support/leaks.txt',
  'SDL_AUDIODRIVER': 'dummy',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})

foreach suite : suites
  program = executable(
    'test-' + suite['name'],
    suite['sources'],
    dependencies: [glib] + suite['dependencies'],
  )
  foreach name, arguments : suite.get('partitions', {suite['name']: []})
    test(
      name,
      program,
      args: arguments,
      depends: [cli, editor, describe_formats, made_data, translations],
      env: test_environment,
      # GLib prints a TAP plan for each -p, and Meson accepts only one.
      protocol: arguments == [] ? 'tap' : 'exitcode',
      timeout: 600,
    )
  endforeach
endforeach
