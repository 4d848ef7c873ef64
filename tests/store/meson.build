unit_tests += {'store': {
  'sources': files('../support/faulty_disk.cpp', 'matches_test.cpp', 'schema_test.cpp', 'store_test.cpp'),
  'uses': [store, sqlite],
}}
