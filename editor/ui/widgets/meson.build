ui_sources += files(
  'actions.c',
  'banner.c',
  'canvas.c',
  'dialogs.c',
  'drop-down.c',
  'field-row.c',
  'focus-guard.c',
  'item-list.c',
  'pointer-guard.c',
  'source-view.c',
  'widgets.c',
)
