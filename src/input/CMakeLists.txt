sandtable_layer(input render draft)
