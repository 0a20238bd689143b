tri_folder(test_support STATIC)
target_include_directories(test_support SYSTEM PUBLIC "${CMOCKA_INCLUDE_DIR}")
target_compile_definitions(test_support PUBLIC TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
target_link_libraries(test_support PUBLIC libtri "${CMOCKA_LIBRARY}")
