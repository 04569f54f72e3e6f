suites += {
  'name': 'random-input',
  'sources': files('main.c', 'steps.c'),
  'dependencies': [window_support],
}
