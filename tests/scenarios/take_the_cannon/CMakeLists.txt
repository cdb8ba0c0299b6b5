sandtable_tests(support scratch)
