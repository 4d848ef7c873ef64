unit_tests += {'hall': {
  'sources': files(
    '../support/faulty_disk.cpp',
    'delivery_test.cpp',
    'directory_test.cpp',
    'model_test.cpp',
    'move_queue_test.cpp',
    'seats_test.cpp',
    'shares_test.cpp',
    'sleep_test.cpp',
  ),
  'uses': [hall, sqlite],
}}
