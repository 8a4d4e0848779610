# What the library links to. The installed package reads this file too.

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(hwy 1.0 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(cubestar_zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(cubestar_xxhash REQUIRED IMPORTED_TARGET libxxhash)
