#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <sstream>
#include <utility>

#include "common/cli/documents.hpp"

namespace cubestar::cli {
namespace {

constexpr std::size_t kWidth = 79;
constexpr int kHeight = 24;
constexpr std::size_t kWidestLabel = 22;

using Rows = std::vector<std::pair<std::string, std::string>>;

/// `start` and then the words of `text`, in lines that go on at `indent`.
std::string wrap(std::string start, const std::string& text, std::size_t indent) {
  std::string result;
  std::string line = std::move(start);
  std::string_view gap;
  std::istringstream words(text);
  for (std::string word; words >> word; gap = " ") {
    if (line.size() > indent && line.size() + gap.size() + word.size() > kWidth) {
      result += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
      line.assign(indent, ' ');
      gap = "";
    }
    line.append(gap).append(word);
  }
  return result + line + '\n';
}

std::string paragraphs(const std::string& text) {
  std::string result;
  std::istringstream lines(text);
  for (std::string paragraph; std::getline(lines, paragraph);) result += wrap("", paragraph, 0);
  return result;
}

/// A label that is too wide pushes only its own text to the right.
std::string table(const Rows& rows) {
  std::size_t width = 0;
  for (const auto& [label, text] : rows) {
    if (label.size() <= kWidestLabel) width = std::max(width, label.size());
  }
  std::string result;
  for (const auto& [label, text] : rows) {
    result += wrap(fmt::format("  {:{}}  ", label, width), text, width + 4);
  }
  return result;
}

std::string usage(const std::vector<std::string>& forms) {
  std::string result;
  for (const std::string& form : forms) {
    result += fmt::format("{:7}{}\n", result.empty() ? "Usage:" : "", form);
  }
  return result;
}

/// Meanings are shell comments, so that a whole line can be pasted.
std::string examples(const std::vector<Example>& all, std::string_view gap = "\n") {
  if (all.empty()) return "";
  const auto fits = [](const Example& example, std::size_t width) {
    return std::max(width, example.line.size()) + example.meaning.size() + 6 <= kWidth;
  };
  std::size_t width = 0;
  for (const Example& example : all) {
    if (!example.meaning.empty() && fits(example, 0)) width = std::max(width, example.line.size());
  }
  std::string result = fmt::format("{}Examples:\n", gap);
  for (const Example& example : all) {
    if (example.meaning.empty()) {
      result += fmt::format("  {}\n", example.line);
    } else if (fits(example, 0)) {
      result += fmt::format("  {:{}}  # {}\n", example.line, fits(example, width) ? width : 0,
                            example.meaning);
    } else {
      result += fmt::format("  # {}\n  {}\n", example.meaning, example.line);
    }
  }
  return result;
}

}  // namespace

std::string introduction(std::string summary, const std::string& description) {
  if (!summary.empty()) summary.front() = static_cast<char>(std::toupper(summary.front()));
  return summary + (description.empty() ? "." : ". " + description);
}

std::string programHelp(const Program& program) {
  const bool takesArguments = std::ranges::any_of(program.commands, &Command::maxPositional);
  std::vector<std::string> forms = {program.name + " COMMAND [OPTIONS]" +
                                    (takesArguments ? " [ARGUMENTS]" : "")};
  Rows commands;
  for (const Command& command : program.commands) {
    const bool isDefault = command.name == program.defaultCommand;
    if (isDefault) forms.insert(forms.begin(), program.usageOf(command).front());
    commands.emplace_back(command.name, command.summary + (isDefault ? " (the default)" : ""));
  }
  return fmt::format(
      "{}{}\nCommands:\n{}{}\n'{} COMMAND --help' lists its options; --version gives the "
      "version.\n",
      usage(forms), paragraphs(introduction(program.summary, program.description)), table(commands),
      examples(program.examples), program.name);
}

std::string commandHelp(const Program& program, const Command& command, HelpLength length) {
  Rows all;
  Rows primary;
  std::string secondary;
  for (const Option& option : command.options) {
    all.emplace_back(option.label(), option.help);
    if (option.secondary) {
      secondary += " --" + option.name;
    } else {
      primary.push_back(all.back());
    }
  }
  const auto compose = [&](const std::string& description, const std::string& options,
                           const std::string& gap) {
    return usage(program.usageOf(command)) +
           paragraphs(introduction(command.summary, description)) + (options.empty() ? "" : gap) +
           options + examples(command.examples, gap);
  };
  const auto fits = [](const std::string& help) {
    return std::ranges::count(help, '\n') <= kHeight;
  };
  std::string help = compose(command.description, table(all), "\n");
  if (length == HelpLength::Full || fits(help)) return help;
  help = compose("", table(all), "");
  if (fits(help) || secondary.empty()) return help;
  const std::string pointer =
      fmt::format("'{} help {}' also explains ", program.name, command.name);
  return compose("", table(primary) + wrap(pointer, secondary, 2), "");
}

}  // namespace cubestar::cli
