io_sources += files('export.c', 'shard.c')
