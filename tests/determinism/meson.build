determinism = find_program('run')
players = [cli, executable('play', 'play.c', dependencies: sim)]
test(
  'determinism',
  determinism,
  args: [get_option('b_sanitize') == 'none' ? 'all' : 'own', players],
  protocol: 'tap',
  timeout: 600,
)
run_target('pin-hashes', command: [determinism, 'pin', players])
