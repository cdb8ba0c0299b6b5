sandtable_layer(match store bot Threads::Threads)
