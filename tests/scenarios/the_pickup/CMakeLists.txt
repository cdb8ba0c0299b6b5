add_library(pickup_support STATIC arrange.c)
target_link_libraries(pickup_support PUBLIC support)
sandtable_tests(pickup_support scratch)
