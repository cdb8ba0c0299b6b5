sandtable_layer(base PkgConfig::CJSON m)
if(WIN32)
  set_source_files_properties(platform_posix.c PROPERTIES HEADER_FILE_ONLY ON)
  target_link_libraries(base PRIVATE ole32 uuid)
else()
  set_source_files_properties(platform_windows.c PROPERTIES HEADER_FILE_ONLY ON)
  target_compile_definitions(base PRIVATE _XOPEN_SOURCE=700 _DARWIN_C_SOURCE) # realpath, sysconf
endif()
