sandtable_layer(draft match)
