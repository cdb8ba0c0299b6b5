add_library(support STATIC stage.c seat.c armies.c hosts.c warbands.c warbands_build.c)
target_include_directories(support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(support PRIVATE SOURCE_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(support PUBLIC store bot PkgConfig::CMOCKA)
