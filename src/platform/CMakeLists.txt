tri_folder(tri_platform OBJECT)
target_link_libraries(tri_platform PUBLIC tri_core)
