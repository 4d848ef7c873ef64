base_uses = [fmt, icu, sodium, threads]
base = declare_dependency(
  link_with: static_library('base',
    files(
      'clock.cpp',
      'data_folder.cpp',
      'files.cpp',
      'log.cpp',
      'logfmt.cpp',
      'names.cpp',
      'random.cpp',
      'scheduler.cpp',
      'secrets.cpp',
      'text.cpp',
      'unicode.cpp',
      'worker_pool.cpp',
    ),
    include_directories: public_headers,
    dependencies: base_uses,
  ),
  include_directories: public_headers,
  dependencies: [fmt, threads],
)
