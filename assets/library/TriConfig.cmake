# find_package(Tri) gives the target Tri::tri.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include("${CMAKE_CURRENT_LIST_DIR}/TriTargets.cmake")
