sandtable_tests(ui)
