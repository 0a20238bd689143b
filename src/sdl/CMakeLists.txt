find_package(SDL2 2.0.22 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(DRAWING REQUIRED IMPORTED_TARGET GLOBAL SDL2_ttf>=2.20 harfbuzz fribidi libpng)
# On MSYS2, SDL's flags would take the console and the name of main from the tests too.
foreach(property INTERFACE_COMPILE_OPTIONS INTERFACE_LINK_OPTIONS INTERFACE_LINK_LIBRARIES)
    get_property(flags TARGET PkgConfig::DRAWING PROPERTY ${property})
    list(FILTER flags EXCLUDE REGEX "main=SDL_main|-mwindows|SDL2main")
    set_property(TARGET PkgConfig::DRAWING PROPERTY ${property} ${flags})
endforeach()

# All but main, so that the benchmark and the tests can use it.
tri_folder(tri_sdl STATIC "^main\\.c$" "/(file_dialog|wishes|reader)_")
target_link_libraries(tri_sdl PUBLIC tri_ui PkgConfig::DRAWING SDL2::SDL2)
# That header takes longer to compile than most files here do.
target_compile_definitions(tri_sdl PUBLIC SDL_DISABLE_IMMINTRIN_H)
# For sigaction and strnlen, and for strdup, which SDL's header gives clang-tidy in place of SDL_strdup.
set_source_files_properties(posix/signals.c posix/file_dialog_portal.c unix/wayland.c
    PROPERTIES COMPILE_DEFINITIONS _POSIX_C_SOURCE=200809L)
# Given strdup, clang-tidy would take the text that an event carries away for a leak.
set_source_files_properties(web/events.c PROPERTIES COMPILE_DEFINITIONS SDL_DISABLE_ANALYZE_MACROS)

if(posix IN_LIST TRI_PLATFORMS)
    pkg_check_modules(FONTCONFIG REQUIRED IMPORTED_TARGET GLOBAL fontconfig)
    target_link_libraries(tri_sdl PRIVATE PkgConfig::FONTCONFIG)
    if(TRI_PORTAL)
        target_sources(tri_sdl PRIVATE posix/file_dialog_portal.c posix/wishes_portal.c)
        target_link_libraries(tri_sdl PRIVATE PkgConfig::PORTAL)
    else()
        target_sources(tri_sdl PRIVATE posix/file_dialog_none.c posix/wishes_none.c)
    endif()
    if(TRI_ATK)
        target_sources(tri_sdl PRIVATE unix/reader_atk.c)
        target_link_libraries(tri_sdl PRIVATE PkgConfig::ATK)
    else()
        target_sources(tri_sdl PRIVATE posix/reader_none.c)
    endif()
endif()
if(unix IN_LIST TRI_PLATFORMS)
    pkg_check_modules(DISPLAYS REQUIRED IMPORTED_TARGET GLOBAL x11 wayland-client xkbcommon)
    # Only for its header.
    pkg_check_modules(XINPUT REQUIRED xi)
    target_include_directories(tri_sdl SYSTEM PRIVATE ${XINPUT_INCLUDE_DIRS})
    target_link_libraries(tri_sdl PRIVATE PkgConfig::DISPLAYS)
endif()

include(fonts.cmake)
tri_embed(tri_sdl icon_png "${PROJECT_SOURCE_DIR}/assets/desktop/tri.png")

add_executable(tri WIN32 main.c)
target_link_libraries(tri PRIVATE $<TARGET_NAME_IF_EXISTS:SDL2::SDL2main> tri_sdl)
tri_describe(tri Tri)
if(WIN32)
    target_link_libraries(tri_sdl PRIVATE comdlg32 ole32 oleacc oleaut32 uuid)
elseif(EMSCRIPTEN)
    tri_link_page(tri web/page.js web/mirror.js web/text.js ../language/web/system.js)
    target_link_libraries(tri PRIVATE -lGL -lEGL -lhtml5.js)
endif()
