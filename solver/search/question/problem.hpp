// One cube under some rules: where its search starts, and what counts as a solution.
#pragma once

#include <memory>

#include "solver/search/question/rules.hpp"

namespace cubestar {

/// The cube after one of the free sequences.
struct Start {
  Cube position;
  std::uint32_t before;  ///< Which of `Rules::before`.
};

/// A solution as the engines find it.
struct Path {
  std::uint32_t before = 0;
  Steps steps;
};

class Problem {
 public:
  /// `rules` are those of `question`.
  Problem(const Question& question, std::shared_ptr<const Rules> rules);

  [[nodiscard]] const Question& question() const { return question_; }
  [[nodiscard]] const Rules& rules() const { return *rules_; }
  /// Those from which the moves can reach the goal. With none, there is no solution.
  [[nodiscard]] const std::vector<Start>& starts() const { return starts_; }
  /// If the solutions are just those that solve one position, that position.
  [[nodiscard]] std::optional<Cube> plainPosition() const;

  /// The least length from `length` on that the costs and the parity allow; else past the limit.
  [[nodiscard]] int possibleLengthFrom(int length) const;
  /// Whether it is plain that no solution is worth listing at this length or any greater.
  [[nodiscard]] bool isExhaustedAt(int length) const;

  /// The path as it is printed, with its free moves. It is replayed: throws Error if it is wrong.
  [[nodiscard]] Moves spell(const Path& path) const;
  /// Whether the path only goes on after it has reached the goal, or pays for a free move.
  [[nodiscard]] bool isRedundant(const Path& path) const;
  /// Whether moves, as anyone may write them, are allowed and reach the goal. Throws InputError if
  /// one of them is no move.
  [[nodiscard]] bool isSolvedBy(const Moves& solution) const;

 private:
  [[nodiscard]] Cube positionAfter(const FreeSequence& before) const;
  [[nodiscard]] bool isSolvedFrom(const FreeSequence& before, Moves rest) const;
  [[nodiscard]] bool allows(const Moves& paid) const;

  Question question_;
  std::shared_ptr<const Rules> rules_;
  std::vector<Start> starts_;
  unsigned parities_ = 0;  // As `Rules::paritiesAt`: those that a solution may have.
};

}  // namespace cubestar
