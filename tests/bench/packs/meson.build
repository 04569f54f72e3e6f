benchmark('packs', executable('bench-packs', 'packs.c', dependencies: window_fixtures), depends: cli, timeout: 600)
