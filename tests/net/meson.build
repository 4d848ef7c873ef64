unit_tests += {'net': {
  'sources': files(
    'acknowledgement_test.cpp',
    'line_splitter_test.cpp',
    'unread_output_test.cpp',
  ),
  'uses': [net],
}}
