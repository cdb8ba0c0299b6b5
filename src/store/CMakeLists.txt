sandtable_layer(store scenarios)
