project(
  'ballonet',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=c17', 'warning_level=2', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')
gnome = import('gnome')
i18n = import('i18n')
application_id = 'org.ballonet.Ballonet'

# GLib's callbacks have fixed signatures, so parameters go unused by design.
add_project_arguments(
  '-Wno-unused-parameter',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wmissing-prototypes',
  '-Wvla',
  '-ffp-contract=off',
  language: 'c',
)

maths = cc.find_library('m', required: false)

subdir('sim')
subdir('editor')
subdir('po')
subdir('data')
if get_option('tests')
  subdir('tools')
  subdir('tests')
endif
