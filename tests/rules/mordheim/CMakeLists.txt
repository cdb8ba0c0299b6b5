add_library(skirmish STATIC skirmish.c)
target_link_libraries(skirmish PUBLIC support)
sandtable_tests(skirmish)
