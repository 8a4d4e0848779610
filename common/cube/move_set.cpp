#include "common/cube/move.hpp"

namespace cubestar {
namespace {

Move inOtherSpelling(Move move) {
  if (move.layers == Layers::Wide) return {move.face, move.quarters, Layers::WideWithW};
  if (move.layers == Layers::WideWithW) return {move.face, move.quarters, Layers::Wide};
  return move;
}

}  // namespace

MoveSet::MoveSet(const Moves& named) {
  for (const Move name : named) {
    requireMove(name);
    for (std::uint8_t quarters = 1; quarters <= 3; ++quarters) {
      const Move move = withUsualFace({name.face, quarters, name.layers});
      if ((name.quarters != 2 || quarters == 2) && !contains(move)) members_.set(codeOf(move));
    }
  }
}

bool MoveSet::contains(Move move) const {
  return members_[codeOf(withUsualFace(move))] || members_[codeOf(inOtherSpelling(move))];
}

Moves MoveSet::members() const {
  Moves moves;
  for (int code = 0; code < static_cast<int>(members_.size()); ++code) {
    if (members_[code]) moves.push_back(moveWithCode(code));
  }
  return moves;
}

std::string toString(const MoveSet& moves) {
  Moves names = moves.members();
  std::erase_if(names, [&](Move move) {
    return move.quarters != 1 && moves.contains({move.face, 1, move.layers});
  });
  return toString(names);
}

}  // namespace cubestar
