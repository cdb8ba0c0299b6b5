add_library(gui_support STATIC desk.c player.c)
target_include_directories(gui_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(gui_support PRIVATE
  SOURCE_ROOT="${PROJECT_SOURCE_DIR}" PROGRAM="$<TARGET_FILE:sandtable>")
target_link_libraries(gui_support PUBLIC match PkgConfig::CMOCKA)
add_dependencies(gui_support sandtable)

sandtable_tests(gui_support input)
