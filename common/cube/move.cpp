#include "common/cube/move.hpp"

#include <algorithm>

namespace cubestar {
namespace {

void appendMove(Move move, std::string& text) {
  move = withUsualFace(move);
  constexpr std::array<std::string_view, kLayersCount> kLetters = {"URFDLB", "--SEM-", "urfdlb",
                                                                   "URFDLB", "yxz---"};
  text += kLetters[static_cast<int>(move.layers)][indexOf(move.face)];
  if (move.layers == Layers::WideWithW) text += 'w';
  if (move.quarters != 1) text += move.quarters == 2 ? '2' : '\'';
}

}  // namespace

void requireMove(Move move) {
  if (indexOf(move.face) >= kFaceCount || move.quarters < 1 || move.quarters > 3 ||
      move.layers > Layers::All) {
    throw InputError("a move is one of six faces, turned by 1, 2 or 3 quarters");
  }
}

std::string toString(const Moves& moves) {
  std::string text;
  text.reserve(3 * moves.size());
  bool inParentheses = false;
  for (const Move move : moves) {
    requireMove(move);
    if (inParentheses && !move.free) text += ')';
    if (!text.empty()) text += ' ';
    if (!inParentheses && move.free) text += '(';
    inParentheses = move.free;
    appendMove(move, text);
  }
  if (inParentheses) text += ')';
  return text;
}

Moves inverse(const Moves& moves) {
  Moves result(moves.rbegin(), moves.rend());
  for (Move& move : result) move = inverse(move);
  return result;
}

int lengthOf(const Moves& moves, Metric metric) {
  const auto isPaidFace = [](Move move) { return move.layers == Layers::Outer && !move.free; };
  int length = 0;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    int cost = costOf(moves[i], metric);
    if (metric.kind() == Metric::Kind::Axial && i + 1 < moves.size() && isPaidFace(moves[i]) &&
        isPaidFace(moves[i + 1]) && moves[i + 1].face == opposite(moves[i].face)) {
      cost = std::max(cost, costOf(moves[++i], metric));
    }
    length += cost;
  }
  return length;
}

}  // namespace cubestar
