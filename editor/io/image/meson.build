io_sources += files('decoder.c', 'process.c')
