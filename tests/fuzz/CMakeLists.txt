# With TRI_FUZZ each fuzz_NAME.c is linked to libFuzzer: see scripts/fuzz. Without it, each is an
# ordinary test that runs its seeds once.
option(TRI_FUZZ "Link the fuzz targets to libFuzzer, which needs clang" OFF)
add_compile_definitions(_DEFAULT_SOURCE)

function(tri_fuzz_target name library)
    add_executable(fuzz_${name} fuzz_${name}.c)
    target_link_libraries(fuzz_${name} PRIVATE ${library})
    if(TRI_FUZZ)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    else()
        target_sources(fuzz_${name} PRIVATE replay.c)
        add_test(NAME fuzz_${name} COMMAND fuzz_${name} ${ARGN})
        set_tests_properties(fuzz_${name} PROPERTIES LABELS fuzz)
    endif()
endfunction()

set(records "${PROJECT_SOURCE_DIR}/tests/data/records")
set(seeds "${CMAKE_CURRENT_SOURCE_DIR}/seeds")
foreach(name sgf list link game_link mail edit)
    tri_fuzz_target(${name} libtri "${seeds}" "${records}/dialects" "${records}/version-1")
endforeach()
tri_fuzz_target(settings tri_store "${seeds}" "${records}/version-1")
tri_fuzz_target(protocol tri_gtp "${seeds}")
