#include "solver/library/frames.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "common/cube/symmetry.hpp"

namespace cubestar {
namespace {

constexpr std::size_t kMostMovesDrawn = 500;
constexpr int kGrey = kFaceCount;

/// Whether the move carries the piece that lies on these faces.
bool carries(Move move, std::span<const Face> place) {
  const bool isNear = std::ranges::count(place, move.face) != 0;
  const bool isFar = std::ranges::count(place, opposite(move.face)) != 0;
  if (isNear) return move.layers != Layers::Middle;
  return isFar ? move.layers == Layers::All : move.layers != Layers::Outer;
}

Frame afterMove(const Frame& before, Move move) {
  requireMove(move);
  Symmetry rotation;
  for (int i = 0; i < move.quarters; ++i) rotation = rotation * Symmetry::clockwiseAbout(move.face);
  Frame after = before;
  const auto carry = [&](const auto& place) {
    if (!carries(move, place)) return;
    auto destination = place;
    for (Face& face : destination) face = rotation(face);
    for (const Face face : place) {
      const int from = stickerAt(place, face);
      const int to = stickerAt(destination, rotation(face));
      after.symbols[to] = before.symbols[from];
      after.marked[to] = before.marked[from];
    }
  };
  for (const Face face : kFaces) carry(std::array{face});
  std::ranges::for_each(kEdgeFaces, carry);
  std::ranges::for_each(kCornerFaces, carry);
  return after;
}

}  // namespace

Frame frameOf(const Position& position) {
  if (!isSolvable(position.cube)) throw InputError("no moves can make this cube");
  const Stickers stickers = stickersOf(position.cube);
  Frame frame{};
  for (int i = 0; i < kStickerCount; ++i) {
    frame.symbols[i] = position.blanks[i] ? kBlankSymbol : letterOf(stickers[i]);
  }
  return frame;
}

Frame frameOf(const Goal& goal) {
  return goal.isPosition() ? frameOf(Position(goal.position())) : Frame{goal.mask()};
}

std::vector<Frame> framesOf(Frame first, const Moves& moves) {
  if (moves.size() > kMostMovesDrawn) {
    throw InputError(fmt::format("{} moves are more than the limit of {} for a drawing",
                                 moves.size(), kMostMovesDrawn));
  }
  std::vector<Frame> frames = {std::move(first)};
  int count = 0;
  for (Move move : moves) {
    const bool isFree = std::exchange(move.free, false);
    frames.push_back(afterMove(frames.back(), move));
    frames.back().caption =
        fmt::format("{}: {}", isFree ? "Free" : fmt::format("Move {}", ++count), toString({move}));
  }
  return frames;
}

bool looksSolved(const Frame& frame) {
  for (int i = 0; i < kStickerCount; ++i) {
    const char centre = frame.symbols[centreOf(kFaces[i / kStickersPerFace])];
    if (frame.symbols[i] != kBlankSymbol && frame.symbols[i] != centre) return false;
  }
  return true;
}

std::array<int, kStickerCount> coloursOf(const Frame& frame) {
  // A mask may be written in symbols of its own. Each then has the colour of its centre.
  std::string centres;
  for (const Face face : kFaces) centres += frame.symbols[centreOf(face)];
  const std::string usual = std::string("URFDLB") + kBlankSymbol;
  std::string known =
      centres.find_first_not_of(usual) == std::string::npos ? usual : centres + kBlankSymbol;
  std::array<int, kStickerCount> colours{};
  std::ranges::transform(frame.symbols, colours.begin(), [&](char symbol) {
    if (symbol == kBlankSymbol) return kGrey;
    if (known.find(symbol) == std::string::npos) known += symbol;
    const auto number = static_cast<int>(known.find(symbol));
    return number < kGrey ? number : kGrey + 1 + (number - kGrey - 1) % (kColourCount - kGrey - 1);
  });
  return colours;
}

}  // namespace cubestar
