config = configuration_data()
config.set_quoted('BN_VERSION', meson.project_version())
config.set_quoted('BN_APPLICATION_ID', application_id)
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('BN_SOURCE_DIR', meson.project_source_root())
config.set_quoted('BN_BUILD_DIR', meson.project_build_root())
config.set_quoted('BN_PREFIX', get_option('prefix'))
# From the programs' own directory, so that an installation can be moved.
up = ''
foreach level : get_option('bindir').split('/')
  up += '../'
endforeach
config.set_quoted('BN_BUNDLED_FROM_BIN', up / get_option('datadir') / 'ballonet/base')
config.set_quoted('BN_LOCALES_FROM_BIN', up / get_option('localedir'))
config.set_quoted('BN_LIBEXEC_FROM_BIN', up / get_option('libexecdir'))
configure_file(output: 'config.h', configuration: config)

# The version macros turn any call newer than Debian 12 into a warning.
glib = declare_dependency(
  dependencies: dependency('gio-2.0', version: '>= 2.74'),
  include_directories: include_directories('.'),
  compile_args: [
    '-D_DEFAULT_SOURCE',
    '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
    '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  ],
)

subdir('image-decoder')
subdir('model')
subdir('io')
subdir('render')
subdir('cli')
subdir('ui')
