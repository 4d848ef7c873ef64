csv = meson.get_compiler('cpp').find_library('csv', has_headers: 'csv.h')

admin = declare_dependency(
  link_with: static_library('admin',
    files(
      'arguments.cpp',
      'clerk.cpp',
      'club.cpp',
      'commands.cpp',
      'control_client.cpp',
      'folder.cpp',
      'formats.cpp',
      'import.cpp',
      'lists.cpp',
      'match_page.cpp',
      'orders.cpp',
      'output.cpp',
      'printer.cpp',
      'progress.cpp',
      'roster.cpp',
      'summaries.cpp',
      'tournaments.cpp',
      'upkeep.cpp',
    ),
    dependencies: [csv, net, store, dependency('nlohmann_json')],
  ),
  dependencies: [net, store],
)
