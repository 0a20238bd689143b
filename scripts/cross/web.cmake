# The toolchain for the browser: Debian's Emscripten.
include(/usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake)
# Emscripten's own SDL is version 1.
set(CMAKE_C_FLAGS_INIT -sUSE_SDL=0)
include("${CMAKE_CURRENT_LIST_DIR}/search.cmake")
