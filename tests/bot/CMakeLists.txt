sandtable_tests(support)
