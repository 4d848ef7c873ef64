unit_tests += {'game': {
  'sources': files(
    'rating_test.cpp',
  ),
  'uses': [game],
}}
