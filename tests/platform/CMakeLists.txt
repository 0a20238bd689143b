add_compile_definitions(_DEFAULT_SOURCE)
tri_tests()
