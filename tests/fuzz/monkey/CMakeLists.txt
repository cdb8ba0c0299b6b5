# The monkey presses Save wherever it likes, so it is built only where Landlock can confine it.
include(CheckSymbolExists)
check_symbol_exists(LANDLOCK_ACCESS_FS_REFER linux/landlock.h HAVE_LANDLOCK)
if(NOT HAVE_LANDLOCK)
  return()
endif()

add_executable(monkey arena.c cage.c gestures.c limbs.c main.c place.c taps.c)
target_compile_definitions(monkey PRIVATE SOURCE_ROOT="${PROJECT_SOURCE_DIR}" _GNU_SOURCE)
target_link_libraries(monkey PRIVATE ui)

# Each function that taps.c stands in for.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS taps.c)
file(STRINGS taps.c taps REGEX "^TAP\\(")
list(TRANSFORM taps REPLACE "^TAP\\(([A-Za-z0-9_]+),.*" "LINKER:--wrap=\\1")
target_link_options(monkey PRIVATE ${taps})

add_test(NAME fuzz_monkey
         COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/test_monkey.sh $<TARGET_FILE:monkey>)
set_tests_properties(fuzz_monkey PROPERTIES SKIP_RETURN_CODE 77)
