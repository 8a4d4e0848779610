#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/cli/documents.hpp"

namespace cubestar::cli {
namespace {

// In both scripts the command is the first word before the cursor that names one.

constexpr std::string_view kBashScript = R"sh(# bash completion for {program}

_{program}() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}}
  local word command='' choices=''
  # bash makes three words of --name=value.
  if [[ $current == = ]]; then
    current=''
  elif [[ $previous == = ]]; then
    previous=${{COMP_WORDS[COMP_CWORD - 2]}}
  fi
  for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
    case $word in {alternatives}|help) command=$word && break ;; esac
  done

  case $previous in
{values}    *)
      case $command in
{commands}        help) choices='{names}' ;;
        *)
          choices='{names} help'
          [[ $current == -* ]] && choices='{defaults}--help --version'
          ;;
      esac
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$current")
}}

complete -F _{program} {program}
)sh";

constexpr std::string_view kZshScript = R"sh(#compdef {program}

local -a before=("${{(@)words[2,CURRENT-1]}}") commands=(
{descriptions})

case ${{before[(r)({alternatives}|help)]}} in
{commands}  help) _describe command commands ;;
  *)
    commands+='help:show the help of a command'
    _arguments{defaults} \
      '--version[show the version]' '1: :{{_describe command commands}}' '*: :'
    ;;
esac
)sh";

std::string commandNames(const Program& program, std::string_view separator) {
  std::string names;
  for (const Command& command : program.commands) {
    names.append(names.empty() ? "" : separator).append(command.name);
  }
  return names;
}

std::vector<Option> defaultOptions(const Program& program) {
  for (const Command& command : program.commands) {
    if (command.name == program.defaultCommand) return command.options;
  }
  return {};
}

std::string bashOptions(const std::vector<Option>& options) {
  std::string words;
  for (const Option& option : options) words += fmt::format("--{} ", option.name);
  return words;
}

std::string bashValue(const Option& option) {
  std::string pattern = "--" + option.name;
  if (option.letter != 0) pattern += fmt::format("|-{}", option.letter);
  if (option.takesFile() || option.takesDirectory()) {
    return fmt::format("    {}) compopt -o {}; COMPREPLY=(); return ;;\n", pattern,
                       option.takesFile() ? "default" : "dirnames");
  }
  return fmt::format("    {}) choices='{}' ;;\n", pattern, fmt::join(option.completions(), " "));
}

/// For a place inside single quotes, where zsh's completion gives the `special` letters a meaning.
std::string zshEscape(std::string_view text, std::string_view special) {
  std::string result;
  for (const char letter : text) {
    if (special.find(letter) != std::string_view::npos) result += '\\';
    result += letter;
    if (letter == '\'') result += "\\''";
  }
  return result;
}

std::string zshValue(const Option& option) {
  if (!option.completions().empty()) {
    return fmt::format(":{}:({})", option.name, fmt::join(option.completions(), " "));
  }
  if (option.takesFile()) return ":file:_files";
  if (option.takesDirectory()) return ":folder:_files -/";
  return option.takesValue() ? fmt::format(":{}: ", option.value) : "";
}

std::string zshOptions(const std::vector<Option>& options) {
  std::string specs;
  for (const Option& option : options) {
    specs += fmt::format(" \\\n      '--{}{}[{}]{}'", option.name, option.takesValue() ? "=" : "",
                         zshEscape(option.help, "[]\\"), zshValue(option));
  }
  return specs + " \\\n      '--help[show the help]'";
}

}  // namespace

std::string bashCompletion(const Program& program) {
  std::string values;
  for (const Option& option : program.allOptions()) {
    if (option.takesValue()) values += bashValue(option);
  }
  std::string commands;
  for (const Command& command : program.commands) {
    commands += fmt::format("        {}) choices='{}--help' ;;\n", command.name,
                            bashOptions(command.options));
  }
  return fmt::format(kBashScript, fmt::arg("program", program.name), fmt::arg("values", values),
                     fmt::arg("commands", commands), fmt::arg("names", commandNames(program, " ")),
                     fmt::arg("alternatives", commandNames(program, "|")),
                     fmt::arg("defaults", bashOptions(defaultOptions(program))));
}

std::string zshCompletion(const Program& program) {
  std::string descriptions;
  std::string commands;
  for (const Command& command : program.commands) {
    descriptions += fmt::format("  '{}:{}'\n", command.name, zshEscape(command.summary, "\\"));
    commands += fmt::format("  {})\n    _arguments{} '*: :'\n    ;;\n", command.name,
                            zshOptions(command.options));
  }
  return fmt::format(kZshScript, fmt::arg("program", program.name),
                     fmt::arg("descriptions", descriptions), fmt::arg("commands", commands),
                     fmt::arg("alternatives", commandNames(program, "|")),
                     fmt::arg("defaults", zshOptions(defaultOptions(program))));
}

}  // namespace cubestar::cli
