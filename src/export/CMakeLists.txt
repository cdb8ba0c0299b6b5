sandtable_layer(export render match barracks)
