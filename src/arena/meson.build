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
