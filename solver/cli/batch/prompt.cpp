#include "solver/cli/batch/prompt.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "common/notation/characters.hpp"
#include "common/notation/facelets.hpp"
#include "common/notation/forms.hpp"
#include "common/notation/move_parser.hpp"

namespace cubestar::cli {
namespace {

constexpr std::string_view kHelp =
    "Type a scramble such as R U R' F2, or paste 54 facelets or a net, and press Enter.\n"
    "  faces   type a real cube, one face at a time\n"
    "  help    show this\n"
    "  quit    leave; so does Ctrl-D\n"
    "The arrow keys move in the line, and bring back earlier ones.\n";

constexpr std::string_view kHelpToVerify =
    "Type a cube, a tab and its solution, and press Enter. Leave with quit or Ctrl-D.\n";

constexpr std::string_view kHowToType =
    "Hold the cube with any face on top and any in front: that is the start.\n"
    "Type each face's nine colours row by row, as in wwr gwb yyo. An empty line gives up.\n";

constexpr std::array<std::string_view, kFaceCount> kHowToHold = {
    "Top: tip the cube towards you, so that the front face points down.",
    "Right: go back to the start, then turn the right face to you. The top stays up.",
    "Front: go back to the start.",
    "Bottom: tip the cube away from you, so that the front face points up.",
    "Left: go back to the start, then turn the left face to you. The top stays up.",
    "Back: keep turning the same way until the back faces you. The top stays up."};

}  // namespace

std::string Prompt::nextLine() {
  if (!std::exchange(greeted_, true)) fmt::print(stderr, "Type a cube, or help.\n");
  std::optional<std::string> line = editor_.readLine("cube> ");
  const std::string command = lowerCase(trimmed(line.value_or("quit")));
  if (command == "quit" || command == "exit" || command == "q") return "";
  if (!command.empty()) editor_.remember(*line);

  const bool solving = options_.purpose == Purpose::Cubes;
  if (command == "help" || command == "?") {
    fmt::print(stderr, "{}", solving ? kHelp : kHelpToVerify);
    line = "";
  } else if (solving && (command == "faces" || isOneFace(*line))) {
    line = askForFaces(command == "faces" ? "" : *line);
  }
  return *line + '\n';
}

bool Prompt::isOneFace(std::string_view line) const {
  if (options_.notation.format == InputFormat::Moves || !hasSymbols(line, kStickersPerFace))
    return false;
  // Nine colours, or nine face letters in one word or in rows, are no scramble.
  const std::vector<std::string_view> words = wordsOf(line);
  const auto isMove = [](std::string_view word) {
    return word.size() == 1 && isMoveLetter(word[0]);
  };
  const bool even = std::ranges::all_of(
      words, [&](auto word) { return countCharacters(word) * words.size() == kStickersPerFace; });
  return even && !std::ranges::all_of(words, isMove) && !isBlankOrComment(line);
}

std::string Prompt::askForFaces(std::string first) {
  fmt::print(
      stderr, "{}",
      first.empty() ? kHowToType : "That is read as the top face. An empty line gives up.\n");
  std::vector<std::string> stickers;
  for (std::string line = std::move(first); stickers.size() < kStickerCount; line.clear()) {
    const std::size_t face = stickers.size() / kStickersPerFace;
    if (line.empty()) {
      fmt::print(stderr, "{}\n", kHowToHold[face]);
      line = editor_.readLine(fmt::format("{}> ", letterOf(kFaces[face]))).value_or("");
    }
    if (trimmed(line).empty() || lowerCase(trimmed(line)) == "quit") return "";
    const std::vector<std::string_view> symbols = symbolsOf(line, kStickersPerFace);
    if (symbols.size() == kStickersPerFace) {
      stickers.insert(stickers.end(), symbols.begin(), symbols.end());
    } else {
      fmt::print(stderr, "A face has 9 stickers, but that was {}.\n", symbols.size());
    }
  }
  std::string cube;
  for (int i = 0; i < kStickerCount; ++i) {
    cube += (i > 0 && i % kStickersPerFace == 0 ? " " : "") + stickers[options_.notation.order[i]];
  }
  editor_.remember(cube);  // A wrong sticker can then be mended without typing the rest again.
  return cube;
}

}  // namespace cubestar::cli
