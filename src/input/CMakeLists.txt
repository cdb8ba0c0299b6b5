sandtable_layer(input render)
