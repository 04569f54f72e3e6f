test(
  'architecture',
  find_program('check-dependencies.py'),
  args: [meson.project_source_root(), meson.project_build_root()],
  depends: [cli, editor],
  protocol: 'tap',
)
