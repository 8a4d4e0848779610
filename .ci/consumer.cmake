# Added to the example's project, to check what else cubestar::solver promises to those who use it.

# It links into a shared library, and shows none of its private headers.
file(CONFIGURE OUTPUT private_headers.cpp CONTENT [[
#if __has_include("common/cube/cube.hpp")
#error "cubestar::solver shows its private headers"
#endif
]])
add_library(shared SHARED solve.cpp ${PROJECT_BINARY_DIR}/private_headers.cpp)
target_link_libraries(shared PRIVATE cubestar::solver)
target_link_options(shared PRIVATE LINKER:--no-undefined)

# It needs nothing that only the programs and tests use.
foreach(package Boost nlohmann_json doctest)
  set(CMAKE_DISABLE_FIND_PACKAGE_${package} ON)
endforeach()
