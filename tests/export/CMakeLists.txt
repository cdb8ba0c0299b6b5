sandtable_tests(export studio scratch)
