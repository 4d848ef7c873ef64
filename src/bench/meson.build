bench_uses = [
  bot,
  net,
  sodium,
  store,
]

bench = declare_dependency(
  # Whole, because each command lists itself and nothing else names it.
  link_whole: static_library('bench',
    files(
      'bots.cpp',
      'bots_games.cpp',
      'bots_runner.cpp',
      'bots_train.cpp',
      'child.cpp',
      'command.cpp',
      'compare.cpp',
      'compare_chart.cpp',
      'crash.cpp',
      'crowd.cpp',
      'crowd_member.cpp',
      'crowd_party.cpp',
      'load.cpp',
      'load_generator.cpp',
      'load_trial.cpp',
      'load_wire.cpp',
      'loopback.cpp',
      'records.cpp',
      'records_export.cpp',
      'records_fill.cpp',
      'relay.cpp',
      'soak.cpp',
    ),
    dependencies: [bench_uses, dependency('nlohmann_json')],
  ),
  dependencies: bench_uses,
)
