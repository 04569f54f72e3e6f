xvfb_run = find_program('xvfb-run', required: false, disabler: true)
on_display = ['-a', '-s', '-screen 0 1600x900x24']
bench_edits = executable('bench-edits', 'edits.c', dependencies: window_fixtures)
bench_frames = executable('bench-frames', 'frames.c', dependencies: window_fixtures)

benchmark('edits', xvfb_run, args: on_display + [bench_edits], timeout: 600)
foreach camera : ['whole', 'follow']
  benchmark('armada-' + camera, xvfb_run, args: on_display + [bench_frames, camera], timeout: 120)
endforeach
