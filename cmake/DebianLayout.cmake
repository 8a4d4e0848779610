# Run by cpack on the files that it is about to pack: Debian keeps a few of them in its own way.

set(share ${CPACK_TEMPORARY_DIRECTORY}/programs/usr/share)
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
file(RENAME ${share}/doc/cubestar/LICENSE ${share}/doc/cubestar/copyright)
file(GLOB pages ${share}/man/man1/*.1)
execute_process(COMMAND gzip -9n ${pages} COMMAND_ERROR_IS_FATAL ANY)
