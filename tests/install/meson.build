executable('play', '../../examples/play.c', dependencies: sim)

# A library built with sanitizers links only into programs that have them too.
if get_option('b_sanitize') == 'none'
  suites += {'name': 'installed', 'sources': files('installed.c'), 'dependencies': [support]}
endif
