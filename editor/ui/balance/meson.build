ui_sources += files('lab.c', 'plan-form.c')
ui_sources += gnome.compile_resources('balance-resources', 'balance.gresource.xml', c_name: 'bn_balance')
