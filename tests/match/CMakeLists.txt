sandtable_tests(scratch)

# The longest test starts first, so that the others run beside it.
set_tests_properties(match_random_games PROPERTIES COST 100)
