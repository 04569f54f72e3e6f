suites += {
  'name': 'sim',
  'sources': files(
    'boarding.c',
    'crew.c',
    'damage.c',
    'design.c',
    'flyers.c',
    'limits.c',
    'main.c',
    'properties.c',
    'rig.c',
    'setup.c',
    'ships.c',
    'weapons.c',
  ),
  # The rig reaches into a battle, to hurt just the module that a test is about.
  'dependencies': [support, declare_dependency(include_directories: '../../sim')],
}
