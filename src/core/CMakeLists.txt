sandtable_layer(core geometry)
