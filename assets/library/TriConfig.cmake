# find_package(Tri) gives the target Tri::tri.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(Iconv)
include("${CMAKE_CURRENT_LIST_DIR}/TriTargets.cmake")
