io_sources = []
io_dependencies = [
  model,
  cc.find_library('csv'),
  dependency('json-glib-1.0'),
  dependency('libxml-2.0', version: '>= 2.9'),
  dependency('libarchive'),
  dependency('libxxhash'),
  dependency('libdeflate'),
  dependency('libzstd'),
  dependency('zlib'),
  dependency('xlsxwriter'),
]
subdir('storage')
subdir('formats')
subdir('image')
subdir('pack')
subdir('tables')
subdir('replay')
subdir('balance')
subdir('editing')

io = declare_dependency(
  link_with: static_library('ballonet-io', io_sources, dependencies: io_dependencies),
  dependencies: io_dependencies,
)
