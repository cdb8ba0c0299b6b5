sandtable_layer(scenarios mordheim dux warmaster)
