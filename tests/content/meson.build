suites += {
  'name': 'content',
  'sources': files('intent.c', 'main.c', 'monitor.c', 'pack.c', 'scenes.c'),
  'dependencies': [support, render],
}
