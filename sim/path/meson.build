sim_sources += files(
  'mover.c',
  'nav-grid.c',
  'pathfinder.c',
  'reachability.c',
  'reverse-search.c',
  'search-context.c',
  'side-search.c',
  'subgoal-graph.c',
  'waypoints.c',
)
