render_sources += files('blueprint.c', 'ship.c')
