embedded_migrations = custom_target('migrations',
  input: migration_files,
  output: 'migrations.inc',
  command: [python, files('../../tools/embed_sql.py'), '@OUTPUT@', '@INPUT@'],
)

store = declare_dependency(
  link_with: static_library('store',
    files(
      'database.cpp',
      'friendships.cpp',
      'high_score_file.cpp',
      'high_scores.cpp',
      'matches.cpp',
      'orders.cpp',
      'players.cpp',
      'results.cpp',
      'schema.cpp',
      'standings.cpp',
      'store.cpp',
    ),
    embedded_migrations,
    dependencies: [game, sqlite],
  ),
  dependencies: game,
)
