ui_sources += files(
  'actions.c',
  'cameras.c',
  'captions.c',
  'card.c',
  'keyboard-input.c',
  'order-menu.c',
  'orders.c',
  'pane.c',
  'pointer-input.c',
  'save-moment.c',
  'sound.c',
)
ui_sources += gnome.compile_resources('battle-resources', 'battle.gresource.xml', c_name: 'bn_battle')
