# What `cmake --install` puts where, in the components "programs", "library" and "mpi".

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/cubestar)
foreach(part solver library generators search store core)
  set_target_properties(cubestar_${part} PROPERTIES EXPORT_NAME ${part})
  install(TARGETS cubestar_${part} EXPORT cubestarTargets COMPONENT library)
endforeach()
target_include_directories(cubestar_solver INTERFACE
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
install(DIRECTORY common/include/ solver/include/ TYPE INCLUDE COMPONENT library)
install(EXPORT cubestarTargets NAMESPACE cubestar:: DESTINATION ${package_folder} COMPONENT library)
write_basic_package_version_file(cubestarConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES cmake/cubestarConfig.cmake cmake/Dependencies.cmake
  ${PROJECT_BINARY_DIR}/cubestarConfigVersion.cmake DESTINATION ${package_folder} COMPONENT library)

# Installs what `program --generate kind` prints, as `name` in `folder` under share/.
function(cubestar_install_generated program component kind folder name)
  set(file ${PROJECT_BINARY_DIR}/${program}.${kind})
  add_custom_command(TARGET ${program} POST_BUILD
    COMMAND ${program} --generate ${kind} > ${file} BYPRODUCTS ${file} VERBATIM)
  install(FILES ${file}
    DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/${folder} RENAME ${name} COMPONENT ${component})
endfunction()

function(cubestar_install_program program component)
  install(TARGETS ${program} COMPONENT ${component})
  if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
    cubestar_install_generated(${program} ${component} man man/man1 ${program}.1)
    cubestar_install_generated(${program} ${component} bash bash-completion/completions ${program})
    cubestar_install_generated(${program} ${component} zsh zsh/site-functions _${program})
  endif()
endfunction()

if(CUBESTAR_BUILD_PROGRAMS)
  cubestar_install_program(cubestar programs)
  cubestar_install_program(cubestar-pdb programs)
  if(TARGET cubestar-mpi)
    cubestar_install_program(cubestar-mpi mpi)
  endif()
  install(FILES README.md CHANGELOG.md LICENSE TYPE DOC COMPONENT programs)
  install(DIRECTORY docs examples TYPE DOC COMPONENT programs)
endif()
