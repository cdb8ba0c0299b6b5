sandtable_layer(ui input export PkgConfig::SDL2 PkgConfig::SDL2_TTF)
set_source_files_properties(screens/about.c PROPERTIES
  COMPILE_DEFINITIONS SANDTABLE_VERSION="${PROJECT_VERSION}")
