add_library(workbench STATIC workbench.c)
target_link_libraries(workbench PUBLIC barracks scratch)
sandtable_tests(workbench)
