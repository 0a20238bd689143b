# Benchmarks are built with the tests, and run by scripts/bench.
add_compile_definitions(_DEFAULT_SOURCE)
add_executable(bench_records bench_records.c)
target_link_libraries(bench_records PRIVATE libtri)
if(TRI_WINDOW)
    add_executable(bench_window bench_window.c)
    target_link_libraries(bench_window PRIVATE tri_sdl test_support)
endif()
