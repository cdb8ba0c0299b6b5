add_library(raid_support STATIC arrange.c)
target_link_libraries(raid_support PUBLIC support)
sandtable_tests(raid_support scratch export)
