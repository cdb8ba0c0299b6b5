sandtable_layer(mordheim core)
