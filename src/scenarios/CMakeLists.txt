sandtable_layer(scenarios mordheim)
