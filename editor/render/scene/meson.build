render_sources += files('plan.c')
