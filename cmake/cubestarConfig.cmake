# Read by find_package(cubestar), which gives the target cubestar::solver.
include(${CMAKE_CURRENT_LIST_DIR}/Dependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/cubestarTargets.cmake)
