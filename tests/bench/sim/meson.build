bench_battles = executable('bench-battles', 'battles.c', dependencies: [io])
foreach name : ['battles', 'balance']
  benchmark(name, find_program('run'), args: [name, cli, bench_battles], timeout: 600)
endforeach
