ui_sources += files('canvas.c', 'editor.c', 'inspector.c')
ui_sources += gnome.compile_resources('ship-resources', 'ship.gresource.xml', c_name: 'bn_ship')
