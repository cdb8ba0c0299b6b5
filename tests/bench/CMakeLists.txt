# Not tests: timings depend on the machine. docs/performance.md says how to run them.
add_library(bench_rig STATIC crowd.c rig.c samples.c)
target_include_directories(bench_rig PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(bench_rig PUBLIC SOURCE_ROOT="${PROJECT_SOURCE_DIR}"
  BENCH_DATA="${CMAKE_CURRENT_BINARY_DIR}/data")
target_link_libraries(bench_rig PUBLIC ui)
foreach(name window start growth)
  add_executable(bench_${name} ${name}.c)
  target_link_libraries(bench_${name} PRIVATE bench_rig)
endforeach()

add_executable(bare_window bare_window.c)
target_link_libraries(bare_window PRIVATE PkgConfig::SDL2)
target_compile_definitions(bench_rig PUBLIC
  PROGRAM="$<TARGET_FILE:sandtable>" BARE_WINDOW="$<TARGET_FILE:bare_window>")
add_dependencies(bench_rig sandtable bare_window)

add_executable(bench_bots bots.c)
target_compile_definitions(bench_bots PRIVATE SOURCE_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(bench_bots PRIVATE match)
