# The search kernel's tests without the programs, for a cross-build that needs no Boost.
cmake_minimum_required(VERSION 3.22)
project(cubestar_kernel_tests LANGUAGES CXX)

cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../..)
add_subdirectory(${root} cubestar)
find_package(doctest REQUIRED)

file(GLOB generators ${root}/pdb_gen/*.cpp)
add_executable(kernel-tests ${root}/tests/main.cpp ${CUBESTAR_TEST_FILES} ${generators}
  ${root}/tests/support/meet_in_the_middle.cpp)
target_compile_features(kernel-tests PRIVATE cxx_std_20)
target_link_libraries(kernel-tests PRIVATE cubestar_search doctest::doctest)
