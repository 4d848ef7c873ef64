server = declare_dependency(
  link_with: static_library('server',
    files(
      'monitoring.cpp',
      'proxies.cpp',
      'server.cpp',
      'web_door.cpp',
      'web_files.cpp',
    ),
    dependencies: [protocol, web],
  ),
  dependencies: protocol,
)

# Apart from the rest, since CLI11 is slow to compile and a client that embeds the server needs none of it.
daemon = declare_dependency(
  link_with: static_library('daemon',
    files(
      'daemon.cpp',
      'flags.cpp',
      'settings.cpp',
    ),
    dependencies: [server, cli11, systemd],
  ),
  dependencies: server,
)
