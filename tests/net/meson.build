unit_tests += {'net': {
  'sources': files(
    'line_splitter_test.cpp',
    'unread_output_test.cpp',
  ),
  'uses': [net],
}}
