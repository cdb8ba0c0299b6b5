sandtable_tests(ui scratch)
