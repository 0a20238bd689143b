find_path(CGLM_INCLUDE_DIR cglm/cglm.h REQUIRED)

tri_folder(tri_ui STATIC)
tri_embed(tri_ui lessons_text "${PROJECT_SOURCE_DIR}/assets/lessons.txt")
target_include_directories(tri_ui SYSTEM PUBLIC "${CGLM_INCLUDE_DIR}")
target_link_libraries(tri_ui PUBLIC tri_cli tri_store libtri)
# Table rows and compound literals leave out the fields that are zero.
target_compile_options(tri_ui PUBLIC $<$<C_COMPILER_ID:GNU,Clang,AppleClang>:-Wno-missing-field-initializers>)
