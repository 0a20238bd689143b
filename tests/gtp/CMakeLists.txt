add_compile_definitions(_DEFAULT_SOURCE "TRI_GTP_PROGRAM=\"$<TARGET_FILE:tri-gtp>\"")
tri_tests(tri_gtp)
add_dependencies(gtp_protocol tri-gtp)
add_dependencies(gtp_pipes tri-gtp)
