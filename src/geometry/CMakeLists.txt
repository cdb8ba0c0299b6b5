sandtable_layer(geometry base)
