suites += {'name': 'translations', 'sources': files('main.c'), 'dependencies': [support]}
