datadir = get_option('datadir')
install_subdir('base', install_dir: datadir / 'ballonet')
install_subdir('../schemas', install_dir: datadir / 'ballonet')
install_subdir('../docs', install_dir: datadir / 'doc/ballonet', strip_directory: true)

install_data('desktop' / application_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(
  'desktop/ballonet-cli.bash',
  rename: 'ballonet-cli',
  install_dir: datadir / 'bash-completion/completions',
)
install_man('desktop/ballonet.1')

made_data = [
  custom_target(
    output: 'ballonet-cli.1',
    command: [find_program('../tools/make-man-page'), cli],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man1',
  ),
]
# Not i18n.merge_file(), whose output goes stale when a translation changes.
foreach suffix, directory : {'.desktop': 'applications', '.metainfo.xml': 'metainfo', '.xml': 'mime/packages'}
  made_data += custom_target(
    input: 'desktop' / application_id + suffix + '.in',
    output: application_id + suffix,
    command: [
      find_program('msgfmt'),
      suffix == '.desktop' ? '--desktop' : '--xml',
      '--template=@INPUT@',
      '--output-file=@OUTPUT@',
      '-d', meson.project_source_root() / 'po',
    ],
    depends: translations,
    install: true,
    install_dir: datadir / directory,
  )
endforeach
