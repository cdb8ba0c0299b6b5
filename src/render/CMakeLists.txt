sandtable_layer(render core PkgConfig::CAIRO PkgConfig::SDL2_IMAGE)
