# One program runs as several suites, so that each is short under the sanitizers.
ui_suites = {
  'ui-app': ['app/accessibility', 'app/layout'],
  'ui-saving': ['app/conflicts', 'app/recovery', 'app/saving'],
  'ui-editors': ['map/editor', 'ship/editor', 'stats/editor', 'tileset/images'],
  'ui-pack': ['pack/editor', 'pack/references'],
  'ui-battle': ['analysis/panel', 'balance/lab', 'battle/orders', 'battle/pane'],
}

ui_test_sources = files('main.c')
ui_test_arguments = {}
foreach name, stems : ui_suites
  arguments = []
  foreach stem : stems
    ui_test_sources += files(stem + '.c')
    arguments += ['-p', '/' + stem]
  endforeach
  ui_test_arguments += {name: arguments}
endforeach

suites += {
  'name': 'ui',
  'sources': ui_test_sources,
  'dependencies': [window_fixtures, declare_dependency(include_directories: '.')],
  'partitions': ui_test_arguments,
}

# A separate program, since exported symbols would hide a missing g_type_ensure() from other tests.
suites += {
  'name': 'templates',
  'sources': files('templates.c'),
  'dependencies': [window_support, declare_dependency(link_args: '-rdynamic')],
}
