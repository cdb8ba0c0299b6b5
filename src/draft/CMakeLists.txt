sandtable_layer(draft barracks)
