# The tools that build the page, and the libraries whose headers the core needs.
channels:
  - conda-forge
dependencies:
  - emscripten=4.0.9
  - cmake
  - ninja
  - nodejs>=24
  - fmt=12
  - libhwy=1.4
  - nlohmann_json=3
  - xxhash=0.8
