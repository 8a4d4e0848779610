# Some of the tests without the programs, for a cross-build that needs no Boost. A test that runs a
# program gets the host's, from build/.
cmake_minimum_required(VERSION 3.22)
project(cubestar_kernel_tests LANGUAGES CXX)

cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../..)
add_subdirectory(${root} cubestar)
find_package(doctest REQUIRED)

file(GLOB support CONFIGURE_DEPENDS ${root}/tests/support/*.cpp)
add_executable(kernel-tests ${root}/tests/main.cpp ${CUBESTAR_TEST_FILES} ${support})
target_compile_features(kernel-tests PRIVATE cxx_std_20)
target_compile_definitions(kernel-tests PRIVATE DOCTEST_CONFIG_DOUBLE_STRINGIFY
  CUBESTAR_PROGRAM="${root}/build/bin/cubestar"
  CUBESTAR_PDB_PROGRAM="${root}/build/bin/cubestar-pdb")
target_link_libraries(kernel-tests PRIVATE cubestar_library doctest::doctest)
