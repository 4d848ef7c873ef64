unit_tests += {'net': {
  'sources': files(
    'line_splitter_test.cpp',
  ),
  'uses': [net],
}}
