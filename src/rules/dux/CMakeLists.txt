sandtable_layer(dux core)
