sandtable_tests(support scratch warmaster)
