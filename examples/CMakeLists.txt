# A project of its own. It uses the installed cubestar, or builds the one at CUBESTAR_SOURCE.
cmake_minimum_required(VERSION 3.22)
project(cubestar_example LANGUAGES CXX)

if(CUBESTAR_SOURCE)
  include(FetchContent)
  FetchContent_Declare(cubestar SOURCE_DIR ${CUBESTAR_SOURCE}) # Or GIT_REPOSITORY and GIT_TAG.
  FetchContent_MakeAvailable(cubestar)
else()
  find_package(cubestar 0.1 REQUIRED)
endif()

add_executable(solve solve.cpp)
target_link_libraries(solve PRIVATE cubestar::solver)
