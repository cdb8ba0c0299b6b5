sandtable_tests(scratch barracks)
