# The fuzzer compiles its own instrumented copy of the little that it needs.
if(NOT CMAKE_CXX_COMPILER_ID MATCHES Clang)
  message(FATAL_ERROR "CUBESTAR_FUZZ needs Clang: add -DCMAKE_CXX_COMPILER=clang++")
endif()
find_package(nlohmann_json 3 REQUIRED)

set(root ${PROJECT_SOURCE_DIR})
file(GLOB sources CONFIGURE_DEPENDS ${root}/common/cube/*.cpp
  ${root}/common/notation/*.cpp ${root}/solver/input/*.cpp)
add_executable(cubestar-fuzz input_fuzzer.cpp ${sources})
target_include_directories(cubestar-fuzz PRIVATE ${root} ${root}/common/include)
target_link_libraries(cubestar-fuzz PRIVATE fmt::fmt nlohmann_json::nlohmann_json)

set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(cubestar-fuzz PRIVATE -O1 -g1 -D_GLIBCXX_ASSERTIONS ${sanitizers})
target_link_options(cubestar-fuzz PRIVATE ${sanitizers})
