sandtable_layer(cli ui)
