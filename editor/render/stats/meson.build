render_sources += files('diagrams.c')
