tri_folder(tri_play STATIC)
tri_embed(tri_play lessons_text "${PROJECT_SOURCE_DIR}/assets/lessons.txt")
target_link_libraries(tri_play PUBLIC tri_cli tri_store libtri)
# Table rows and compound literals leave out the fields that are zero.
target_compile_options(tri_play PUBLIC $<$<C_COMPILER_ID:GNU,Clang,AppleClang>:-Wno-missing-field-initializers>)
