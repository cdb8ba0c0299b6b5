# Not tests: timings depend on the machine. docs/performance.md says how to run them.
add_executable(bench_window window.c)
target_compile_definitions(bench_window PRIVATE SOURCE_ROOT="${PROJECT_SOURCE_DIR}"
  BENCH_DATA="${CMAKE_CURRENT_BINARY_DIR}/data")
target_link_libraries(bench_window PRIVATE ui)

add_executable(bench_bots bots.c)
target_compile_definitions(bench_bots PRIVATE SOURCE_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(bench_bots PRIVATE match)
