// Apart from question.cpp, which the page compiles without common/system.
#include "common/system/size.hpp"
#include "cubestar/question.hpp"

namespace cubestar {

std::uint64_t readMemorySize(std::string_view text) {
  const std::uint64_t bytes = parseSize(text);
  if (bytes == 0) throw InputError("give a size such as 128M or 4G");
  return bytes;
}

}  // namespace cubestar
