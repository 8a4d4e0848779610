# `cpack` makes Debian packages: cubestar, libcubestar-dev for those who link to it and, where MPI
# was found, cubestar-mpi.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The cubestar authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/DebianLayout.cmake)

set(CPACK_DEBIAN_PROGRAMS_PACKAGE_NAME cubestar)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_DEPENDS libedit2)  # The prompt loads it when it is needed.
set(CPACK_DEBIAN_PROGRAMS_DESCRIPTION
  "The solver, cubestar, and the generator of its databases, cubestar-pdb.")

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libcubestar-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS
  "cubestar (= ${PROJECT_VERSION}), libfmt-dev, libhwy-dev, libxxhash-dev, libzstd-dev, pkg-config")
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION
  "The headers, static libraries and CMake package of cubestar::solver.")

set(CPACK_DEBIAN_MPI_PACKAGE_NAME cubestar-mpi)
set(CPACK_DEBIAN_MPI_PACKAGE_SECTION math)
set(CPACK_DEBIAN_MPI_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_MPI_PACKAGE_DEPENDS "cubestar (= ${PROJECT_VERSION})")
if(MPI_FOUND)
  # A program runs only under the mpirun of the MPI that it was built with.
  include(CheckCXXSymbolExists)
  set(CMAKE_REQUIRED_LIBRARIES MPI::MPI_CXX)
  set(CMAKE_REQUIRED_QUIET ON)
  check_cxx_symbol_exists(OPEN_MPI mpi.h CUBESTAR_HAS_OPEN_MPI)
  check_cxx_symbol_exists(MPICH_VERSION mpi.h CUBESTAR_HAS_MPICH)
  if(CUBESTAR_HAS_OPEN_MPI)
    string(APPEND CPACK_DEBIAN_MPI_PACKAGE_DEPENDS ", openmpi-bin")
  elseif(CUBESTAR_HAS_MPICH)
    string(APPEND CPACK_DEBIAN_MPI_PACKAGE_DEPENDS ", mpich")
  endif()
endif()
set(CPACK_DEBIAN_MPI_DESCRIPTION "cubestar-mpi, which runs the solver on a cluster.")

include(CPack)
