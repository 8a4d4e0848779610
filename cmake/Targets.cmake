# How the project's code is compiled. There is no -march: the kernel picks its instruction set at
# run time, so that one binary serves every processor.

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ${PROJECT_IS_TOP_LEVEL})
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)

# A parent project that names no build type still gets a fast solver.
add_compile_options("$<$<CONFIG:>:-O3;-DNDEBUG>")

# With CUBESTAR_QUICK_BUILD, parses the common system headers, and any others given, only once for
# the target. That pays for all but the smallest.
function(cubestar_precompile name)
  get_target_property(sources ${name} SOURCES)
  list(LENGTH sources count)
  if(CUBESTAR_QUICK_BUILD AND count GREATER 7)
    target_precompile_headers(${name} PRIVATE <algorithm> <chrono> <condition_variable> <filesystem>
      <functional> <map> <random> <span> <thread> <fmt/format.h> ${ARGN})
  endif()
endfunction()

# A static library of the source files in FOLDERS, but for main.cpp. A shared library may link it.
function(cubestar_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LINK")
  list(TRANSFORM arg_FOLDERS APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${name} STATIC ${sources})
  set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(${name} PRIVATE -fno-semantic-interposition)
  target_include_directories(${name} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/common/include>
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/solver/include>)
  target_link_libraries(${name} PUBLIC ${arg_LINK})
  cubestar_precompile(${name})
endfunction()
