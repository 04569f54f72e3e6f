ui_sources += files(
  'application.c',
  'command-palette.c',
  'history-list.c',
  'tab.c',
  'window-actions.c',
  'window-closing.c',
  'window-commands.c',
  'window-conflicts.c',
  'window-drafts.c',
  'window-files.c',
  'window-packs.c',
  'window-save-as.c',
  'window-saving.c',
  'window-state.c',
  'window.c',
  'xml-view.c',
)
ui_sources += gnome.compile_resources('app-resources', 'app.gresource.xml', c_name: 'bn_app')
