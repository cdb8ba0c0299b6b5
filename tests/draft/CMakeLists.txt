sandtable_tests(scratch draft)
