unit_tests += {'protocol': {
  'sources': files('arguments_test.cpp', 'refusals_test.cpp', 'rendering_test.cpp', 'requests_test.cpp'),
  'uses': [protocol, declare_dependency(include_directories: include_directories('../../src'))],
}}
