ui_sources += files('browser.c', 'editor.c', 'problems-list.c')
ui_sources += gnome.compile_resources('pack-resources', 'pack.gresource.xml', c_name: 'bn_pack')
