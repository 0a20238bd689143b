find_path(CGLM_INCLUDE_DIR cglm/cglm.h REQUIRED)

tri_folder(tri_ui STATIC)
target_include_directories(tri_ui SYSTEM PUBLIC "${CGLM_INCLUDE_DIR}")
target_link_libraries(tri_ui PUBLIC tri_play tri_language)
