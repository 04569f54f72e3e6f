support_include = include_directories('..')
support = declare_dependency(
  link_with: static_library('support', 'shell.c', 'support.c', include_directories: support_include, dependencies: io),
  include_directories: support_include,
  dependencies: io,
)

driver_dependencies = [dependency('gtk4-x11'), dependency('x11')]
window_support = declare_dependency(
  link_with: static_library(
    'window-support',
    'window-checks.c',
    'window.c',
    include_directories: support_include,
    dependencies: ui_dependencies + driver_dependencies,
  ),
  dependencies: [support, ui] + driver_dependencies,
)

# The fixture uses sim/'s private headers, to damage exactly the module that a test is about.
battle_fixture_include = [support_include, include_directories('../../sim')]
battle_fixture = declare_dependency(
  link_with: static_library(
    'battle-fixture',
    'battle-fixture.c',
    'battle-presets.c',
    'terrain-text.c',
    include_directories: battle_fixture_include,
    dependencies: support,
  ),
  include_directories: battle_fixture_include,
  dependencies: support,
)

fixtures = declare_dependency(
  link_with: static_library(
    'fixtures',
    'battle-pack.c',
    'images.c',
    'map-fixture.c',
    
    dependencies: [support, render],
  ),
  dependencies: [support, render],
)

window_fixtures = declare_dependency(
  link_with: static_library(
    'window-fixtures',
    'battle-window.c',
    'editor-fixture.c',
    'timing.c',
    dependencies: window_support,
  ),
  dependencies: [fixtures, window_support],
)
