sandtable_layer(store scenarios)
target_compile_definitions(store PRIVATE _XOPEN_SOURCE=700) # for realpath
