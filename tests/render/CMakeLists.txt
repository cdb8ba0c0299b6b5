add_library(studio STATIC studio.c)
target_include_directories(studio PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(studio PRIVATE SOURCE_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(studio PUBLIC render PkgConfig::CMOCKA)

sandtable_tests(studio support)
