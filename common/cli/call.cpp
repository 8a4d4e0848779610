#include "common/cli/call.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/program_options/errors.hpp>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/value_semantic.hpp>

#include "common/cli/suggestion.hpp"

namespace cubestar::cli {
namespace {

namespace po = boost::program_options;

template <class Item>
const Item* findNamed(const std::vector<Item>& items, std::string_view name) {
  const auto found = std::ranges::find(items, name, &Item::name);
  return found == items.end() ? nullptr : &*found;
}

template <class Item>
std::vector<std::string> namesOf(const std::vector<Item>& items) {
  std::vector<std::string> names(items.size());
  std::ranges::transform(items, names.begin(), &Item::name);
  return names;
}

/// Facelets with blanks may start with a dash. No option is that long without a value, and one
/// with its value attached has an equals sign or else names a file.
bool isData(std::string_view word) {
  constexpr std::size_t kLongerThanAnyOption = 40;
  const bool namesFile = word.find('/') != std::string_view::npos && !word.starts_with("--");
  return word.size() >= kLongerThanAnyOption && !namesFile &&
         word.find_first_of("=.") == std::string_view::npos;
}

/// A parser in Boost's form, which takes the first word as positional if it is data.
std::vector<po::option> takeData(std::vector<std::string>& words) {
  if (!isData(words.front())) return {};
  po::option data;
  data.value = data.original_tokens = {words.front()};
  words.erase(words.begin());
  return {data};
}

/// Every option is known to the parser, as it must step over values to find the command's name.
std::vector<po::option> split(const Program& program, const std::vector<std::string>& words) {
  po::options_description known;
  known.add_options()("help,h", "")("version", "")("generate", po::value<std::string>());
  for (const Option& option : program.allOptions()) {
    const std::string names = option.letter == 0 ? option.name : option.name + ',' + option.letter;
    if (option.takesValue()) {
      known.add_options()(names.c_str(), po::value<std::string>());
    } else {
      known.add_options()(names.c_str(), "");
    }
  }
  namespace style = po::command_line_style;
  try {
    return po::command_line_parser(words)
        .options(known)
        .style(style::unix_style & ~style::allow_guessing)
        .extra_style_parser(takeData)
        .allow_unregistered()
        .run()
        .options;
  } catch (const po::error& error) {
    throw UsageError(error.what());
  }
}

void addOption(Arguments& arguments, const po::option& option) {
  const std::string& name = option.string_key;
  const std::string value = option.value.empty() ? "" : option.value.front();
  // The parser would take `--output --resume` to name a file.
  if (option.original_tokens.size() > 1 && value.starts_with("--") && !value.starts_with("---") &&
      !isData(value)) {
    throw UsageError(fmt::format("--{} needs a value, but is followed by {}", name, value));
  }
  const std::string& first = arguments.options.emplace(name, value).first->second;
  if (first != value) {
    throw UsageError(fmt::format("--{} is given twice, as '{}' and '{}'", name, first, value));
  }
}

std::string didYouMean(const std::optional<std::string>& name, std::string_view dashes = "") {
  return name ? fmt::format("; did you mean '{}{}'?", dashes, *name) : "";
}

std::optional<std::string> suggestCommand(const Program& program, std::string_view word) {
  std::vector<std::string> names = namesOf(program.commands);
  names.emplace_back("help");
  return suggest(word, names);
}

[[noreturn]] void refuseCommand(const Program& program, std::string_view word) {
  throw UsageError(
      fmt::format("unknown command '{}'{}", word, didYouMean(suggestCommand(program, word))));
}

[[noreturn]] void refuseUnknownOption(const Program& program, std::string_view typed) {
  typed = typed.substr(0, typed.find('='));
  std::vector<std::string> names = namesOf(program.allOptions());
  names.insert(names.end(), {"help", "version"});
  const auto name = typed.substr(std::min(typed.find_first_not_of('-'), typed.size()));
  throw UsageError(
      fmt::format("unknown option '{}'{}", typed, didYouMean(suggest(name, names), "--")));
}

[[noreturn]] void refuseForeignOption(const Program& program, const Command& command,
                                      std::string_view name) {
  std::vector<std::string> owners;
  for (const Command& other : program.commands) {
    if (findNamed(other.options, name) != nullptr) owners.push_back(other.name);
  }
  throw UsageError(fmt::format("--{} is not an option of '{}', but of '{}'", name, command.name,
                               fmt::join(owners, "' and '")));
}

void checkValue(const Arguments& arguments, const Option& option, const std::string& value) {
  if (!option.choices.empty() && std::ranges::count(option.choices, value) == 0) {
    arguments.refuse(option.name, fmt::format("one of {}", fmt::join(option.choices, ", ")));
  }
  if (value.empty() && (option.takesFile() || option.takesDirectory())) {
    arguments.refuse(option.name, "a path");
  }
}

}  // namespace

Call readCall(const Program& program, const std::vector<std::string>& words) {
  Call call;
  std::vector<std::string>& positional = call.arguments.positional;
  for (const po::option& option : split(program, words)) {
    if (option.unregistered) {
      call.unknown.push_back(option.original_tokens.front());
    } else if (option.string_key.empty()) {
      positional.push_back(option.value.front());
    } else {
      addOption(call.arguments, option);
    }
  }

  const bool helpCommand = !positional.empty() && positional.front() == "help";
  if (helpCommand) {
    positional.erase(positional.begin());
    call.arguments.options["help"] = "full";
  }
  if (!positional.empty()) {
    call.named = findNamed(program.commands, positional.front());
    if (call.named != nullptr) {
      positional.erase(positional.begin());
    } else if (helpCommand && positional.front() != "help") {
      refuseCommand(program, positional.front());
    }
  }
  call.command =
      call.named != nullptr ? call.named : findNamed(program.commands, program.defaultCommand);
  return call;
}

void checkCall(const Program& program, const Call& call) {
  const std::vector<std::string>& positional = call.arguments.positional;
  if (!call.unknown.empty()) refuseUnknownOption(program, call.unknown.front());
  if (call.named == nullptr && !positional.empty() &&
      (call.command == nullptr || suggestCommand(program, positional.front()))) {
    refuseCommand(program, positional.front());
  }
  if (call.command == nullptr) {
    throw UsageError(fmt::format("name a command: {}", fmt::join(namesOf(program.commands), ", ")));
  }

  const Command& command = *call.command;
  for (const auto& [name, value] : call.arguments.options) {
    const Option* option = findNamed(command.options, name);
    if (option == nullptr) refuseForeignOption(program, command, name);
    checkValue(call.arguments, *option, value);
  }
  if (positional.size() > command.maxPositional) {
    const std::string limit =
        command.maxPositional == 0
            ? "only options"
            : fmt::format("at most {}, so quote any that has spaces", command.maxPositional);
    throw UsageError(fmt::format("unexpected argument '{}': '{}' takes {}",
                                 positional[command.maxPositional], command.name, limit));
  }
}

}  // namespace cubestar::cli
