# pip cannot install the system's libraries, so this names all that are missing at once.

file(STRINGS ${PROJECT_SOURCE_DIR}/scripts/packages.txt rows REGEX "^build .*<")
list(FILTER rows EXCLUDE REGEX doctest)
set(missing "")
foreach(row IN LISTS rows)
  string(REGEX MATCH "^build +([^ ]+) +<(.+)>" row "${row}")
  find_path(folder_of_${CMAKE_MATCH_1} ${CMAKE_MATCH_2} NO_CACHE)
  if(NOT folder_of_${CMAKE_MATCH_1})
    list(APPEND missing ${CMAKE_MATCH_1})
  endif()
endforeach()

find_package(PkgConfig QUIET)
if(NOT PKG_CONFIG_FOUND)
  list(APPEND missing pkg-config)
endif()
find_package(Python QUIET COMPONENTS Interpreter Development.Module)
if(NOT Python_Development.Module_FOUND)
  list(APPEND missing python3-dev)
endif()

if(missing)
  list(JOIN missing " " missing)
  message(FATAL_ERROR "cubestar cannot be built, because these system packages are missing:\n"
    "  ${missing}\n"
    "On Debian or Ubuntu, run this as root, and then pip again:\n"
    "  apt-get install ${missing}\n")
endif()
