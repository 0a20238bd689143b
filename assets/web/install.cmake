# What `cmake --install` makes for the browser: the whole site, in one folder.
set(licences "${CMAKE_CURRENT_BINARY_DIR}/licences.txt")
file(READ "${PROJECT_SOURCE_DIR}/LICENSE" all)
file(GLOB notices "${TRI_LIBRARIES}/licences/*")
foreach(notice "${TRI_FONT_NOTICES}" ${notices})
    file(READ "${notice}" text)
    string(APPEND all "\n\n========\n\n${text}")
endforeach()
file(WRITE "${licences}" "${all}")

set(program "$<TARGET_FILE_DIR:tri>/tri")
install(FILES "${program}.js" "${program}.wasm" web/load.js web/relay.txt desktop/tri.svg "${licences}" DESTINATION .)
foreach(game y havannah misere)
    # As text, which hosts compress.
    install(FILES "${PROJECT_SOURCE_DIR}/src/engine/network/weights/${game}.inc" DESTINATION . RENAME ${game}.txt)
endforeach()
# The stamp keeps a browser from mixing the files of two releases.
install(CODE "
    file(SIZE \"${program}.wasm\" size)
    file(MD5 \"${program}.wasm\" program)
    file(MD5 \"${program}.js\" script)
    string(MD5 stamp \"\${program}\${script}\")
    configure_file(\"${CMAKE_CURRENT_LIST_DIR}/index.html.in\" \"\${CMAKE_INSTALL_PREFIX}/index.html\" @ONLY)")
