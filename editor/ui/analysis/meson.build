ui_sources += files(
  'checks-page.c',
  'compare-page.c',
  'damage-causes.c',
  'difference.c',
  'events-page.c',
  'expect-dialog.c',
  'page.c',
  'panel.c',
  'report-page.c',
  'row-list.c',
  'saved-image.c',
  'timeline-plot.c',
  'timeline-strip.c',
)
ui_sources += gnome.compile_resources(
  'analysis-resources',
  'analysis.gresource.xml',
  c_name: 'bn_analysis',
)
