cmake_minimum_required(VERSION 3.22)
project(cubestar VERSION 0.2.0 DESCRIPTION "An optimal Rubik's cube solver" LANGUAGES CXX)

include(CMakeDependentOption)
option(CUBESTAR_BUILD_PROGRAMS "Build cubestar and cubestar-pdb" ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(CUBESTAR_BUILD_TESTS "Build cubestar-tests" ${PROJECT_IS_TOP_LEVEL}
  CUBESTAR_BUILD_PROGRAMS OFF)
option(CUBESTAR_FUZZ "Build cubestar-fuzz, with Clang" OFF)
option(CUBESTAR_PYTHON "Build the Python package, as pip does" OFF)
option(CUBESTAR_QUICK_BUILD "Precompile headers, and optimise the tests less" OFF)
option(CUBESTAR_INSTALL "Add cubestar to what is installed" ${PROJECT_IS_TOP_LEVEL})

if(SKBUILD)
  include(python/CheckPackages.cmake)
endif()
include(cmake/Targets.cmake)
if(EMSCRIPTEN)
  include(web/core/Emscripten.cmake)
else()
  include(cmake/Dependencies.cmake)
endif()

# The library.

# The core makes no call to the operating system, and takes its tables as spans of bytes.
cubestar_library(cubestar_core
  FOLDERS common/cube common/notation common/pdb common/runtime common/simd
  LINK Threads::Threads fmt::fmt hwy::hwy)
cubestar_library(cubestar_generators FOLDERS pdb_gen LINK cubestar_core)
cubestar_library(cubestar_search
  FOLDERS solver/search solver/search/on_demand solver/search/question solver/search/reference
    solver/search/two_phase solver/search/whole_cube
  LINK cubestar_core PkgConfig::cubestar_xxhash)

if(EMSCRIPTEN)
  add_subdirectory(web/core)
  return()
endif()

cubestar_library(cubestar_store
  FOLDERS common/store common/system
  LINK cubestar_core PkgConfig::cubestar_zstd PkgConfig::cubestar_xxhash)
cubestar_library(cubestar_library
  FOLDERS solver/library LINK cubestar_search cubestar_generators cubestar_store)

# What other projects link to. It shows them the public headers and no others.
add_library(cubestar_solver INTERFACE)
add_library(cubestar::solver ALIAS cubestar_solver)
target_include_directories(cubestar_solver INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/common/include>
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/solver/include>)
target_compile_features(cubestar_solver INTERFACE cxx_std_20)
target_link_libraries(cubestar_solver INTERFACE $<LINK_ONLY:cubestar_library>)

# The programs.

if(CUBESTAR_BUILD_PROGRAMS)
  find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
  find_package(nlohmann_json 3 REQUIRED)

  cubestar_library(cubestar_command_line
    FOLDERS common/cli LINK cubestar_store Boost::program_options)
  target_compile_definitions(cubestar_command_line PRIVATE CUBESTAR_VERSION="${PROJECT_VERSION}")

  cubestar_library(cubestar_pdb_cli
    FOLDERS pdb_gen/cli LINK cubestar_library cubestar_command_line)
  add_executable(cubestar-pdb pdb_gen/cli/main.cpp)
  target_link_libraries(cubestar-pdb PRIVATE cubestar_pdb_cli)

  cubestar_library(cubestar_input
    FOLDERS solver/input LINK cubestar_store nlohmann_json::nlohmann_json)
  cubestar_library(cubestar_cli
    FOLDERS solver/cli solver/cli/batch solver/cli/commands solver/cli/formats
    LINK cubestar_library cubestar_input cubestar_command_line ${CMAKE_DL_LIBS})
  add_executable(cubestar solver/cli/main.cpp)
  target_link_libraries(cubestar PRIVATE cubestar_cli)

  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI 3 QUIET COMPONENTS CXX)
  if(MPI_FOUND)
    cubestar_library(cubestar_cluster FOLDERS solver/mpi LINK cubestar_cli MPI::MPI_CXX)
    target_compile_definitions(cubestar_cluster PRIVATE CUBESTAR_VERSION="${PROJECT_VERSION}")
    add_executable(cubestar-mpi solver/mpi/main.cpp)
    target_link_libraries(cubestar-mpi PRIVATE cubestar_cluster)
  else()
    message(STATUS "MPI was not found, so cubestar-mpi will not be built")
  endif()
endif()

if(CUBESTAR_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(CUBESTAR_PYTHON)
  add_subdirectory(python)
endif()
if(CUBESTAR_FUZZ)
  add_subdirectory(tests/fuzz)
  # Only so that clang-tidy, which runs on this configuration, knows its flags.
  add_subdirectory(web/core EXCLUDE_FROM_ALL)
endif()

if(CUBESTAR_INSTALL)
  include(cmake/Install.cmake)
  if(PROJECT_IS_TOP_LEVEL AND CUBESTAR_BUILD_PROGRAMS)
    include(cmake/Package.cmake)
  endif()
endif()
