unit_tests += {'client': {
  'sources': files(
    'fair_play_test.cpp',
    'hostile_test.cpp',
    'reading_test.cpp',
    'session_test.cpp',
    'words_test.cpp',
  ),
  'uses': [terminal_client, declare_dependency(
    include_directories: include_directories('../../src/client'),
    compile_args: '-DFAIR_PLAY_RECORDS="@0@"'.format(meson.project_source_root() / 'tests/fair_play'),
  )],
}}
