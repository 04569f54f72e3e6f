# A directory may use only those listed before it, by include and by call.
sim_sources = []
subdir('core')
subdir('setup')
subdir('path')
subdir('state')
subdir('combat')
subdir('ship')
subdir('troop')
subdir('ai')
subdir('mission')
subdir('battle')

sim_include = include_directories('include')
sim_library = static_library(
  'ballonet-sim',
  sim_sources,
  c_args: ['-fno-math-errno'],
  include_directories: [sim_include, '.'],
  dependencies: maths,
  install: true,
)
sim = declare_dependency(link_with: sim_library, include_directories: sim_include, dependencies: maths)

install_subdir('include/ballonet', install_dir: get_option('includedir'))
import('pkgconfig').generate(sim_library, description: 'The rules of Ballonet\'s battles')
