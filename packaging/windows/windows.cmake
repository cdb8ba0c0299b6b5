# The Windows programs. sandtable.exe prints to a terminal, and so opens one if it is double-clicked.
# Its twin has none, and goes at the top of the zip as Sandtable.exe.
enable_language(RC)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)

set(drawing ${PROJECT_SOURCE_DIR}/assets/icons/sandtable.svg)
set(draw_sizes)
set(pictures)
foreach(size 16 24 32 48 64 256)
  list(APPEND draw_sizes COMMAND ${RSVG_CONVERT} -w ${size} -h ${size} -o icon-${size}.png ${drawing})
  list(APPEND pictures --raw=icon-${size}.png)
endforeach()
add_custom_command(
  OUTPUT sandtable.ico ${draw_sizes}
  COMMAND ${ICOTOOL} --create -o sandtable.ico ${pictures}
  DEPENDS ${drawing}
  VERBATIM)

set(manifest ${CMAKE_CURRENT_LIST_DIR}/sandtable.manifest)
configure_file(${CMAKE_CURRENT_LIST_DIR}/sandtable.rc.in sandtable.rc @ONLY)
set_source_files_properties(${PROJECT_BINARY_DIR}/sandtable.rc PROPERTIES
  OBJECT_DEPENDS "${PROJECT_BINARY_DIR}/sandtable.ico;${manifest}")
add_library(windows_parts OBJECT ${PROJECT_BINARY_DIR}/sandtable.rc
                                 ${CMAKE_CURRENT_LIST_DIR}/start_cairo.c)
target_link_libraries(windows_parts PRIVATE PkgConfig::CAIRO)
# The main thread's stack, as PLATFORM_STACK_BYTES is the others'.
target_link_options(windows_parts INTERFACE LINKER:--stack,8388608)
target_link_libraries(sandtable PRIVATE windows_parts)

get_target_property(sources sandtable SOURCES)
add_executable(sandtable_window WIN32 ${sources})
target_link_libraries(sandtable_window PRIVATE ui windows_parts)
target_compile_definitions(sandtable_window PRIVATE SANDTABLE_VERSION="${PROJECT_VERSION}"
                                                    SANDTABLE_HAS_TERMINAL=0)
install(PROGRAMS $<TARGET_FILE:sandtable_window> DESTINATION . RENAME Sandtable.exe)
