#include "solver/search/question/free_moves.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace cubestar {

std::vector<FreeSequence> productsOf(const MoveSet& moves) {
  constexpr std::size_t kMostProducts = 1000;
  Moves letters = moves.members();
  // With `z` too, no way to hold the cube takes more than two rotations.
  if (moves.contains({Face::R, 1, Layers::All}) && moves.contains({Face::U, 1, Layers::All})) {
    for (const Move z : MoveSet({{Face::F, 1, Layers::All}}).members()) letters.push_back(z);
  }
  std::vector<FreeSequence> products(1);
  for (std::size_t i = 0; i < products.size(); ++i) {
    for (Move letter : letters) {
      const Cube cube = products[i].cube * cubeOf(products[i].held.effectOf(letter));
      const Orientation held = products[i].held.after(letter);
      const auto isSame = [&](const FreeSequence& each) { return each.equals(cube, held); };
      if (std::ranges::any_of(products, isSame)) continue;
      if (products.size() == kMostProducts) {
        throw InputError(fmt::format(
            R"(the free moves "{}" have over {} products; keep to a few, as in "U y" or "x y")",
            toString(moves), kMostProducts));
      }
      letter.free = true;
      products.push_back({products[i].moves, cube, held, held.rotation()});
      products.back().moves.push_back(letter);
    }
  }
  return products;
}

}  // namespace cubestar
