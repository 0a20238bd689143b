add_test(NAME language_script COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check_script.sh")
set_tests_properties(language_script PROPERTIES LABELS language)

if(NOT TRI_WINDOW)
    return()
endif()

file(GLOB_RECURSE marked CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/*.[ch]")
set(script "${PROJECT_SOURCE_DIR}/scripts/translations")
set(assets "${PROJECT_SOURCE_DIR}/assets")
set(pseudo "${PROJECT_BINARY_DIR}/catalogs/pseudo/LC_MESSAGES/tri.mo")
add_custom_command(OUTPUT "${pseudo}" COMMAND "${script}" --pseudo "${pseudo}" VERBATIM
    DEPENDS ${marked} "${script}" "${assets}/lessons.txt" "${assets}/po/lessons.awk"
            "${assets}/theorems.txt" "${assets}/po/theorems.awk" "${assets}/po/pseudo.awk")
add_custom_target(pseudo_language DEPENDS "${pseudo}")

# A real locale with a decimal comma, whichever ones the system has.
find_program(LOCALEDEF localedef REQUIRED)
set(locales "${CMAKE_CURRENT_BINARY_DIR}/locales")
add_custom_command(OUTPUT "${locales}/de_DE.UTF-8/LC_NUMERIC" VERBATIM
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${locales}"
    COMMAND "${LOCALEDEF}" -i de_DE -f UTF-8 "${locales}/de_DE.UTF-8")
add_custom_target(german_locale DEPENDS "${locales}/de_DE.UTF-8/LC_NUMERIC")

add_compile_definitions(_DEFAULT_SOURCE "PROGRAMS=\"${PROJECT_BINARY_DIR}\"" "LOCALES=\"${locales}\"")
tri_tests(test_driver)
add_dependencies(language_choice pseudo_language)
add_dependencies(language_locale pseudo_language german_locale tri tri-gtp)
