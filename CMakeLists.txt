cmake_minimum_required(VERSION 3.18)
project(tri VERSION 0.1.0 DESCRIPTION "A connection game on the sphere" LANGUAGES C)

option(TRI_WINDOW "Build the window, which needs SDL2, SDL2_ttf, cglm and DejaVu" ON)
option(TRI_TESTS "Build the tests and benchmarks, which need cmocka" OFF)
option(TRI_WERROR "Treat warnings as errors" OFF)
set(TRI_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
        -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wundef -Wvla -Wwrite-strings)
    if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
        # snprintf is how messages are cut to fit.
        add_compile_options(-Wno-format-truncation)
    endif()
    if(TRI_WERROR)
        add_compile_options(-Werror)
    endif()
endif()
if(TRI_SANITIZE)
    add_compile_options(-fsanitize=${TRI_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${TRI_SANITIZE})
endif()

add_subdirectory(src)

if(TRI_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
