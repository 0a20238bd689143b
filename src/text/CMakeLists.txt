tri_folder(tri_text OBJECT)
target_link_libraries(tri_text PUBLIC tri_core PRIVATE Iconv::Iconv)
