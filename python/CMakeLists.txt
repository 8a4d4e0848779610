# The extension module, and what goes with it into the package. pyproject.toml sets the options.

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

# nanobind's own sources do not keep to this project's warnings.
get_directory_property(options COMPILE_OPTIONS)
set_directory_properties(PROPERTIES COMPILE_OPTIONS "")
file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
nanobind_add_module(cubestar_python NB_SUPPRESS_WARNINGS ${sources})
set_target_properties(cubestar_python PROPERTIES OUTPUT_NAME _core)
target_compile_options(cubestar_python PRIVATE ${options})
target_compile_definitions(cubestar_python PRIVATE CUBESTAR_VERSION="${PROJECT_VERSION}")
target_include_directories(cubestar_python PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(cubestar_python PRIVATE cubestar::solver)
# The library's symbols stay private, so that they cannot clash with another module's.
target_link_options(cubestar_python PRIVATE LINKER:--exclude-libs,ALL)

if(SKBUILD)
  install(TARGETS cubestar_python DESTINATION cubestar)
  install(TARGETS cubestar cubestar-pdb DESTINATION cubestar/bin)
endif()
