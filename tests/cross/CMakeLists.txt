# Programs for this system that help to test the builds for others. scripts/windows and scripts/web
# build and run them.
if(NOT TRI_WINDOW)
    return()
endif()
if(WIN32)
    # This one runs beside the game, as a screen reader would.
    add_executable(cross_reader windows/reader.c)
    target_link_libraries(cross_reader PRIVATE -municode ole32 oleacc oleaut32 uuid)
    return()
endif()
add_compile_definitions(_DEFAULT_SOURCE)
add_executable(cross_wine EXCLUDE_FROM_ALL wine.c wine_game.c wine_install.c wine_reader.c
    wine_relay.c)
target_link_libraries(cross_wine PRIVATE test_desktop)
add_executable(cross_locate EXCLUDE_FROM_ALL locate.c)
target_link_libraries(cross_locate PRIVATE test_driver)
add_executable(cross_page_keys EXCLUDE_FROM_ALL page_keys.c)
target_link_libraries(cross_page_keys PRIVATE tri_ui)
if(x86 IN_LIST TRI_PLATFORMS)
    add_executable(cross_engine_bench EXCLUDE_FROM_ALL "${PROJECT_SOURCE_DIR}/src/tools/bench/main.c"
        ssse3_only.c)
    target_link_libraries(cross_engine_bench PRIVATE tri_cli)
endif()
