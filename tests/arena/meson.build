unit_tests += {'arena': {
  'sources': files('arena_test.cpp', 'statistics_test.cpp'),
  'uses': [arena],
}}
