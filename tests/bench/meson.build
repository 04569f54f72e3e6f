subdir('sim')
subdir('ground')
subdir('map')
subdir('replay')
