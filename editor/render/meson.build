render_sources = []
render_dependencies = [model, dependency('cairo'), dependency('pangocairo'), dependency('libdeflate')]
subdir('common')
subdir('map')
subdir('ship')
subdir('stats')
subdir('scene')
subdir('battle')
subdir('balance')

render = declare_dependency(
  link_with: static_library('ballonet-render', render_sources, dependencies: render_dependencies),
  dependencies: render_dependencies,
)
