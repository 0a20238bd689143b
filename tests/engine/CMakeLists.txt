add_library(engine_support STATIC exhaustive.c oracle.c plain_net.c scene.c)
target_include_directories(engine_support PUBLIC .)
target_link_libraries(engine_support PUBLIC test_support)
tri_tests(engine_support)

# The sanitizers make the search many times slower, so under them the tests take fewer cases. So
# they do for another system, where only the compiler differs.
set(thorough 1)
if(TRI_SANITIZE OR CMAKE_CROSSCOMPILING)
    set(thorough 0)
endif()
target_compile_definitions(engine_support PUBLIC THOROUGH=${thorough})

target_link_libraries(engine_protocol PRIVATE tri_gtp_client)
target_compile_definitions(engine_protocol PRIVATE TRI_GTP="$<TARGET_FILE:tri-gtp>")
add_dependencies(engine_protocol tri-gtp)
set(threaded engine_threads engine_protocol)
set_tests_properties(${threaded} PROPERTIES LABELS "engine;threads")
add_custom_target(thread_tests DEPENDS ${threaded})

target_link_libraries(engine_puzzles PRIVATE tool_puzzles)
target_compile_definitions(engine_puzzles PRIVATE PUZZLES="${PROJECT_SOURCE_DIR}/assets/puzzles")
