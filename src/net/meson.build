net = declare_dependency(
  link_with: static_library('net',
    files(
      'address.cpp',
      'bell.cpp',
      'connection.cpp',
      'gate.cpp',
      'line_splitter.cpp',
      'line_stream.cpp',
      'pump.cpp',
      'sockets.cpp',
      'throttle.cpp',
    ),
    dependencies: base,
  ),
  dependencies: base,
)
