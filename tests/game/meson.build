unit_tests += {'game': {
  'sources': files(
    'deal_test.cpp',
    'duel_test.cpp',
    'ladder_test.cpp',
    'house_rules_test.cpp',
    'melee_test.cpp',
    'minefield_test.cpp',
    'random_games_test.cpp',
    'rating_test.cpp',
    'rules_test.cpp',
    'solo_test.cpp',
  ),
  'uses': [game],
}}
