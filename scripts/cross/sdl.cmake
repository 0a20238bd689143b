# SDL2 with video, events and, on Windows, sound and threads. It has a ready configuration for each.
notice(SDL2 libsdl2 LICENSE.txt)
set(parts . atomic cpuinfo events file filesystem libm locale misc render render/software stdlib
    thread timer video video/yuv2rgb video/dummy)
set(unused "JOYSTICK|HAPTIC|SENSOR|POWER|AUDIO_DRIVER_DISK|VIDEO_VULKAN|VIDEO_RENDER_D3D12")
set(disabled JOYSTICK HAPTIC SENSOR HIDAPI POWER)
if(WIN32)
    set(system windows)
    string(APPEND unused "|VIDEO_OPENGL_E|VIDEO_RENDER_OGL_ES")
    list(APPEND parts audio audio/directsound audio/dummy audio/wasapi audio/winmm core/windows
        filesystem/windows loadso/windows locale/windows misc/windows render/direct3d
        render/direct3d11 render/opengl thread/windows timer/windows video/windows)
    set(needs setupapi winmm imm32 version ole32 oleaut32 uuid gdi32 shell32)
else()
    set(system emscripten)
    string(APPEND unused "|AUDIO_DRIVER|LOADSO")
    list(APPEND disabled AUDIO LOADSO)
    list(APPEND parts filesystem/emscripten loadso/dummy locale/emscripten render/opengles2
        thread/generic timer/unix video/emscripten)
endif()
list(TRANSFORM disabled REPLACE ".+" "#define SDL_\\0_DISABLED 1\n")
list(JOIN disabled "" disabled)
copy_without(libsdl2/include/SDL_config_${system}.h SDL2/SDL_config.h "#define SDL_(${unused})"
    "${disabled}")
file(COPY "${SOURCES}/libsdl2/include/" DESTINATION "${made}/SDL2" PATTERN "SDL_config*" EXCLUDE)
install(DIRECTORY "${made}/SDL2" DESTINATION include)

list(TRANSFORM parts APPEND "/*.c")
library(SDL2 libsdl2/src ${parts} thread/generic/SDL_syscond.c)
target_include_directories(SDL2 PUBLIC "$<BUILD_INTERFACE:${made}/SDL2>" "$<INSTALL_INTERFACE:include/SDL2>")
# This leaves out the table through which a newer SDL could be loaded in its place.
target_compile_definitions(SDL2 PRIVATE DYNAPI_NEEDS_DLOPEN)
target_link_libraries(SDL2 INTERFACE ${needs})
install(TARGETS SDL2 EXPORT SDL2Config DESTINATION lib)
if(WIN32)
    library(SDL2main libsdl2/src/main windows/*.c)
    target_link_libraries(SDL2main PUBLIC SDL2)
    target_link_options(SDL2main INTERFACE -Wl,--undefined=WinMain)
    install(TARGETS SDL2main EXPORT SDL2Config DESTINATION lib)
endif()
install(EXPORT SDL2Config NAMESPACE SDL2:: DESTINATION lib/cmake/SDL2)
include(CMakePackageConfigHelpers)
write_basic_package_version_file(SDL2ConfigVersion.cmake VERSION ${version}
    COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES "${PROJECT_BINARY_DIR}/SDL2ConfigVersion.cmake" DESTINATION lib/cmake/SDL2)
