bench_uses = [
  bot,
]

bench = declare_dependency(
  # Whole, because each command lists itself and nothing else names it.
  link_whole: static_library('bench',
    files(
      'bots.cpp',
      'bots_games.cpp',
      'bots_runner.cpp',
      'bots_train.cpp',
      'command.cpp',
    ),
    dependencies: bench_uses,
  ),
  dependencies: bench_uses,
)
