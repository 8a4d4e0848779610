#include "solver/cli/question.hpp"

#include "common/cli/shared_options.hpp"
#include "solver/cli/options.hpp"

namespace cubestar::cli {

std::vector<Option> questionOptions() {
  Option goal = goalOption();
  goal.help = "a position, mask or name: 'cubestar show --help'";
  return {goal,
          {"moves", "MOVES", R"(turn only these layers, as in "R r U M" or "R U2")"},
          {"before", "MOVES", "these turns or rotations may come first, free"},
          {"after", "MOVES", "these turns may come last, free"}};
}

Question readQuestion(const Arguments& arguments, const Notation& notation, SearchOptions& search) {
  Question question = {readMetric(arguments)};
  for (std::size_t i = 0; i < kQuestionParts.size(); ++i) {
    const auto read = [&](const std::string& text) {
      readQuestionPart(kQuestionParts[i], text, notation, search);
      return text;
    };
    question.parts[i] = arguments.read(kQuestionParts[i], read).value_or("");
  }
  return question;
}

}  // namespace cubestar::cli
