unit_tests += {'base': {'sources': files('text_test.cpp'), 'uses': [base]}}
