render_sources += files('chart.c')
