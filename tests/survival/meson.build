unit_tests += {'survival': {
  'sources': files(
    'power_loss_test.cpp',
    'volatile_disk.cpp',
  ),
  'uses': [bench, server, sqlite],
}}
