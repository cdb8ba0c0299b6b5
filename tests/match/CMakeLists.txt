sandtable_tests(scratch)
