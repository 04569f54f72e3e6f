ui_sources += files('editor.c', 'inspector.c')
ui_sources += gnome.compile_resources('scene-resources', 'scene.gresource.xml', c_name: 'bn_scene')
