add_library(input_support STATIC rig.c)
target_link_libraries(input_support PUBLIC input support)

sandtable_tests(input_support pickup_support scratch)
