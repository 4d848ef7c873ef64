# Seeded games and their figures: no process, socket or words.
arena = declare_dependency(
  link_with: static_library('arena',
    files(
      'arena.cpp',
      'draw.cpp',
      'player.cpp',
      'results.cpp',
      'table.cpp',
    ),
    link_with: static_library('arena_statistics', 'statistics.cpp', dependencies: base),
    dependencies: bot,
  ),
  dependencies: bot,
)

# `naval arena`. It speaks through the protocol's own parts, and writes CSV as navalctl does.
arena_command = declare_dependency(
  link_with: static_library('arena_command',
    files(
      'command/archive.cpp',
      'command/command.cpp',
      'command/report_data.cpp',
      'command/report_words.cpp',
    ),
    link_with: static_library('arena_programs',
      files(
        'programs/classic_conversation.cpp',
        'programs/conversation.cpp',
        'programs/host.cpp',
        'programs/process.cpp',
        'programs/program.cpp',
        'programs/text_conversation.cpp',
        'programs/visit.cpp',
        'programs/wire.cpp',
      ),
      include_directories: '..',
      dependencies: [arena, protocol],
      cpp_args: meson.get_compiler('cpp').get_supported_arguments('-Wno-maybe-uninitialized'),
    ),
    include_directories: '..',
    dependencies: [admin, arena, protocol, dependency('nlohmann_json')],
  ),
)
