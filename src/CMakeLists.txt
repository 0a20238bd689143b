# Each folder is a target that sees only its own headers and those of the targets it links, so an
# include that points the wrong way does not compile.

# tri_folder(NAME TYPE): a library NAME of every source file in the current folder and below.
function(tri_folder name type)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
    add_library(${name} ${type} ${sources})
    target_include_directories(${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
endfunction()

# tri_embed(TARGET SYMBOL FILE): compiles a file into the target, as the array SYMBOL.
function(tri_embed target symbol file)
    set(script "${PROJECT_SOURCE_DIR}/src/embed.cmake")
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c")
    add_custom_command(OUTPUT "${output}" DEPENDS "${file}" "${script}" VERBATIM
        COMMAND "${CMAKE_COMMAND}" "-DINPUT=${file}" "-DOUTPUT=${output}" "-DNAME=${symbol}"
                -P "${script}")
    target_sources(${target} PRIVATE "${output}")
endfunction()

find_library(MATH_LIBRARY m)

set(library_parts "")
foreach(part core platform record engine)
    if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${part}/CMakeLists.txt")
        add_subdirectory(${part})
        list(APPEND library_parts tri_${part})
    endif()
endforeach()

add_library(libtri STATIC)
set_target_properties(libtri PROPERTIES OUTPUT_NAME tri)
foreach(part ${library_parts})
    target_sources(libtri PRIVATE $<TARGET_OBJECTS:${part}>)
    target_include_directories(libtri INTERFACE
        "$<BUILD_INTERFACE:$<TARGET_PROPERTY:${part},INTERFACE_INCLUDE_DIRECTORIES>>")
endforeach()
find_package(Threads REQUIRED)
target_link_libraries(libtri PUBLIC Threads::Threads $<$<BOOL:${MATH_LIBRARY}>:m>)

set(program_parts cli store gtp tools)
if(TRI_WINDOW)
    list(APPEND program_parts ui sdl)
endif()
foreach(part ${program_parts})
    if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${part}/CMakeLists.txt")
        add_subdirectory(${part})
    endif()
endforeach()
