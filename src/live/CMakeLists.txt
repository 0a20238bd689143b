tri_folder(tri_live STATIC)
target_link_libraries(tri_live PUBLIC libtri)
# Compound literals leave out the fields that are zero.
target_compile_options(tri_live PUBLIC $<$<C_COMPILER_ID:GNU,Clang,AppleClang>:-Wno-missing-field-initializers>)
