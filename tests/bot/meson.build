unit_tests += {'bot': {
  'sources': files(
    'coach_test.cpp',
    'house_rules_test.cpp',
    'odds_test.cpp',
    'player_test.cpp',
  ),
  'uses': [bot],
}}
