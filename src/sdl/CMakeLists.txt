find_package(SDL2 2.0.22 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(DRAWING REQUIRED IMPORTED_TARGET GLOBAL
    SDL2_ttf>=2.20 harfbuzz fribidi fontconfig libpng)

# All but main, so that the benchmark and the tests can use it.
file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
add_library(tri_sdl STATIC ${sources})
target_include_directories(tri_sdl PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(tri_sdl PUBLIC tri_ui SDL2::SDL2 PkgConfig::DRAWING)

if(UNIX AND NOT APPLE)
    pkg_check_modules(XLIB REQUIRED IMPORTED_TARGET GLOBAL x11 xkbcommon)
    target_sources(tri_sdl PRIVATE unix/x11.c unix/selection.c unix/signals.c)
    set_source_files_properties(unix/signals.c PROPERTIES COMPILE_DEFINITIONS _POSIX_C_SOURCE=200809L)
    target_link_libraries(tri_sdl PRIVATE PkgConfig::XLIB)
else()
    target_sources(tri_sdl PRIVATE unix/none.c)
endif()

option(TRI_PORTAL "Use the desktop's file dialog, which needs libportal" ON)
if(TRI_PORTAL)
    pkg_check_modules(PORTAL REQUIRED IMPORTED_TARGET GLOBAL libportal)
    target_sources(tri_sdl PRIVATE file_dialog/portal.c)
    target_link_libraries(tri_sdl PRIVATE PkgConfig::PORTAL)
else()
    target_sources(tri_sdl PRIVATE file_dialog/none.c)
endif()

set(TRI_FONT_DIR "" CACHE PATH "Where the DejaVu fonts are, if they are not found")
foreach(font DejaVuSans DejaVuSans-Bold DejaVuSansMono DejaVuSansMono-Bold)
    string(MAKE_C_IDENTIFIER "font_${font}" symbol)
    find_file(${symbol} ${font}.ttf
        PATHS "${TRI_FONT_DIR}" /usr/share/fonts /usr/local/share/fonts /Library/Fonts
              "$ENV{HOME}/Library/Fonts" "$ENV{HOME}/.local/share/fonts"
        PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts dejavu-sans-mono-fonts TTF truetype
        NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
    if(NOT ${symbol})
        message(FATAL_ERROR "${font}.ttf was not found. Install the DejaVu fonts "
            "(fonts-dejavu-core on Debian), or name their folder with -DTRI_FONT_DIR=FOLDER.")
    endif()
    tri_embed(tri_sdl ${symbol} "${${symbol}}")
endforeach()
tri_embed(tri_sdl icon_png "${PROJECT_SOURCE_DIR}/assets/desktop/tri.png")

add_executable(tri main.c)
target_link_libraries(tri PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> tri_sdl)
