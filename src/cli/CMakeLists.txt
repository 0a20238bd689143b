tri_folder(tri_cli STATIC)
target_link_libraries(tri_cli PUBLIC libtri)
