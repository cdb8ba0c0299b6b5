add_library(audit STATIC audit.c)
target_link_libraries(audit PUBLIC support scratch)
sandtable_tests(audit support scratch)
target_link_libraries(bot_veteran_mordheim PRIVATE raid_support pickup_support)
