# The WebAssembly module, cubestar.wasm, and its loader, cubestar.js.

cubestar_library(cubestar_web
  FOLDERS . ../../solver/input
  LINK cubestar_search cubestar_generators nlohmann_json::nlohmann_json)

if(EMSCRIPTEN)
  # Of the library's files, this only reads and writes text.
  target_sources(cubestar_web PRIVATE ../../solver/library/question.cpp)
  set_target_properties(cubestar_core cubestar_generators cubestar_search cubestar_web
    PROPERTIES POSITION_INDEPENDENT_CODE OFF)
  # Reading text is quick enough either way, and this keeps the download small.
  target_compile_options(cubestar_web PRIVATE -Os)

  add_executable(cubestar main.cpp)
  set_target_properties(cubestar PROPERTIES
    LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/imports.js)
  target_link_libraries(cubestar PRIVATE cubestar_web)
  target_link_options(cubestar PRIVATE
    # Above -O1 the link runs wasm-opt, which is too old in conda-forge's Emscripten.
    -O1 -Wl,--strip-all -Wno-version-check
    -pthread -fwasm-exceptions --no-entry --js-library=${CMAKE_CURRENT_SOURCE_DIR}/imports.js
    -sAUTO_JS_LIBRARIES=0 -sAUTO_NATIVE_LIBRARIES=0 -sEXPORT_ES6 -sMODULARIZE
    -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sEXPORTED_FUNCTIONS=_cubestar_call,_malloc,_free
    -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8,UTF8ToString
    # web/src/worker/core.ts supplies the memory, and must ask for the same sizes.
    -sINITIAL_MEMORY=32MB -sMAXIMUM_MEMORY=2GB -sALLOW_MEMORY_GROWTH -Wno-pthreads-mem-growth
    -sSTACK_SIZE=2MB
    # A worker cannot start others while it is busy, so they are all started beforehand.
    -sPTHREAD_POOL_SIZE=Module.helpers -sPTHREAD_POOL_SIZE_STRICT=2)
endif()
