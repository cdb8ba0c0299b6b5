# Each target_NAME.c is one reader. Any build tries it on a few inputs, as the test fuzz_NAME; with
# SANDTABLE_FUZZ, which ../readers.sh sets, that program is a libFuzzer instead.
option(SANDTABLE_FUZZ "Link the readers' targets with libFuzzer" OFF)

add_library(fuzzing STATIC games.c mutate_game.c mutate_json.c mutate_text.c seeds.c target.c
                           trial.c trial_force.c)
target_compile_definitions(fuzzing PUBLIC SOURCE_ROOT="${PROJECT_SOURCE_DIR}")
target_link_libraries(fuzzing PUBLIC scratch draft)
foreach(driver quick libfuzzer)
  add_library(${driver}_driver OBJECT drive_${driver}.c)
  target_link_libraries(${driver}_driver PUBLIC fuzzing)
endforeach()

file(GLOB sources CONFIGURE_DEPENDS target_*.c)
foreach(source ${sources})
  get_filename_component(stem ${source} NAME_WE)
  string(REGEX REPLACE "^target_" "fuzz_" name ${stem})
  add_executable(${name} ${source})
  if(SANDTABLE_FUZZ)
    target_link_libraries(${name} PRIVATE libfuzzer_driver)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    target_link_libraries(${name} PRIVATE quick_driver)
    add_test(NAME ${name} COMMAND ${name})
  endif()
endforeach()

sandtable_tests(fuzzing)
