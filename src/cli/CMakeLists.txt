file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(sandtable ${sources})
target_link_libraries(sandtable PRIVATE ui)
target_compile_definitions(sandtable PRIVATE SANDTABLE_VERSION="${PROJECT_VERSION}"
                                             SANDTABLE_HAS_TERMINAL=1)
set_target_properties(sandtable PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The program looks for share/sandtable beside itself and one folder up. A build folder gets links.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/sandtable)
foreach(folder assets scenarios)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/sandtable/${folder} SYMBOLIC)
endforeach()
