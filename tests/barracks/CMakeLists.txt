sandtable_tests(barracks scratch)
