sandtable_layer(ui input match PkgConfig::SDL2 PkgConfig::SDL2_TTF)
