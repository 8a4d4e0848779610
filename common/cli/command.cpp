#include "common/cli/command.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace cubestar::cli {

std::string Option::label() const {
  std::string text = letter == 0 ? "--" + name : fmt::format("-{}, --{}", letter, name);
  if (!choices.empty()) return fmt::format("{} {}", text, fmt::join(choices, "|"));
  if (!value.empty()) text += ' ' + value;
  return text;
}

std::vector<Option> Program::allOptions() const {
  std::vector<Option> all;
  for (const Command& command : commands) {
    for (const Option& option : command.options) {
      if (std::ranges::count(all, option.name, &Option::name) == 0) all.push_back(option);
    }
  }
  return all;
}

std::vector<std::string> Program::usageOf(const Command& command) const {
  const std::string word = command.name == defaultCommand ? '[' + command.name + ']' : command.name;
  std::vector<std::string> forms = command.usage;
  if (forms.empty()) forms.emplace_back("[OPTIONS]");
  for (std::string& form : forms) form = fmt::format("{} {} {}", name, word, form);
  return forms;
}

}  // namespace cubestar::cli
