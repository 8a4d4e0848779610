# Run by cpack on the files that it is about to pack: Debian keeps a few of them in its own way.

set(docs ${CPACK_TEMPORARY_DIRECTORY}/programs/usr/share/doc/cubestar)
file(RENAME ${docs}/LICENSE ${docs}/copyright)
file(GLOB shares ${CPACK_TEMPORARY_DIRECTORY}/*/usr/share)
foreach(share ${shares})
  file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
  file(GLOB pages ${share}/man/man1/*.1)
  execute_process(COMMAND gzip -9n ${pages} COMMAND_ERROR_IS_FATAL ANY)
endforeach()
