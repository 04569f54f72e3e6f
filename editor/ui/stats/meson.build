ui_sources += files(
  'editor.c',
  'inspector.c',
  'table.c',
  'transfer.c',
)
ui_sources += gnome.compile_resources('stats-resources', 'stats.gresource.xml', c_name: 'bn_stats')
