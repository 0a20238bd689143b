find_path(CMOCKA_INCLUDE_DIR cmocka.h REQUIRED)
find_library(CMOCKA_LIBRARY cmocka REQUIRED)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")

# The tests see these fonts and no others, whatever the system has.
if(TRI_WINDOW AND posix IN_LIST TRI_PLATFORMS)
    find_file(TRI_TEST_FONT wqy-microhei.ttc PATHS /usr/share/fonts /usr/local/share/fonts REQUIRED
        PATH_SUFFIXES truetype/wqy wqy-microhei-fonts wenquanyi/wqy-microhei NO_DEFAULT_PATH)
    file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/fonts")
    file(CREATE_LINK "${TRI_TEST_FONT}" "${CMAKE_CURRENT_BINARY_DIR}/fonts/chinese.ttc" SYMBOLIC)
    file(CREATE_LINK "${font_spare}" "${CMAKE_CURRENT_BINARY_DIR}/fonts/sans.ttf" SYMBOLIC)
    configure_file(fonts.conf.in fonts.conf @ONLY)
endif()
# And the programs that they start speak English, whatever the developer does.
set(TRI_TEST_ENVIRONMENT "FONTCONFIG_FILE=${CMAKE_CURRENT_BINARY_DIR}/fonts.conf" LANGUAGE=en)

# tri_tests([LIBRARY...]): each test_NAME.c in the current folder becomes the test FOLDER_NAME.
function(tri_tests)
    get_filename_component(folder "${CMAKE_CURRENT_SOURCE_DIR}" NAME)
    tri_glob(sources test_*.c)
    foreach(source ${sources})
        get_filename_component(name "${source}" NAME_WE)
        string(REGEX REPLACE "^test" "${folder}" name "${name}")
        add_executable(${name} "${source}")
        target_link_libraries(${name} PRIVATE ${ARGN} test_support)
        tri_describe(${name} "A test")
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 900 LABELS ${folder})
        set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT ${TRI_TEST_ENVIRONMENT})
    endforeach()
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
if(WIN32)
    # The library's. The others need POSIX or X11, and tests/cross works the game itself.
    list(FILTER folders INCLUDE REGEX "/(support|core|platform|record|engine|cross)/CMakeLists.txt$")
endif()
foreach(folder ${folders})
    get_filename_component(folder "${folder}" DIRECTORY)
    add_subdirectory("${folder}")
endforeach()
