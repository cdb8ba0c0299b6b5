add_library(skirmish STATIC skirmish.c career.c)
target_link_libraries(skirmish PUBLIC support)
target_compile_definitions(skirmish PRIVATE SOURCE_ROOT="${PROJECT_SOURCE_DIR}")
sandtable_tests(skirmish barracks)
