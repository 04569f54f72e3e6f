cli_sources = files('check.c', 'command.c', 'main.c', 'pack.c', 'stats.c')
cli_dependencies = [io, render]
cli_commands = ['new', 'check', 'stats', 'pack', 'install']
subdir('balance')
subdir('ground')
subdir('map')
subdir('render')
subdir('replay')

listed = ''
foreach name : cli_commands
  listed += ' X(' + name + ')'
endforeach
configure_file(output: 'commands.h', configuration: {'BN_COMMANDS(X)': listed})

cli = executable('ballonet-cli', cli_sources, dependencies: cli_dependencies, install: true)
