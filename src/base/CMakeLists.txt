sandtable_layer(base PkgConfig::CJSON m)
