fuzzers = ['csv', 'document', 'map', 'saved-scene', 'setup', 'xlsx', 'xml-scan', 'zip']

# Other builds compile the targets too, so that they stay in step with the code.
foreach name : fuzzers
  sources = [name + '.c', 'fuzz.c']
  if get_option('fuzz')
    executable('fuzz-' + name, sources, dependencies: [io, render], link_args: '-fsanitize=fuzzer')
  else
    static_library('fuzz-' + name, sources, dependencies: [io, render])
  endif
endforeach
