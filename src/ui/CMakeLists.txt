sandtable_layer(ui input export PkgConfig::SDL2 PkgConfig::SDL2_TTF)
