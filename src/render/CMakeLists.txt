sandtable_layer(render store PkgConfig::CAIRO PkgConfig::SDL2_IMAGE)
