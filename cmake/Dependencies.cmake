# What the library links to. The installed package reads this file too.

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(hwy 1.0 QUIET)
if(NOT hwy_FOUND)
  message(FATAL_ERROR "cubestar needs Highway 1.0 or later (libhwy-dev), and found none so new. "
    "Debian 12 and Ubuntu 24.04 have it, and Ubuntu 22.04 does not. Use a later release, or "
    "install Highway yourself and name its prefix in CMAKE_PREFIX_PATH.")
endif()
find_package(PkgConfig REQUIRED)
pkg_check_modules(cubestar_zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(cubestar_xxhash REQUIRED IMPORTED_TARGET libxxhash)
