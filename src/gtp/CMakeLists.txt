# Everything but main is a library, which the tests and the fuzzer drive in their own process.
file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
add_library(tri_gtp STATIC ${sources})
target_include_directories(tri_gtp PUBLIC .)
target_link_libraries(tri_gtp PUBLIC libtri tri_store)

add_executable(tri-gtp main.c)
target_link_libraries(tri-gtp PRIVATE tri_gtp tri_cli tri_language)
tri_describe(tri-gtp "Tri's computer player")
