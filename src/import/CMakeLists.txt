sandtable_layer(import store PkgConfig::EXPAT PkgConfig::LIBZIP)
