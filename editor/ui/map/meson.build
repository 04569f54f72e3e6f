ui_sources += files(
  'commands.c',
  'editor.c',
  'layer-commands.c',
  'layer-list.c',
  'layer-row.c',
  'new-dialog.c',
  'notices.c',
  'object-list.c',
  'palette.c',
  'resize-form.c',
  'terrain-row.c',
  'toolbar.c',
  'view.c',
)
ui_sources += gnome.compile_resources('map-resources', 'map.gresource.xml', c_name: 'bn_map')
