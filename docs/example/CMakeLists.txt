cmake_minimum_required(VERSION 3.19)
project(example C)

find_package(Tri 0.1 REQUIRED)
add_executable(example example.c)
target_link_libraries(example PRIVATE Tri::tri)
