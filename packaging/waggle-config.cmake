# Defines waggle::waggle, the shared library, and waggle::static.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include("${CMAKE_CURRENT_LIST_DIR}/waggle-targets.cmake")
