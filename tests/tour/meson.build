suites += {'name': 'tour', 'sources': files('tour.c'), 'dependencies': [window_support]}
