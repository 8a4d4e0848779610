# In place of cmake/Dependencies.cmake when the core is compiled to WebAssembly. Of each library
# only the headers are used. scripts/web gathers them in the folder CUBESTAR_HEADERS.

include_directories(SYSTEM ${CUBESTAR_HEADERS})
add_compile_definitions(FMT_HEADER_ONLY)
# This libc++ counts stop tokens as experimental.
add_compile_options(-pthread -msimd128 -fwasm-exceptions -fexperimental-library
  -Wno-unused-command-line-argument)

foreach(library Threads::Threads fmt::fmt hwy::hwy nlohmann_json::nlohmann_json)
  add_library(${library} INTERFACE IMPORTED)
endforeach()

# xxHash's vector code for WebAssembly does not compile as C++.
file(CONFIGURE OUTPUT xxhash.cpp CONTENT "#include <xxhash.h>")
add_library(xxhash STATIC ${PROJECT_BINARY_DIR}/xxhash.cpp)
target_compile_definitions(xxhash PRIVATE XXH_STATIC_LINKING_ONLY XXH_IMPLEMENTATION)
target_compile_options(xxhash PRIVATE -mno-simd128)
add_library(PkgConfig::cubestar_xxhash ALIAS xxhash)
