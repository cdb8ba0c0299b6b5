sandtable_tests(import scratch)
