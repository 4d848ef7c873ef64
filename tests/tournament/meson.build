unit_tests += {'tournament': {
  'sources': files(
    'formats_test.cpp',
    'pairing_test.cpp',
    'random_tournaments_test.cpp',
    'swiss_test.cpp',
  ),
  'uses': [tournament],
}}
