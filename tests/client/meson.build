unit_tests += {'client': {
  'sources': files(
    'fair_play_test.cpp',
    'hostile_test.cpp',
    'reading_test.cpp',
    'session_test.cpp',
  ),
  'uses': [terminal_client, declare_dependency(include_directories: include_directories('../../src/client'))],
}}
