# The libraries that Tri needs on Windows and in the browser, from the source packages in SOURCES.
# Only the parts that Tri uses are compiled, and without their own configure steps, which for
# another system take longer than the compiling. They are installed as their own builds would be.
cmake_minimum_required(VERSION 3.19)
project(libraries C CXX)
set(CMAKE_INSTALL_PREFIX "${TRI_LIBRARIES}")
set(CMAKE_INSTALL_MESSAGE NEVER)
add_compile_options(-Os -w -ffunction-sections -fdata-sections)
add_compile_definitions(NDEBUG)
if(WIN32)
    # windows.h would bring in all of Windows and every vector instruction, which takes longer to
    # read than most files here take to compile.
    add_compile_definitions(WIN32_LEAN_AND_MEAN _X86INTRIN_H_INCLUDED)
endif()
set(made "${PROJECT_BINARY_DIR}/made")
include_directories("${made}")

# notice(TITLE PACKAGE FILE...): installs those licences of a source package, under its version.
function(notice title package)
    file(STRINGS "${SOURCES}/${package}/debian/changelog" version LIMIT_COUNT 1)
    string(REGEX REPLACE "^[^(]*\\(([^)]*)\\).*" "\\1" version "${version}")
    set(text "${title}, from Debian's source package ${package} ${version}\n")
    foreach(file ${ARGN})
        file(READ "${SOURCES}/${package}/${file}" licence)
        string(APPEND text "\n${licence}")
    endforeach()
    file(WRITE "${made}/licences/${title}.txt" "${text}")
    install(FILES "${made}/licences/${title}.txt" DESTINATION licences)
    string(REGEX MATCH "[0-9]+(\\.[0-9]+)+" version "${version}")
    set(version "${version}" PARENT_SCOPE)
endfunction()

# library(NAME FOLDER PATTERN...): a static library of those files in SOURCES/FOLDER.
function(library name folder)
    list(TRANSFORM ARGN PREPEND "${SOURCES}/${folder}/")
    file(GLOB files ${ARGN})
    add_library(${name} STATIC ${files})
    install(TARGETS ${name} DESTINATION lib)
endfunction()

# package(NAME FLAGS LIBRARIES): its file for pkg-config, with the version of the last notice.
function(package name flags libraries)
    file(CONFIGURE OUTPUT "${made}/${name}.pc" @ONLY CONTENT
        "Name: ${name}\nDescription: ${name}\nVersion: ${version}\nprefix=\${pcfiledir}/../..
Cflags: -I\${prefix}/include ${flags}\nLibs: -L\${prefix}/lib ${libraries}\n")
    install(FILES "${made}/${name}.pc" DESTINATION lib/pkgconfig)
endfunction()

# copy_without(FROM TO REGEX): a header without the lines that match.
function(copy_without from to regex)
    file(READ "${SOURCES}/${from}" text)
    string(REGEX REPLACE "\n(${regex})[^\n]*" "" text "${text}")
    file(GENERATE OUTPUT "${made}/${to}" CONTENT "${text}${ARGN}")
endfunction()

include(sdl.cmake)
include(drawing.cmake)
include(network.cmake)
if(WIN32)
    include(windows_only.cmake)
else()
    install(FILES /usr/share/doc/emscripten/copyright DESTINATION licences RENAME Emscripten.txt)
endif()
