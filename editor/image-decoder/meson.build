image_decoder = executable(
  'ballonet-image-decoder',
  'decode.c',
  'main.c',
  dependencies: [
    glib,
    maths,
    dependency('cairo'),
    dependency('gdk-pixbuf-2.0'),
    dependency('librsvg-2.0', version: '>= 2.52'),
  ],
  c_args: '-DBN_SANITIZED=@0@'.format((get_option('b_sanitize') != 'none').to_int()),
  install: true,
  install_dir: get_option('libexecdir'),
)
