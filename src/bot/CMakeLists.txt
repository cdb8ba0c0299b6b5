sandtable_layer(bot scenarios)
