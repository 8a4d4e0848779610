#include "cubestar/question.hpp"

#include <algorithm>

namespace cubestar {

void readQuestionPart(std::string_view name, std::string_view text, const Notation& notation,
                      SearchOptions& search) {
  if (name == "goal") {
    search.goal = readGoal(text, notation);
  } else if (name == "moves") {
    search.moves = readMoveSet(text);
    if (search.moves.empty()) throw InputError("name at least one move, as in \"R U F2\"");
    for (const Move move : search.moves.members()) {
      if (move.layers == Layers::All) {
        throw InputError("a rotation is no move; --before allows it, free");
      }
    }
  } else {
    (name == "before" ? search.before : search.after) = readMoveSet(text);
  }
}

bool needsDatabases(const Position& cube, const SearchOptions& search) {
  return cube.blanks.none() && search.goal.isPosition() && search.moves.empty() &&
         search.before.empty() && search.after.empty() && !search.within && !search.accept;
}

std::string solutionText(const Moves& solution, const SearchOptions& search) {
  if (search.before.empty() || !std::ranges::all_of(solution, &Move::free)) {
    return toString(solution);
  }
  const auto last = std::ranges::find_if_not(solution, [&](Move move) {
    return move.layers == Layers::All || search.before.contains(move);
  });
  if (last == solution.end()) return toString(solution);
  const std::string first = toString(Moves(solution.begin(), last));
  return (first.empty() ? "()" : first) + ' ' + toString(Moves(last, solution.end()));
}

std::string_view statusName(Status status) {
  switch (status) {
    case Status::Optimal:
      return "optimal";
    case Status::Solved:
      return "solved";
    case Status::NoSolution:
      return "no_solution";
    case Status::NotOptimal:
      return "not_optimal";
    case Status::NotASolution:
      return "not_a_solution";
    default:
      return "timeout";
  }
}

bool hasSolution(const Result& result) {
  return result.status == Status::Optimal || result.status == Status::Solved ||
         result.status == Status::NotOptimal || !result.solution.empty();
}

}  // namespace cubestar
