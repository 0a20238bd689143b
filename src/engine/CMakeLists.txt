tri_folder(tri_engine OBJECT)
target_link_libraries(tri_engine PUBLIC tri_core tri_platform tri_record)
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    # Strict C11 would forbid the fused multiply-add, which doubles the trainer's speed.
    target_compile_options(tri_engine PRIVATE -ffp-contract=fast)
endif()
if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
    # On Windows GCC spills wide vectors to a stack that it has not aligned for them.
    target_compile_options(tri_engine PRIVATE -Wa,-muse-unaligned-vector-move)
endif()
