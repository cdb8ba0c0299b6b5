sandtable_tests(base)
