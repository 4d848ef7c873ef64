unit_tests += {'base': {'sources': files('data_folder_test.cpp', 'text_test.cpp'), 'uses': [base]}}
