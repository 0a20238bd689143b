find_package(Intl REQUIRED)
find_program(MSGFMT msgfmt REQUIRED)

# The list of languages, as rows for language.c and as the codes TRI_LANGUAGES.
set(po_folder "${PROJECT_SOURCE_DIR}/assets/po")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${po_folder}/LINGUAS")
file(STRINGS "${po_folder}/LINGUAS" lines REGEX "^[a-z]" ENCODING UTF-8)
list(TRANSFORM lines REPLACE " *#.*" "" OUTPUT_VARIABLE codes)
list(TRANSFORM lines REPLACE "^([^ ]+) *# *(.+)$" "{\"\\1\", \"\\2\"},\n" OUTPUT_VARIABLE rows)
list(JOIN rows "" rows)
file(CONFIGURE OUTPUT language_rows.inc CONTENT "${rows}")
set(TRI_LANGUAGES "${codes}" CACHE INTERNAL "")

set(catalogs "")
foreach(code ${codes})
    set(folder "${PROJECT_BINARY_DIR}/catalogs/${code}/LC_MESSAGES")
    add_custom_command(OUTPUT "${folder}/tri.mo" DEPENDS "${po_folder}/${code}.po" VERBATIM
        COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
        COMMAND "${MSGFMT}" --check-format -o "${folder}/tri.mo" "${po_folder}/${code}.po")
    if(NOT EMSCRIPTEN)
        install(FILES "${folder}/tri.mo" DESTINATION "${CMAKE_INSTALL_LOCALEDIR}/${code}/LC_MESSAGES")
    endif()
    list(APPEND catalogs "${folder}/tri.mo")
endforeach()
add_custom_target(catalogs DEPENDS ${catalogs})

tri_folder(tri_language STATIC)
set_source_files_properties(posix/system.c PROPERTIES COMPILE_DEFINITIONS _POSIX_C_SOURCE=200809L)
file(RELATIVE_PATH installed "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LOCALEDIR}")
target_compile_definitions(tri_language
    PRIVATE BUILT_CATALOGS="catalogs" INSTALLED_CATALOGS="${installed}")
target_include_directories(tri_language PRIVATE "${CMAKE_CURRENT_BINARY_DIR}" ${Intl_INCLUDE_DIRS})
target_link_libraries(tri_language PUBLIC libtri PRIVATE ${Intl_LIBRARIES})
add_dependencies(tri_language catalogs)

if(EMSCRIPTEN)
    foreach(code ${codes})
        tri_embed(tri_language catalog_${code} "${PROJECT_BINARY_DIR}/catalogs/${code}/LC_MESSAGES/tri.mo")
    endforeach()
    list(TRANSFORM codes REPLACE ".+" "CATALOG(\\0)\n" OUTPUT_VARIABLE rows)
    list(JOIN rows "" rows)
    file(CONFIGURE OUTPUT catalog_rows.inc CONTENT "${rows}")
endif()
