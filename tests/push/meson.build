unit_tests += {'push': {
  'sources': files('backlog_test.cpp', 'encryption_test.cpp', 'services_test.cpp'),
  'uses': [push, declare_dependency(include_directories: include_directories('../../src'))],
}}
