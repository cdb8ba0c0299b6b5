sandtable_tests(scratch support)
