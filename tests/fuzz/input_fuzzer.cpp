// Feeds any bytes to the parsers and the reader of files. docs/input.md says how to run it.
#include <array>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "common/cube/cube.hpp"
#include "common/notation/characters.hpp"
#include "solver/input/reader.hpp"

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
    require(!message.empty() && message.size() < 700);
    for (std::size_t at = 0; at < message.size(); at += characterAt(message, at).bytes) {
      const char32_t code = characterAt(message, at).code;
      require(code >= ' ' && code != kNotUtf8);
    }
  }
}

void readAsText(std::string_view text, const Notation& notation) {
  attempt([&] {
    const Position position = readPosition(text, notation);
    require(isSolvable(position.cube));
    require(toFacelets(readPosition(toFacelets(position))) == toFacelets(position));
  });
  attempt([&] {
    const Moves moves = readMoves(text);
    require(moves.size() > 1000 || readMoves(toString(moves)) == moves);
  });
  attempt([&] {
    const std::string written = toString(readGoal(text, notation));
    require(toString(readGoal(written)) == written);
  });
  attempt([&] { require(readMoveSet(toString(readMoveSet(text))) == readMoveSet(text)); });
  attempt([&] { readSolution(text, true, true); });
  for (const Correction& correction : diagnose(text, notation).value_or(Diagnosis()).corrections) {
    require(isSolvable(correction.cube));
  }
}

void readAsFile(std::string_view text, const InputOptions& options) {
  for (const Entry& entry : readEntries(text, options)) {
    require(entry.line > 0 && entry.line <= text.size());
    attempt([&] { require(isSolvable(positionOf(entry, options).cube)); });
    attempt([&] { solutionOf(entry, options); });
  }
}

}  // namespace
}  // namespace cubestar

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return 0;
  // The first byte chooses the options; a `0` is the defaults.
  const int choice = data[0] ^ '0';
  const cubestar::InputOptions options = {
      .purpose = static_cast<cubestar::Purpose>(choice / 4 % 2),
      .notation = {static_cast<cubestar::InputFormat>(choice % 4),
                   cubestar::FaceletOrder(choice / 8 % 2 == 0 ? "URFDLB" : "rows")},
      .column = std::array{"", "", "2", "a"}[choice / 16 % 4],
      .keep = std::vector<std::string>(choice / 64 % 2, "id"),
      .niss = choice >= 128};
  const std::string_view text(reinterpret_cast<const char*>(data) + 1, size - 1);
  cubestar::readAsText(text, options.notation);
  cubestar::readAsFile(text, options);
  return 0;
}
