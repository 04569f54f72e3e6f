model_sources = []
model_dependencies = [glib, sim, maths]
subdir('document')
subdir('schema')
subdir('pack')
subdir('stats')
subdir('ship')
subdir('map')
subdir('scene')
subdir('playback')
subdir('analysis')
subdir('project')
subdir('balance')

model = declare_dependency(
  link_with: static_library('ballonet-model', model_sources, dependencies: model_dependencies),
  dependencies: model_dependencies,
)
