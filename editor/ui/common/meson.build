ui_sources += files(
  'editor.c',
  'form-source.c',
  'form-table-sources.c',
  'form.c',
  'palette.c',
  'reference-dialogs.c',
  'thumbnail.c',
)
ui_sources += gnome.compile_resources('common-resources', 'common.gresource.xml', c_name: 'bn_common')
