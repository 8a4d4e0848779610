// What follows from a question whatever its cube is. A batch works it out once.
#pragma once

#include <vector>

#include "solver/search/question/free_moves.hpp"
#include "solver/search/question/question.hpp"
#include "solver/search/question/reach.hpp"

namespace cubestar {

class Rules {
 public:
  /// The question with its cube solved, but for where the blanks are. Questions that are then equal
  /// have the same rules. Throws InputError for a cube or a goal that no moves can make.
  static Question withoutCube(Question question);

  /// Takes what `withoutCube` gives. Throws InputError if the question cannot be asked.
  explicit Rules(const Question& asked);

  /// With no other goal, a cube with blanks is its own.
  [[nodiscard]] bool blanksAreTheGoal() const {
    return question.position.blanks.any() && question.goal == Goal();
  }

  /// Whether a motion of the cube takes solutions to solutions, if it keeps the cube.
  [[nodiscard]] bool areKeptBy(const Symmetry& motion) const;
  [[nodiscard]] bool movesAreKeptBy(const Symmetry& motion) const;

  /// Bit 0 is set if steps of this total cost can leave the parity of the corners as it is, and
  /// bit 1 if they can change it.
  [[nodiscard]] unsigned paritiesAt(int length) const { return parities_[length]; }

  const Question question;
  const StepTable steps;
  const Reach reach;
  const std::vector<FreeSequence> before;
  const std::vector<FreeSequence> after;
  const Target goal;
  const Target target;  ///< Where the paid moves may end: the goal, or a free move before it.

  /// The numbers of those in `before` that are worth trying. A rotation that keeps the rules gives
  /// only the same solutions in other letters.
  std::vector<std::uint32_t> distinctBefore;
  /// The letters that need not be paid for as a first move.
  MoveSet freeAtStart;
  /// By how much sequences multiply for each unit of length.
  double growth = 1;

 private:
  void chooseDistinctBefore();
  void requireGoalIsShown() const;

  std::vector<std::uint8_t> parities_;
};

}  // namespace cubestar
