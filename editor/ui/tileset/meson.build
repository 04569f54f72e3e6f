ui_sources += files(
  'animation-page.c',
  'collision-notice.c',
  'editor.c',
  'new-dialog.c',
  'panel.c',
  'property-prompt.c',
  'remap-notice.c',
  'terrain-page.c',
  'tile-sheet.c',
  'tmx-form-source.c',
  'tmx-form.c',
)
ui_sources += gnome.compile_resources('tileset-resources', 'tileset.gresource.xml', c_name: 'bn_tileset')
