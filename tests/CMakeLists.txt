find_package(doctest 2.4 REQUIRED)

set(CUBESTAR_TEST_FILES "*_test.cpp" CACHE STRING "The test files to build: paths or patterns")
file(GLOB_RECURSE tests CONFIGURE_DEPENDS ${CUBESTAR_TEST_FILES})
if(NOT TARGET cubestar-mpi)
  list(FILTER tests EXCLUDE REGEX "/tests/solver/mpi/")
endif()
file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_executable(cubestar-tests main.cpp ${tests} ${support})
target_link_libraries(cubestar-tests PRIVATE cubestar_cli cubestar_pdb_cli doctest::doctest)

# cubestar has a toString of its own, whose result doctest must convert in turn.
target_compile_definitions(cubestar-tests PRIVATE DOCTEST_CONFIG_DOUBLE_STRINGIFY)

# The end-to-end tests run the real programs, some on files that lie beside the tests.
target_compile_definitions(cubestar-tests PRIVATE
  CUBESTAR_TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}"
  CUBESTAR_DOCS="${PROJECT_SOURCE_DIR}/docs"
  CUBESTAR_PROGRAM="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/cubestar"
  CUBESTAR_PDB_PROGRAM="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/cubestar-pdb")
add_dependencies(cubestar-tests cubestar cubestar-pdb)
if(TARGET cubestar-mpi)
  target_link_libraries(cubestar-tests PRIVATE cubestar_cluster)
  add_dependencies(cubestar-tests cubestar-mpi)
endif()

if(CUBESTAR_QUICK_BUILD)
  target_compile_options(cubestar-tests PRIVATE -O1)
  cubestar_precompile(cubestar-tests <doctest/doctest.h> <nlohmann/json.hpp>)
  # It has doctest's header define the implementation too.
  set_property(SOURCE main.cpp PROPERTY SKIP_PRECOMPILE_HEADERS ON)
endif()

add_test(NAME cubestar-tests COMMAND cubestar-tests)
