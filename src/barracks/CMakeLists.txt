sandtable_layer(barracks match import)
