sandtable_tests(geometry)
