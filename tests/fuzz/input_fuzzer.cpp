// Feeds any bytes to the parsers and the reader of files. docs/input.md says how to run it.
#include <sys/mman.h>
#include <unistd.h>

#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "common/cube/cube.hpp"
#include "common/notation/characters.hpp"
#include "common/notation/notation.hpp"
#include "solver/input/cube_reader.hpp"

namespace cubestar {
namespace {

void require(bool condition) {
  if (!condition) std::abort();
}

/// A refusal is an InputError, in one short line of UTF-8.
template <class Reading>
void attempt(const Reading& reading) {
  try {
    reading();
  } catch (const InputError& error) {
    const std::string_view message = error.what();
    require(!message.empty() && message.size() < 500);
    for (std::size_t at = 0; at < message.size(); at += characterAt(message, at).bytes) {
      const char32_t code = characterAt(message, at).code;
      require(code >= ' ' && code != kNotUtf8);
    }
  }
}

void readAsText(std::string_view text, InputFormat format) {
  attempt([&] {
    const Cube cube = readCube(text, format);
    require(isSolvable(cube));
    require(toReid(readCube(toFacelets(cube))) == toReid(cube));
  });
  attempt([&] {
    const Moves moves = readMoves(text);
    require(moves.size() > 1000 || readMoves(toString(moves)) == moves);
  });
}

void readAsFile(std::string_view text, InputFormat format, Purpose purpose) {
  const int file = memfd_create("input", 0);
  require(pwrite(file, text.data(), text.size(), 0) == std::ssize(text));
  CubeReader reader(file, format, purpose);
  std::uint64_t line = 0;
  while (const std::optional<Entry> entry = reader.next()) {
    require(entry->line > line);
    line = entry->line;
    attempt([&] { require(isSolvable(cubeOf(*entry, format))); });
    attempt([&] { solutionOf(*entry); });
  }
  close(file);
}

}  // namespace
}  // namespace cubestar

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return 0;
  // The first byte chooses the options; a `0` is the defaults.
  const auto format = static_cast<cubestar::InputFormat>(data[0] % 4);
  const auto purpose = static_cast<cubestar::Purpose>(data[0] / 4 % 2);
  const std::string_view text(reinterpret_cast<const char*>(data) + 1, size - 1);
  cubestar::readAsText(text, format);
  cubestar::readAsFile(text, format, purpose);
  return 0;
}
