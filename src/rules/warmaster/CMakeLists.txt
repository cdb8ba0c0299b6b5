sandtable_layer(warmaster core)
