ui_sources = []
ui_sources += gnome.compile_resources('ui-resources', 'ui.gresource.xml', c_name: 'bn_ui')
ui_dependencies = [
  io,
  render,
  dependency('gtksourceview-5'),
  dependency('sdl2', version: '>= 2.0.22'),
  declare_dependency(
    dependencies: [dependency('gtk4', version: '>= 4.8'), dependency('libadwaita-1', version: '>= 1.2')],
    compile_args: [
      '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
      '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
      '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
      '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
    ],
  ),
]
subdir('widgets')
subdir('common')
subdir('ship')
subdir('stats')
subdir('scene')
subdir('pack')
subdir('tileset')
subdir('map')
subdir('analysis')
subdir('battle')
subdir('balance')
subdir('app')

# Linked whole, since nothing refers to the resources by name.
ui = declare_dependency(
  link_whole: static_library('ballonet-ui', ui_sources, dependencies: ui_dependencies),
  dependencies: ui_dependencies,
)

editor = executable('ballonet', 'app/main.c', dependencies: ui, link_depends: image_decoder, install: true)
